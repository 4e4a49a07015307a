/* What the roots give, and the types that they select. */
#include "checker/lint/linter.h"

enum { MANAGED = 1U << MODE_MANAGED, DATA = 1U << MODE_DATA };

static const struct root {
    const char *name;
    const char *sample;
    unsigned modes;    /* it gives a list of instances of these, each like the sample */
    size_t first_type; /* the first argument that is a type */
} roots[] = {
    {"backend", "'@backend'"},
    {"block_of", "'@a block'"},
    {"branches", "['@an argument']"},
    {"changes", "'@a change'", ANY_MODE},
    {"data", "'@an instance'", DATA},
    {"drift", "'@a change'", MANAGED | DATA},
    {"input", "'@input'"},
    {"kind", "'null|bool|number|string|list|map'"},
    {"origins", "['@an origin']"},
    {"outputs", "{'*':'@an output'}"},
    {"plan", "'@plan'"},
    {"prior", "'@an instance'", MANAGED},
    {"providers", "['@a provider']"},
    {"referents", "'@an instance'", MANAGED, 1},
    {"referrers", "'@an instance'", MANAGED, 1},
    {"resources", "'@an instance'", MANAGED},
    {"schema", "'@schema'"},
    {"schema_of", "'@a description'"},
    {"var", "{'*':null}"},
    {"walk", "['@an item of walk']"},
    {"workspace", "'@workspace'"},
};

static const struct shape *sample_of(struct linter *linter, const struct root *root)
{
    return sample_shape(linter, root->sample, str_format(linter->arena, "a %s", root->name));
}

/* The dotted path of `referrers`, which reaches into every list on the way. */
static void check_path(const struct lint_site *site, struct type_selection types,
                       const struct shape *paths)
{
    struct arena *arena = site->linter->arena;

    for (size_t i = 0; i < paths->count; i++) {
        struct name path = variant_word(&paths->items[i]);
        const struct shape *part =
            shape_of(arena, (struct variant){.form = FORM_ATTRIBUTE, .selection = types});
        bool is_verbatim = path.span.file && span_text(path.span).len == path.text.len + 2;

        for (struct str rest = path.text; rest.len;) {
            struct name step = {str_take(&rest, '.'), path.span};

            /* Each step needs a place of its own, or one that is right would clear the others. */
            step.span.start += (uint32_t)(step.text.ptr - path.text.ptr) + is_verbatim;
            if (is_verbatim)
                step.span.end = step.span.start + (uint32_t)step.text.len;
            else if (step.span.start >= step.span.end)
                break;
            part = member_shape(site, unwrapped_shape(arena, part, true), step,
                                paths->count == 1 ? ACCESS_OPTIONAL : ACCESS_AMONG);
        }
    }
}

static const struct shape *instances_of(const struct lint_site *site, const struct root *root,
                                        const struct expr_call *call,
                                        const struct shape *const *arguments)
{
    struct arena *arena = site->linter->arena;
    bool has_path = str_is(call->name.text, "referrers") && !call->expands;
    size_t end = has_path ? root->first_type + 1 : call->arguments.count;
    struct variant instance = *sample_of(site->linter, root)->items;
    struct variants patterns = {0};
    bool is_sure = true;

    for (size_t i = root->first_type; i < end; i++) {
        const struct shape *given = arguments[i];
        bool is_list = call->expands && i + 1 == end;

        is_sure = is_sure && given->count == 1 &&
                  (is_list ? given->items->is_exact : given->items->literal != NULL);
        variants_add(arena, &patterns, is_list ? items_shape(arena, given, true) : given);
    }
    instance.selection = types_select(site, shape_of_variants(arena, &patterns), root->modes);
    instance.selection.subject->doubted |= !is_sure;
    /* What a value points at is of the one type that the rule's author has in mind. */
    instance.selection.subject->doubted |=
        str_is(call->name.text, "referents") && instance.selection.count > 1;
    if (has_path)
        check_path(site, instance.selection, arguments[end]);
    return shape_sequence(arena, shape_of(arena, instance));
}

static void check_block_kind(const struct lint_site *site, struct name kind)
{
    static const char kinds[] =
        "'action|check|data|ephemeral|import|language|locals|module|moved|output|"
        "provider|removed|resource|symbols|terraform|variable'";
    struct linter *linter = site->linter;

    if (!str_contains(kind.text, STR("*")))
        check_words(site, sample_shape(linter, kinds, STR("the kind of a top-level block")),
                    shape_of_name(linter->arena, kind));
}

/* The blocks have types when all are `resource.TYPE` or `data.TYPE`. */
static const struct shape *blocks_of(const struct lint_site *site, const struct expr_call *call,
                                     const struct shape *const *arguments)
{
    struct arena *arena = site->linter->arena;
    struct variant block = *sample_shape(site->linter, "'@a block'", STR(""))->items;
    struct variants patterns = {0};
    struct variants types = {0};
    unsigned modes = 0;

    for (size_t i = 0; i < call->arguments.count; i++)
        variants_add(arena, &patterns, unwrapped_shape(arena, arguments[i], false));
    for (size_t i = 0; i < patterns.count; i++) {
        struct name type = variant_word(&patterns.items[i]);
        struct name kind = {str_take(&type.text, '.'), type.span};
        unsigned mode = str_is(kind.text, "data")       ? DATA
                        : str_is(kind.text, "resource") ? MANAGED
                                                        : 0;

        check_block_kind(site, kind);
        type.text = str_take(&type.text, '.');
        if (mode && type.text.len && type_check(site, type, mode)) {
            variants_add(arena, &types, shape_of_name(arena, type));
            modes |= mode;
        }
    }
    if (types.count && types.count == patterns.count)
        block.selection = types_select(site, shape_of_variants(arena, &types), modes);
    return shape_sequence(arena, shape_of(arena, block));
}

const struct shape *root_shape(const struct lint_site *site, const struct expr *call,
                               const struct shape *const *arguments)
{
    struct str name = call->call->name.text;

    if (str_is(name, "blocks"))
        return blocks_of(site, call->call, arguments);
    for (const struct root *root = roots; root < roots + COUNT_OF(roots); root++)
        if (str_is(name, root->name))
            return root->modes ? instances_of(site, root, call->call, arguments)
                               : sample_of(site->linter, root);
    return NULL;
}
