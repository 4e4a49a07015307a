/* The named sections of the text report, and the paths of findings. */
#include "reports/sections.h"
#include "reports/text_page.h"
#include "reports/wording.h"

void put_path(struct report *report, const char *indent, const struct finding *finding)
{
    for (size_t i = 0; i < finding->path.count; i++) {
        const struct hop *hop = &finding->path.items[i];

        plain(report, indent);
        put(report, hop->is_undecided ? YELLOW : FAINT,
            hop->is_undecided ? STR("?> ") : str_of(i ? "-> " : "   "));
        put(report, NULL, hop->address);
        plain(report, hop->address.len && hop->note.len ? ": " : "");
        put(report, NULL, hop->note);
        if (hop->location.file.len)
            put(report, FAINT,
                str_format(report->scratch, "  %.*s:%u", STR_ARG(hop->location.file),
                           hop->location.start.line));
        plain(report, "\n");
    }
}

static void put_entry(struct report *report, const struct entry *entry)
{
    const struct finding *finding = entry->finding;
    struct arena *arena = report->scratch;
    enum status status = status_of(finding);

    put(report, finding_style(finding), str_format(arena, "  %-9s ", status_name(status)));
    if (finding->outcome != OUTCOME_FAIL && status != STATUS_UNDECIDED)
        buffer_format(report->out, "[%s] ", outcome_name(finding->outcome));
    put(report, BOLD, finding->address);
    plain(report, finding->address.len ? ": " : "");
    put(report, NULL, finding->message);
    put(report, FAINT, str_format(arena, "  %.*s", STR_ARG(finding->rule->id)));
    if (finding->location.file.len)
        put(report, FAINT,
            str_format(arena, "  %.*s:%u", STR_ARG(finding->location.file),
                       finding->location.start.line));
    if (entry->names_input) {
        put(report, FAINT, STR("  in "));
        put(report, FAINT, entry_input_title(arena, entry));
    }
    plain(report, "\n");
    report_settle(report);
}

void put_sections(struct report *report, const struct group_list *groups, enum status last_open)
{
    struct section_list sections = sections_of(report->arena, groups);

    for (size_t i = 0; i < sections.count; i++) {
        const struct section *section = sections.items[i];
        size_t above = section_count_above(section, last_open);
        size_t shown = above + at_most(report, section->entries.count - above, MOST_IN_SECTION);

        put(report, BOLD, section->name);
        buffer_format(report->out, ": %zu\n", section->entries.count);
        if (above)
            buffer_format(report->out, "  %s above\n",
                          counted(report->scratch, above, "finding").ptr);
        for (size_t j = above, paths = 0; j < shown; j++) {
            const struct finding *finding = section->entries.items[j]->finding;

            put_entry(report, section->entries.items[j]);
            if (!report->options.verbose && finding->path.count && paths++ < MOST_PATHS_IN_SECTION)
                put_path(report, "    ", finding);
        }
        put_more(report, "  ", section->entries.count - shown, "");
        plain(report, "\n");
    }
}
