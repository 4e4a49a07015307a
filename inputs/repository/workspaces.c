#include "inputs/repository/workspaces.h"

#include <ctype.h>

#include "core/disk.h"
#include "core/path.h"
#include "inputs/repository/preview.h"
#include "inputs/repository/roots.h"
#include "inputs/repository/skim.h"

/* Stands for a workspace that the source says nothing of. */
#define OTHER_WORKSPACE "zq0other"

/* How much of an expression is searched for what it takes off the workspace's name. */
enum { MOST_PARTS = 64 };

struct search {
    struct preview *preview;
    struct arena *kept;
    struct workspaces *found;
};

/* An expression that makes a text of the workspace, such as `trimprefix(terraform.workspace,
 * "shop-")`. It is inverted by trial: a name counts when the expression gives the text for it. */
struct derivation {
    const struct expr *expr;
    struct str otherwise;    /* its text in OTHER_WORKSPACE; empty if it is no derivation */
    struct str_list affixes; /* the constant texts in it */
    size_t parts;
};

static struct str text_in(struct search *search, const struct expr *expr, struct str workspace)
{
    const struct value *value = preview_value(search->preview, expr, workspace);

    return value->kind == VALUE_STRING ? value->string : STR("");
}

static void add_affixes(struct search *search, struct derivation *derivation,
                        const struct expr *expr)
{
    if (derivation->parts++ >= MOST_PARTS)
        return;
    struct str text =
        preview_reads_workspace(search->preview, expr) ? STR("") : text_in(search, expr, STR(""));
    const struct expr *next = preview_definition(search->preview, expr);

    if (text.len)
        LIST_PUSH(search->preview->arena, &derivation->affixes, text);
    else if (next)
        add_affixes(search, derivation, next);
    else
        for (size_t i = 0; (next = expr_child(expr, i)); i++)
            add_affixes(search, derivation, next);
}

static struct derivation derivation_of(struct search *search, const struct expr *expr)
{
    struct derivation derivation = {expr};

    if (preview_reads_workspace(search->preview, expr))
        derivation.otherwise = text_in(search, expr, STR(OTHER_WORKSPACE));
    if (derivation.otherwise.len)
        add_affixes(search, &derivation, expr);
    return derivation;
}

static bool looks_like_name(struct str name)
{
    for (size_t i = 0; i < name.len; i++)
        if (!isalnum((unsigned char)name.ptr[i]) &&
            (!i || i + 1 == name.len || (name.ptr[i] != '-' && name.ptr[i] != '_')))
            return false;
    return true;
}

/* Adds the workspace that is `stem`, with or without an affix, and in which the derivation gives
 * `wanted`. An affix is tried first, since `trimprefix` also lets the bare stem through. */
static bool add_solution(struct search *search, const struct derivation *derivation,
                         struct str wanted, struct str stem)
{
    struct str name = stem;

    if (!derivation->otherwise.len || str_equal(wanted, derivation->otherwise) || !stem.len ||
        str_contains(stem, STR("/")))
        return false;
    for (size_t i = 0; i < 2 * derivation->affixes.count && str_equal(name, stem); i++) {
        const struct str both[] = {derivation->affixes.items[i / 2], stem};
        struct str longer = str_format(search->preview->arena, "%.*s%.*s", STR_ARG(both[i % 2]),
                                       STR_ARG(both[1 - i % 2]));

        /* `substr(name, 0, 4)` drops whatever follows, which makes no affix of it. */
        if (looks_like_name(longer) && (i % 2 == 0 || !isalnum((unsigned char)both[0].ptr[0])) &&
            str_equal(text_in(search, derivation->expr, longer), wanted))
            name = longer;
    }
    if (!str_equal(text_in(search, derivation->expr, name), wanted))
        return false;
    LIST_PUSH(search->kept, &search->found->named,
              (struct named_workspace){str_copy(search->kept, name), str_copy(search->kept, stem)});
    return true;
}

static struct str text_at(const struct value *value, size_t i)
{
    if (value_is_mapping(value))
        return value_members(value).at[i].name;
    const struct value *item = value_is_sequence(value) ? value_child(value, i) : value;

    return item->kind == VALUE_STRING && !item->marks ? item->string : STR("");
}

/* The workspaces in which `key` is the text of `known`, an item of that list, or a key of that map.
 * True when there are some, and it is none of those in any other workspace. */
static bool add_names_in(struct search *search, const struct expr *key, const struct expr *known)
{
    struct derivation derivation = derivation_of(search, key);

    if (!derivation.otherwise.len)
        return false;
    const struct value *value = preview_value(search->preview, known, STR(""));
    struct str by_default = text_in(search, key, STR(DEFAULT_ENVIRONMENT));
    bool has_some = false;
    bool takes_others = false;

    for (size_t i = 0; i < (value_is_collection(value) ? value_count(value) : 1); i++) {
        struct str text = text_at(value, i);

        has_some |= add_solution(search, &derivation, text, text);
        takes_others |=
            str_equal(text, derivation.otherwise) || (text.len && str_equal(text, by_default));
    }
    return has_some && !takes_others;
}

