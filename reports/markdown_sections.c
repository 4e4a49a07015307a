/* The named sections of the Markdown report, and the paths of findings. */
#include "reports/markdown_page.h"
#include "reports/sections.h"

enum { MOST_HOPS = 30 };

void markdown_add_path(struct buffer *out, const char *indent, const struct entry *entry)
{
    const struct hop_list *path = &entry->finding->path;

    for (size_t i = 0; i < path->count && i < MOST_HOPS; i++) {
        const struct hop *hop = &path->items[i];

        buffer_format(out, "%s%zu. %s", indent, i + 1, hop->is_undecided ? "*undecided* " : "");
        if (hop->address.len)
            add_code(out, hop->address, false);
        buffer_add(out, hop->address.len && hop->note.len ? STR(": ") : STR(""));
        if (hop->note.len)
            add_code(out, hop->note, false);
        if (hop->location.file.len)
            add_place(out, "at", entry->hop_paths[i], hop->location.start.line);
        buffer_add_char(out, '\n');
    }
    if (path->count > MOST_HOPS)
        buffer_format(out, "%s%d. and %zu more\n", indent, MOST_HOPS + 1, path->count - MOST_HOPS);
}

static void add_entry(struct buffer *out, const struct entry *entry, bool with_path)
{
    buffer_format(out, "- **%s** ", status_name(status_of(entry->finding)));
    if (status_of(entry->finding) != STATUS_UNDECIDED)
        markdown_add_outcome(out, entry->finding);
    add_code(out, entry->finding->rule->id, false);
    buffer_add_char(out, ' ');
    markdown_add_finding(out, entry, true, true);
    if (with_path)
        markdown_add_path(out, "  ", entry);
}

static void add_entries(struct report *report, const struct section *section, enum status last_open,
                        size_t end)
{
    struct buffer *out = report->out;
    bool verbose = report->options.verbose;
    size_t above = section_count_above(section, last_open);

    if (above)
        buffer_format(out, "%s above.\n\n", counted(out->arena, above, "finding").ptr);
    size_t next = above;
    for (; next < section->entries.count && (verbose || next - above < MOST_IN_SECTION); next++) {
        size_t start = out->len;

        add_entry(out, section->entries.items[next],
                  !verbose && next - above < MOST_PATHS_IN_SECTION);
        if (!keep_if_fits(out, start, end))
            break;
    }
    if (above < section->entries.count)
        add_left_out(out, section->entries.count - next);
}

void markdown_add_sections(struct report *report, const struct group_list *groups,
                           enum status last_open, size_t end)
{
    struct buffer *out = report->out;
    struct section_list sections = sections_of(report->arena, groups);

    for (size_t i = 0; i < sections.count; i++) {
        size_t start = out->len;

        buffer_add(out, STR("### "));
        markdown_add_text(out, text_truncate(sections.items[i]->name, LONGEST_TEXT));
        buffer_add(out, STR("\n\n"));
        if (!keep_if_fits(out, start, end)) {
            buffer_format(out, "And %zu more sections.\n\n", sections.count - i);
            return;
        }
        add_entries(report, sections.items[i], last_open,
                    start + (end - start) / (sections.count - i));
    }
}
