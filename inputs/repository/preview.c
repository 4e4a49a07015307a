#include "inputs/repository/preview.h"

#include "core/disk.h"
#include "core/path.h"
#include "eval/resolve.h"
#include "inputs/repository/outline.h"
#include "inputs/source/constant.h"
#include "inputs/source/interpreter/assignments.h"

/* A longer chain of locals is not searched, so that it cannot exhaust the stack. */
enum { LONGEST_CHAIN = 32 };

/* A local, or a variable, which here is a local whose value is its default. */
struct definition {
    struct declaration declaration;
    enum answer reads_workspace;
};

/* Such as `local.x`; empty for what is not two names with a dot between them. */
static struct str address_of(struct arena *arena, const struct expr *expr)
{
    if (!expr || expr->kind != EXPR_ATTRIBUTE || expr->attribute.object->kind != EXPR_NAME)
        return STR("");
    return str_format(arena, "%.*s.%.*s", STR_ARG(expr->attribute.object->name.text),
                      STR_ARG(expr->attribute.name.text));
}

static void bind_name(struct preview *preview, struct expr *name, const struct expr *attribute)
{
    struct reference *reference = NEW(preview->arena, struct reference);

    reference->address = address_of(preview->arena, attribute);
    LIST_PUSH(preview->arena, &reference->steps, attribute->attribute.name.text);
    const struct definition *definition = table_get(&preview->definitions, reference->address);
    reference->target = definition ? &definition->declaration : NULL;
    name->name.symbol = reference;
}

static void bind_names(struct preview *preview, struct expr *expr)
{
    struct expr *child;

    for (size_t i = 0; (child = expr_child(expr, i)); i++) {
        if (expr->kind == EXPR_ATTRIBUTE && child->kind == EXPR_NAME && !child->name.depth)
            bind_name(preview, child, expr);
        bind_names(preview, child);
    }
}

static void bind_body(struct preview *preview, const struct body *body)
{
    for (size_t i = 0; i < body->arguments.count; i++) {
        resolve_terraform(body->arguments.items[i].value, NULL);
        bind_names(preview, body->arguments.items[i].value);
    }
    for (size_t i = 0; i < body->blocks.count; i++)
        bind_body(preview, &body->blocks.items[i]->body);
}

static const struct body *read_file(struct preview *preview, struct str name)
{
    return parse_quietly(preview->arena, path_join(preview->arena, preview->module->path, name));
}

static void define(struct preview *preview, const char *kind, struct str name,
                   const struct argument *argument)
{
    struct definition definition = {{.kind = DECLARES_LOCAL, .argument = argument}};

    if (argument)
        *table_slot(&preview->definitions,
                    str_format(preview->arena, "%s.%.*s", kind, STR_ARG(name))) =
            arena_copy(preview->arena, &definition, sizeof definition);
}

static void define_arguments(struct preview *preview, const char *kind, const struct body *body)
{
    for (size_t i = 0; i < body->arguments.count; i++)
        define(preview, kind, body->arguments.items[i].name.text, &body->arguments.items[i]);
}

static void define_from_var_file(struct preview *preview, struct str name)
{
    const struct body *body = read_file(preview, name);

    for (size_t i = 0; body && i < body->arguments.count; i++)
        resolve_terraform(body->arguments.items[i].value, NULL);
    if (body)
        define_arguments(preview, "var", body);
}

struct preview *preview_open(struct arena *arena, const struct folder *root,
                             const struct folder *module)
{
    struct preview *preview = NEW(arena, struct preview);

    *preview = (struct preview){arena,
                                root,
                                module,
                                .definitions = {.arena = arena},
                                .values_by_workspace = {.arena = arena},
                                .values_in_any_workspace = {.arena = arena},
                                .session = session_new(arena)};
    for (size_t i = 0; i < module->sources.count; i++) {
        const struct body *body = read_file(preview, module->sources.items[i]);

        for (size_t j = 0; body && j < body->blocks.count; j++) {
            struct block *block = body->blocks.items[j];

            LIST_PUSH(arena, &preview->body.blocks, block);
            if (str_is(block->type.text, "locals"))
                define_arguments(preview, "local", &block->body);
            else if (str_is(block->type.text, "variable") && block->labels.count)
                define(preview, "var", block->labels.items[0].text,
                       body_argument(&block->body, STR("default")));
        }
    }
    for (size_t i = 0; module == root && i < module->var_files.count; i++)
        if (file_name_is_loaded_variables(module->var_files.items[i]))
            define_from_var_file(preview, module->var_files.items[i]);
    bind_body(preview, &preview->body);
    return preview;
}

const struct expr *preview_definition(const struct preview *preview, const struct expr *expr)
{
    const struct definition *definition =
        table_get(&preview->definitions, address_of(preview->arena, expr));

    return definition ? definition->declaration.argument->value : NULL;
}

static bool reads_workspace(struct preview *preview, const struct expr *expr, unsigned chain)
{
    struct str address = address_of(preview->arena, expr);
    struct definition *definition = table_get(&preview->definitions, address);
    const struct expr *child;

    if (definition && !definition->reads_workspace && chain < LONGEST_CHAIN) {
        definition->reads_workspace = ANSWER_NO; /* for a local that names itself */
        if (reads_workspace(preview, definition->declaration.argument->value, chain + 1))
            definition->reads_workspace = ANSWER_YES;
    }
    if (definition)
        return definition->reads_workspace == ANSWER_YES;
    for (size_t i = 0; (child = expr_child(expr, i)); i++)
        if (reads_workspace(preview, child, chain))
            return true;
    return address_is_workspace(address);
}

bool preview_reads_workspace(struct preview *preview, const struct expr *expr)
{
    return reads_workspace(preview, expr, 0);
}

static struct str file_in_repository(void *context, struct str path)
{
    const struct preview *preview = context;
    struct str real =
        disk_real_path(preview->arena, path_join(preview->arena, preview->root->path, path));

    return real.len && path_is_within(preview->root->clone, real) ? real : STR("");
}

const struct value *preview_value(struct preview *preview, const struct expr *expr,
                                  struct str workspace)
{
    struct table *values = table_ensure(&preview->values_by_workspace, workspace, sizeof *values);
    struct constant_scope scope = {
        READS_LOCALS,
        preview->session,
        values,
        .workspace = workspace.len ? value_string(preview->arena, workspace) : NULL,
        .values_in_any_workspace = &preview->values_in_any_workspace,
        .root_folder = preview->root->path,
        .context = preview,
        .file_path = file_in_repository,
    };
    struct module module = {.folder = preview->module->path};

    values->arena = preview->arena;
    const struct value *value =
        constant_evaluate(&scope, &(struct module_call){.module = &module}, expr);
    return value->marks & MARK_SENSITIVE ? &value_unknown : value;
}