/* The workspaces in which `path` names a file. True when there are some. */
static bool add_names_of_files(struct search *search, const struct expr *path)
{
    struct arena *arena = search->preview->arena;
    struct derivation derivation = derivation_of(search, path);
    struct str other = derivation.otherwise;
    size_t at = str_find(other, STR(OTHER_WORKSPACE));

    if (at == STR_NOT_FOUND)
        return false;
    struct str head = str_slice(other, 0, at);
    struct str tail = str_slice(other, at + strlen(OTHER_WORKSPACE), other.len);
    struct str prefix = path_name(head);
    struct str below = tail;
    struct str suffix = str_take(&below, '/');
    struct str folder =
        path_join(arena, search->preview->root->path, str_slice(head, 0, head.len - prefix.len));
    struct str_list names;
    bool has_some = false;

    disk_list(arena, folder, &names, &(struct diags){.arena = arena});
    for (size_t i = 0; i < names.count; i++) {
        struct str name = names.items[i];
        struct str file = path_join(arena, path_join(arena, folder, name), below);

        if (!str_skip(&name, prefix) || !str_ends_with(name, suffix) ||
            disk_kind(arena, file) != DISK_FILE)
            continue;
        name.len -= suffix.len;
        has_some |= add_solution(
            search, &derivation,
            str_format(arena, "%.*s%.*s%.*s", STR_ARG(head), STR_ARG(name), STR_ARG(tail)), name);
    }
    return has_some;
}

/* True when the call fails in a workspace that it did not name. */
static bool search_call(struct search *search, const struct expr_call *call)
{
    struct str name = call->name.text;
    struct expr *const *arguments = call->arguments.items;

    if (call->arguments.count && (str_is(name, "file") || str_is(name, "templatefile")))
        return add_names_of_files(search, arguments[0]);
    if (call->arguments.count < 2)
        return false;
    if ((str_is(name, "startswith") || str_is(name, "endswith") || str_is(name, "strcontains")) &&
        looks_like_name(text_in(search, arguments[1], STR(""))))
        add_names_in(search, arguments[0], arguments[1]);
    return (str_is(name, "lookup") || str_is(name, "contains")) &&
           add_names_in(search, arguments[1], arguments[0]) && str_is(name, "lookup") &&
           call->arguments.count == 2;
}

/* `must_succeed` is false within what can fall back on something else. */
static void search_expr(struct search *search, const struct expr *expr, bool must_succeed)
{
    bool fails_elsewhere = false;
    const struct expr *child;

    if (expr->kind == EXPR_INDEX) {
        fails_elsewhere = add_names_in(search, expr->index.key, expr->index.collection);
    } else if (expr->kind == EXPR_CALL) {
        fails_elsewhere = search_call(search, expr->call);
    } else if (expr->kind == EXPR_BINARY && (expr->operation.kind == OPERATOR_EQUAL ||
                                             expr->operation.kind == OPERATOR_NOT_EQUAL)) {
        add_names_in(search, expr->operation.left, expr->operation.right);
        add_names_in(search, expr->operation.right, expr->operation.left);
    }
    search->found->are_exhaustive |= fails_elsewhere && must_succeed;
    if (expr->kind == EXPR_CONDITIONAL ||
        (expr->kind == EXPR_CALL &&
         (str_is(expr->call->name.text, "try") || str_is(expr->call->name.text, "can"))))
        must_succeed = false;
    for (size_t i = 0; (child = expr_child(expr, i)); i++)
        search_expr(search, child, must_succeed);
}

static void search_body(struct search *search, const struct body *body)
{
    for (size_t i = 0; i < body->arguments.count; i++)
        search_expr(search, body->arguments.items[i].value,
                    search->preview->module == search->preview->root);
    for (size_t i = 0; i < body->blocks.count; i++)
        search_body(search, &body->blocks.items[i]->body);
}

struct workspaces workspaces_of_root(struct repository *repository, struct folder *root)
{
    struct folder_list modules = modules_of_root(repository, root);
    struct arena *scratch = repository->scratch;
    struct workspaces found = {0};

    for (size_t i = 0; i < modules.count; i++) {
        if (!folder_skim(repository, modules.items[i])->may_read_workspace)
            continue;
        struct preview *preview = preview_open(scratch, root, modules.items[i]);

        found.are_read = true;
        search_body(&(struct search){preview, repository->arena, &found}, &preview->body);
        arena_reset(scratch);
    }
    struct str_list states = {0};
    if (found.are_read)
        disk_list(repository->arena, path_join(scratch, root->path, STR("terraform.tfstate.d")),
                  &states, &(struct diags){.arena = scratch});
    for (size_t i = 0; i < states.count; i++)
        LIST_PUSH(repository->arena, &found.named,
                  (struct named_workspace){states.items[i], states.items[i]});
    return found;
}
