/* The table that ends docs/guides/staged-changes.md holds, under the guide's own configuration. */
#include "tests/support/sandbox.h"

static struct str after(struct str text, const char *marker)
{
    size_t at = str_find(text, str_of(marker));

    cr_assert(at != STR_NOT_FOUND, "the guide lacks %s", marker);
    return str_slice(text, at + strlen(marker), text.len);
}

/* The next text between backquotes in a row; empty when there is none. */
static const char *next_quoted(struct str *row)
{
    str_take(row, '`');
    return str_copy(test_arena(), str_take(row, '`')).ptr;
}

Test(guide, each_scenario_gets_the_result_that_it_is_listed_with)
{
    struct str page = read_whole("docs/guides/staged-changes.md");
    struct str settings = after(page, "```yaml\n");
    const char *config = scratch_write_bytes("guide.yaml", str_take(&settings, '`'));
    size_t rows = 0;

    for (struct str table = after(page, "| Folder | Stage | Result |\n|---|---|---|\n"); table.len;
         rows++) {
        struct str row = str_take(&table, '\n');
        const char *plan = format("corpus/scenarios/%s/tfplan", next_quoted(&row));
        const char *stage = next_quoted(&row);
        const char *rule = next_quoted(&row);
        struct ending ending = TFVERDICT("check", plan, "--config", config, "--stage", stage);

        assert_status(ending, *rule ? 1 : 0);
        if (*rule)
            assert_contains(ending.out, format("error %s: ", rule));
    }
    cr_assert(rows > 0);
}
