#include "checker/testing/suite.h"

#include "checker/lint/lint.h"
#include "checker/policy/loader.h"
#include "checker/policy/packs.h"
#include "core/path.h"

static bool declares_rule(const struct pack *pack)
{
    for (size_t i = 0; i < pack->files.count; i++)
        for (size_t j = 0; j < pack->files.items[i]->declarations.count; j++)
            if (pack->files.items[i]->declarations.items[j]->kind == DECLARATION_RULE)
                return true;
    return false;
}

/* `named` gets the paths of the files whose tests are to run. */
static struct pack_list read_packs(struct arena *arena, const struct setting_list *paths,
                                   struct table *named, struct diags *diags)
{
    struct pack_list packs = packs_read(arena, paths, diags);
    struct setting_list wider = {0};

    for (size_t i = 0; i < paths->count; i++)
        LIST_PUSH(arena, &wider, paths->items[i]);
    for (size_t i = 0; i < packs.count; i++) {
        const struct pack *pack = packs.items[i];
        struct table searched = {.arena = arena};
        bool borrows = !declares_rule(pack);

        for (size_t j = 0; j < pack->files.count; j++) {
            struct str path = pack->files.items[j]->file->path;
            struct str folder = path_folder(arena, path);

            table_add(named, path);
            if (borrows && table_add(&searched, folder))
                packs_add_neighbours(arena, pack->name, folder, &wider);
        }
    }
    return wider.count > paths->count && !diags->errors ? packs_read(arena, &wider, diags) : packs;
}

/* No test can catch these: its fixtures would have the same mistake, or leave the rule idle. A name
 * that is near no other may be of a newer provider. */
static void report_misspellings(struct arena *arena, const struct pack_list *packs,
                                const struct schema *schema, struct diags *diags)
{
    struct schema_reader *reader = schema_reader_new(arena, schema, diags);

    for (size_t i = 0; i < packs->count; i++) {
        struct complaint_list found = lint_absences(arena, packs->items[i], reader, NULL);

        for (size_t j = 0; j < found.count; j++) {
            const struct complaint *each = &found.items[j];

            if (each->absence.is_near)
                diag_hint(diags, diag_error(diags, each->span, "%.*s", STR_ARG(each->message)),
                          "%.*s", STR_ARG(each->hint));
        }
    }
}

bool suite_run(struct arena *arena, const struct setting_list *paths, struct str filter,
               const struct schema *schema, struct suite *suite, struct diags *diags)
{
    struct table named = {.arena = arena};
    struct pack_list packs = read_packs(arena, paths, &named, diags);
    struct pack_list at_hand = packs_with_imported_neighbours(arena, &packs, diags);

    loader_new(arena, &at_hand, diags);
    if (!diags->errors)
        report_misspellings(arena, &packs, schema, diags);
    if (diags->errors)
        return false;
    suite->coverage = coverage_new(arena, &packs);
    for (size_t i = 0; i < packs.count; i++) {
        struct pack *pack = packs.items[i];

        for (size_t j = 0; j < pack->tests.count; j++) {
            const struct pack_declaration *test = pack->tests.items[j];
            struct str name =
                str_format(arena, "%.*s: %.*s", STR_ARG(pack->name), STR_ARG(test->title.text));

            if (!table_get(&named, test->span.file->path) || !str_contains(name, filter))
                continue;
            struct test_result result =
                rule_test_run(arena, pack, test, &suite->coverage->observer, diags);
            LIST_PUSH(arena, &suite->results, result);
        }
    }
    if (!suite->results.count)
        diag_error_in(diags, STR(""), "there is no test to run")->hint =
            filter.len ? STR("--filter looks for its text in `pack: title`") : STR("");
    return suite->results.count;
}
