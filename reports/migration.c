#include "reports/migration.h"

#include "core/text.h"

/* In single quotes YAML takes all but the quote itself as it stands. */
static void put_key(struct buffer *out, const char *start, struct str value)
{
    struct buffer printable = {.arena = out->arena};

    if (!value.len)
        return;
    text_add_printable(&printable, value);
    buffer_format(out, "%s '", start);
    for (size_t i = 0; i < printable.len; i++)
        buffer_repeat(out, printable.ptr[i], printable.ptr[i] == '\'' ? 2 : 1);
    buffer_add(out, STR("'\n"));
}

static void put_comment(struct buffer *out, const char *indent, struct str text)
{
    buffer_format(out, "%s# ", indent);
    text_add_printable(out, text);
    buffer_add_char(out, '\n');
}

static bool say_the_same(const struct proposed_waiver *a, const struct proposed_waiver *b)
{
    return str_equal(a->root, b->root) && str_equal(a->address, b->address) &&
           str_equal(a->rule, b->rule) && str_equal(a->skipped->workspace, b->skipped->workspace) &&
           str_equal(a->skipped->expires, b->skipped->expires);
}

/* One waiver for all that say the same. Returns how many those are. */
static size_t put_waiver(struct buffer *out, const struct proposed_waiver *waivers, size_t most)
{
    struct arena *arena = out->arena;
    struct str_list reasons = {0};
    size_t count = 0;

    for (; count < most && say_the_same(waivers, &waivers[count]); count++) {
        const struct skipped_check *skipped = waivers[count].skipped;

        if (!count || skipped != waivers[count - 1].skipped)
            put_comment(out, "  ",
                        str_format(arena, "%s, %s", skipped->check.ptr, skipped->place.ptr));
        if (skipped->reason.len && !str_list_has(&reasons, skipped->reason))
            LIST_PUSH(arena, &reasons, skipped->reason);
    }
    put_key(out, "  - rule:", waivers->rule);
    put_key(out, "    root:", waivers->root);
    put_key(out, "    environment:", waivers->skipped->workspace);
    put_key(out, "    address:", waivers->address);
    put_key(out, "    reason:",
            reasons.count ? str_join(arena, &reasons, STR("; "))
                          : str_format(arena, "%s was skipped, with no reason given",
                                       waivers->skipped->check.ptr));
    put_key(out, "    expires:", waivers->skipped->expires);
    return count;
}

static struct str line_of(struct arena *arena, const struct skipped_check *skipped)
{
    struct buffer line = {.arena = arena};

    buffer_format(&line, "  %s, %s", skipped->check.ptr, skipped->place.ptr);
    if (skipped->rules.count)
        buffer_format(&line, " (%s)", str_join(arena, &skipped->rules, STR(", ")).ptr);
    if (skipped->expires.len)
        buffer_format(&line, ", until %s", skipped->expires.ptr);
    if (skipped->reason.len)
        buffer_format(&line, ": %s", skipped->reason.ptr);
    if (skipped->fate == MIGRATED_BY_HAND)
        buffer_format(&line, " -- %s", skipped->problem);
    else if (skipped->why_left_out.len)
        buffer_format(&line, " -- left out: %.*s", STR_ARG(skipped->why_left_out));
    return buffer_text(&line);
}

static struct str_list lines_of(struct arena *arena, const struct migration *migration,
                                enum migrated fate)
{
    struct str_list lines = {0};

    for (size_t i = 0; i < migration->skipped.count; i++)
        if (migration->skipped.items[i]->fate == fate)
            LIST_PUSH(arena, &lines, line_of(arena, migration->skipped.items[i]));
    LIST_SORT(&lines, str_compare_items);
    return lines;
}

static void put_list(struct buffer *out, const char *heading, const struct str_list *lines)
{
    if (lines->count)
        buffer_format(out, "\n# %s\n", heading);
    for (size_t i = 0; i < lines->count; i++)
        put_comment(out, "", lines->items[i]);
}

void migration_write(struct buffer *out, const struct migration *migration)
{
    struct str_list by_hand = lines_of(out->arena, migration, MIGRATED_BY_HAND);
    struct str_list needless = lines_of(out->arena, migration, MIGRATED_NOT_NEEDED);
    struct str_list foreign = lines_of(out->arena, migration, MIGRATED_NO_COUNTERPART);
    size_t all = migration->skipped.count;

    buffer_format(out,
                  "# From the skips of Checkov, Trivy and tfsec. Review it, and put it in "
                  ".tfverdict.yaml.\n# Skips: %zu waived, %zu to decide, %zu not needed, %zu with "
                  "no counterpart.\n",
                  all - by_hand.count - needless.count - foreign.count, by_hand.count,
                  needless.count, foreign.count);
    for (size_t i = 0; i < migration->excluded.count; i++)
        put_key(out, i ? "  -" : "exclude:\n  -", migration->excluded.items[i]);
    buffer_add(out, migration->waivers.count ? STR("waivers:\n") : STR("waivers: []\n"));
    for (size_t i = 0; i < migration->waivers.count;)
        i += put_waiver(out, &migration->waivers.items[i], migration->waivers.count - i);
    put_list(out, "To decide: these were not carried over.", &by_hand);
    put_list(out, "Not needed: our rules on the same topic find nothing there.", &needless);
    put_list(out, "No counterpart: no rule has this among its aliases.", &foreign);
}
