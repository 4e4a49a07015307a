#include "tests/support/linting.h"

#include "checker/lint/lint.h"
#include "checker/policy/loader.h"
#include "parser/parse.h"

const struct schema *test_schema(const char *paths)
{
    struct diags diags = {.arena = test_arena()};
    struct str_list each = {0};

    for (struct str rest = str_of(paths); rest.len;)
        LIST_PUSH(test_arena(), &each, str_take(&rest, ' '));
    const struct schema *schema = schema_load(test_arena(), &each, false, &diags);
    cr_assert(schema, "%s", rendered(&diags));
    return schema;
}

const struct diags *linted(const char *text, const struct schema *schema)
{
    struct arena *arena = arena_sibling(test_arena());
    struct diags *diags = NEW(test_arena(), struct diags);
    struct file *file = file_new(arena, STR("p.rules"), str_of(text));
    struct pack *pack = NEW(arena, struct pack);

    diags->arena = test_arena();
    file->quotable = true;
    pack->name = STR("p");
    LIST_PUSH(arena, &pack->files, parse_rules(arena, file, diags));
    struct pack_list packs = {&pack, 1};
    if (!diags->errors)
        loader_new(arena, &packs, diags);
    if (!diags->errors)
        lint_packs(arena, &packs, schema, diags);
    cr_assert(!diags->errors, "%s\n%s", text, rendered(diags));
    arena_free(arena);
    return diags;
}
