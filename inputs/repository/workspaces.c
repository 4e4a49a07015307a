#include "inputs/repository/workspaces.h"

#include "core/disk.h"
#include "core/path.h"
#include "inputs/repository/outline.h"
#include "inputs/repository/roots.h"
#include "inputs/repository/skim.h"
#include "inputs/source/assignments.h"
#include "inputs/source/config.h"

/* Locals that name each other in a circle must not be followed for ever. */
enum { MOST_STEPS = 16 };

struct search {
    struct arena *arena; /* for the module's trees */
    struct arena *kept;
    const struct folder *root;
    const struct folder *module;
    struct table definitions; /* by `local.x` and `var.x`, an expression */
    struct workspaces *found;
};

static void add_name(struct search *search, struct str name)
{
    if (name.len && str_find(name, STR("/")) == STR_NOT_FOUND)
        LIST_PUSH(search->kept, &search->found->names, str_copy(search->kept, name));
}

/* Such as `local.x`; empty for what is not two names with a dot between them. */
static struct str address_of(const struct search *search, const struct expr *expr)
{
    if (expr->kind != EXPR_ATTRIBUTE || expr->attribute.object->kind != EXPR_NAME)
        return STR("");
    return str_format(search->arena, "%.*s.%.*s", STR_ARG(expr->attribute.object->name.text),
                      STR_ARG(expr->attribute.name.text));
}

static const struct expr *member_of(const struct expr *object, struct str name)
{
    for (size_t i = 0; object->kind == EXPR_OBJECT && i < object->pairs.count; i++)
        if (str_equal(expr_literal_text(object->pairs.items[i].key), name))
            return object->pairs.items[i].value;
    return NULL;
}

/* Through parentheses, locals, variables and the attributes of objects that are written out. */
static const struct expr *followed(const struct search *search, const struct expr *expr, int steps)
{
    expr = expr_ungroup(expr);
    if (!steps || expr->kind != EXPR_ATTRIBUTE)
        return expr;
    const struct expr *next = table_get(&search->definitions, address_of(search, expr));
    if (!next)
        next = member_of(followed(search, expr->attribute.object, steps / 2),
                         expr->attribute.name.text);
    return next ? followed(search, next, steps - 1) : expr;
}

static bool is_workspace(const struct search *search, const struct expr *expr)
{
    expr = followed(search, expr, MOST_STEPS);
    if (expr->kind == EXPR_CALL && str_is(expr->call->name.text, "lower") &&
        expr->call->arguments.count)
        expr = followed(search, expr->call->arguments.items[0], MOST_STEPS);
    struct str address = address_of(search, expr);

    return str_is(address, "terraform.workspace") || str_is(address, "tofu.workspace");
}

/* The text of a string, the items of a list, or the keys of a map. False when it has none. */
static bool add_names_in(struct search *search, const struct expr *expr)
{
    size_t before = search->found->names.count;

    expr = followed(search, expr, MOST_STEPS);
    if (expr->kind == EXPR_CALL && str_is(expr->call->name.text, "keys") &&
        expr->call->arguments.count)
        expr = followed(search, expr->call->arguments.items[0], MOST_STEPS);
    add_name(search, expr_literal_text(expr));
    for (size_t i = 0; expr->kind == EXPR_TUPLE && i < expr->items.count; i++)
        add_name(search, expr_literal_text(expr->items.items[i]));
    for (size_t i = 0; expr->kind == EXPR_OBJECT && i < expr->pairs.count; i++)
        add_name(search, expr_literal_text(expr->pairs.items[i].key));
    return search->found->names.count > before;
}

/* `head` and `tail` stand around the workspace in a path. */
static bool add_names_of_files(struct search *search, struct str head, struct str tail)
{
    struct arena *arena = search->arena;
    struct str prefix = path_name(head);
    struct str folder =
        path_join(arena, search->root->path, str_slice(head, 0, head.len - prefix.len));
    struct str suffix = str_take(&tail, '/');
    size_t before = search->found->names.count;
    struct str_list names;

    disk_list(arena, folder, &names, &(struct diags){.arena = arena});
    for (size_t i = 0; i < names.count; i++) {
        struct str name = names.items[i];
        struct str path = path_join(arena, path_join(arena, folder, name), tail);

        if (str_skip(&name, prefix) && str_ends_with(name, suffix) &&
            disk_kind(arena, path) == DISK_FILE)
            add_name(search, str_slice(name, 0, name.len - suffix.len));
    }
    return search->found->names.count > before;
}

static bool add_names_in_path(struct search *search, const struct expr *path)
{
    struct buffer parts[] = {{.arena = search->arena}, {.arena = search->arena}};
    size_t side = 0;

    path = followed(search, path, MOST_STEPS);
    for (size_t i = 0; path->kind == EXPR_TEMPLATE && i < path->items.count; i++) {
        const struct expr *part = followed(search, path->items.items[i], MOST_STEPS);
        struct str address = address_of(search, part);

        if (!side && is_workspace(search, part))
            side = 1;
        else if (str_is(address, "path.module"))
            buffer_add(&parts[side], search->module->path);
        else if (str_is(address, "path.root") || str_is(address, "path.cwd"))
            buffer_add(&parts[side], search->root->path);
        else if (part->kind == EXPR_LITERAL)
            buffer_add(&parts[side], expr_literal_text(part));
        else
            return false;
    }
    return side && add_names_of_files(search, buffer_text(&parts[0]), buffer_text(&parts[1]));
}

/* True when the call fails in a workspace that it did not name. */
static bool search_call(struct search *search, const struct expr_call *call)
{
    struct str name = call->name.text;
    struct expr *const *arguments = call->arguments.items;

    if (call->arguments.count && (str_is(name, "file") || str_is(name, "templatefile")))
        return add_names_in_path(search, arguments[0]);
    if (call->arguments.count > 1 && (str_is(name, "lookup") || str_is(name, "contains")) &&
        is_workspace(search, arguments[1]))
        return add_names_in(search, arguments[0]) && str_is(name, "lookup") &&
               call->arguments.count == 2;
    return false;
}

/* `must_succeed` is false within what can fall back on something else. */
static void search_expr(struct search *search, const struct expr *expr, bool must_succeed)
{
    bool fails_elsewhere = false;
    const struct expr *child;

    if (expr->kind == EXPR_INDEX && is_workspace(search, expr->index.key)) {
        fails_elsewhere = add_names_in(search, expr->index.collection);
    } else if (expr->kind == EXPR_CALL) {
        fails_elsewhere = search_call(search, expr->call);
    } else if (expr->kind == EXPR_BINARY && (expr->operation.kind == OPERATOR_EQUAL ||
                                             expr->operation.kind == OPERATOR_NOT_EQUAL)) {
        if (is_workspace(search, expr->operation.left))
            add_names_in(search, expr->operation.right);
        else if (is_workspace(search, expr->operation.right))
            add_names_in(search, expr->operation.left);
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
        search_expr(search, body->arguments.items[i].value, search->module == search->root);
    for (size_t i = 0; i < body->blocks.count; i++)
        search_body(search, &body->blocks.items[i]->body);
}

static void define(struct search *search, const char *kind, struct str name, struct expr *expr)
{
    *table_slot(&search->definitions, str_format(search->arena, "%s.%.*s", kind, STR_ARG(name))) =
        expr;
}

static void define_arguments(struct search *search, const char *kind, const struct body *body)
{
    for (size_t i = 0; body && i < body->arguments.count; i++)
        define(search, kind, body->arguments.items[i].name.text, body->arguments.items[i].value);
}

static void search_module(struct search *search)
{
    struct arena *arena = search->arena;
    const struct folder *module = search->module;
    struct body whole = {0};

    for (size_t i = 0; i < module->sources.count; i++) {
        const struct body *body =
            parse_quietly(arena, path_join(arena, module->path, module->sources.items[i]));

        for (size_t j = 0; body && j < body->blocks.count; j++) {
            struct block *block = body->blocks.items[j];

            LIST_PUSH(arena, &whole.blocks, block);
            if (str_is(block->type.text, "locals"))
                define_arguments(search, "local", &block->body);
            else if (str_is(block->type.text, "variable") && block->labels.count)
                define(search, "var", block->labels.items[0].text,
                       body_expr(&block->body, "default"));
        }
    }
    for (size_t i = 0; module == search->root && i < module->var_files.count; i++)
        if (file_name_is_loaded_variables(module->var_files.items[i]))
            define_arguments(
                search, "var",
                parse_quietly(arena, path_join(arena, module->path, module->var_files.items[i])));
    search_body(search, &whole);
}

struct workspaces workspaces_of_root(struct repository *repository, struct folder *root)
{
    struct folder_list modules = modules_of_root(repository, root);
    struct arena *scratch = repository->scratch;
    struct workspaces found = {0};

    for (size_t i = 0; i < modules.count; i++) {
        if (!folder_skim(repository, modules.items[i])->may_read_workspace)
            continue;
        found.are_read = true;
        search_module(&(struct search){
            scratch, repository->arena, root, modules.items[i], {.arena = scratch}, &found});
        arena_reset(scratch);
    }
    struct str_list states = {0};
    if (found.are_read)
        disk_list(repository->arena, path_join(scratch, root->path, STR("terraform.tfstate.d")),
                  &states, &(struct diags){.arena = scratch});
    for (size_t i = 0; i < states.count; i++)
        LIST_PUSH(repository->arena, &found.names, states.items[i]);
    str_list_sort_unique(&found.names);
    return found;
}
