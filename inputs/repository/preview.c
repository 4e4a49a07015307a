#include "inputs/repository/preview.h"

#include "core/disk.h"
#include "core/path.h"
#include "eval/resolve.h"
#include "inputs/repository/outline.h"
#include "inputs/source/interpreter/assignments.h"

/* A longer chain of locals ends in an unknown, so that it cannot exhaust the stack. */
enum { LONGEST_CHAIN = 32 };

struct definition {
    const struct expr *expr;
    enum answer reads_workspace;
    struct table values; /* by workspace */
};

struct question {
    struct preview *preview;
    struct str workspace;
    unsigned chain;
};

/* Such as `local.x`; empty for what is not two names with a dot between them. */
static struct str address_of(struct arena *arena, const struct expr *expr)
{
    if (!expr || expr->kind != EXPR_ATTRIBUTE || expr->attribute.object->kind != EXPR_NAME)
        return STR("");
    return str_format(arena, "%.*s.%.*s", STR_ARG(expr->attribute.object->name.text),
                      STR_ARG(expr->attribute.name.text));
}

static bool is_workspace(struct str address)
{
    return str_is(address, "terraform.workspace") || str_is(address, "tofu.workspace");
}

/* A free name gets as its symbol the attribute that is read from it. */
static void bind_names(struct expr *expr)
{
    struct expr *child;

    for (size_t i = 0; (child = expr_child(expr, i)); i++) {
        if (expr->kind == EXPR_ATTRIBUTE && child->kind == EXPR_NAME && !child->name.depth)
            child->name.symbol = expr;
        bind_names(child);
    }
}

static void bind_body(const struct body *body)
{
    for (size_t i = 0; i < body->arguments.count; i++) {
        resolve_terraform(body->arguments.items[i].value, NULL);
        bind_names(body->arguments.items[i].value);
    }
    for (size_t i = 0; i < body->blocks.count; i++)
        bind_body(&body->blocks.items[i]->body);
}

static const struct body *read_file(struct preview *preview, struct str name)
{
    const struct body *body =
        parse_quietly(preview->arena, path_join(preview->arena, preview->module->path, name));

    if (body)
        bind_body(body);
    return body;
}

static void define(struct preview *preview, const char *kind, struct str name,
                   const struct expr *expr)
{
    struct definition definition = {expr, .values = {.arena = preview->arena}};

    if (expr)
        *table_slot(&preview->definitions,
                    str_format(preview->arena, "%s.%.*s", kind, STR_ARG(name))) =
            arena_copy(preview->arena, &definition, sizeof definition);
}

static void define_arguments(struct preview *preview, const char *kind, const struct body *body)
{
    for (size_t i = 0; body && i < body->arguments.count; i++)
        define(preview, kind, body->arguments.items[i].name.text, body->arguments.items[i].value);
}

struct preview *preview_open(struct arena *arena, const struct folder *root,
                             const struct folder *module)
{
    struct preview *preview = NEW(arena, struct preview);

    *preview = (struct preview){arena, root, module, .definitions = {.arena = arena},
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
                       body_expr(&block->body, "default"));
        }
    }
    for (size_t i = 0; module == root && i < module->var_files.count; i++)
        if (file_name_is_loaded_variables(module->var_files.items[i]))
            define_arguments(preview, "var", read_file(preview, module->var_files.items[i]));
    return preview;
}

const struct expr *preview_definition(const struct preview *preview, const struct expr *expr)
{
    const struct definition *definition =
        table_get(&preview->definitions, address_of(preview->arena, expr));

    return definition ? definition->expr : NULL;
}

static bool reads_workspace(struct preview *preview, const struct expr *expr, unsigned chain)
{
    struct str address = address_of(preview->arena, expr);
    struct definition *definition = table_get(&preview->definitions, address);
    const struct expr *child;

    if (definition && !definition->reads_workspace && chain < LONGEST_CHAIN) {
        definition->reads_workspace = ANSWER_NO; /* for a local that names itself */
        if (reads_workspace(preview, definition->expr, chain + 1))
            definition->reads_workspace = ANSWER_YES;
    }
    if (definition)
        return definition->reads_workspace == ANSWER_YES;
    for (size_t i = 0; (child = expr_child(expr, i)); i++)
        if (reads_workspace(preview, child, chain))
            return true;
    return is_workspace(address);
}

bool preview_reads_workspace(struct preview *preview, const struct expr *expr)
{
    return reads_workspace(preview, expr, 0);
}

static const struct value *answer(struct question question, const struct expr *expr);

static const struct value *defined_value(struct question question, struct definition *definition)
{
    struct str key =
        preview_reads_workspace(question.preview, definition->expr) ? question.workspace : STR("");
    struct value *value = table_get(&definition->values, key);

    if (value)
        return value;
    value = value_copy(question.preview->arena, &value_unknown); /* for a local that names itself */
    *table_slot(&definition->values, key) = value;
    if (question.chain++ < LONGEST_CHAIN)
        value = value_copy(question.preview->arena, answer(question, definition->expr));
    *table_slot(&definition->values, key) = value;
    return value;
}

static const struct value *value_of_name(struct evaluator *evaluator, const struct expr *name)
{
    const struct question *question = evaluator->context;
    const struct preview *preview = question->preview;
    const struct expr *read = name->name.symbol;
    struct str address = address_of(preview->arena, read);
    struct definition *definition = table_get(&preview->definitions, address);
    const struct value *value = NULL;

    if (definition)
        value = defined_value(*question, definition);
    else if (is_workspace(address) && question->workspace.len)
        value = value_string(preview->arena, question->workspace);
    else if (str_is(address, "path.module"))
        value = value_string(preview->arena, preview->module->path);
    else if (str_is(address, "path.root") || str_is(address, "path.cwd"))
        value = value_string(preview->arena, preview->root->path);
    if (!read || !value)
        return &value_unknown;
    return value_record(preview->arena, &(struct member){read->attribute.name.text, value}, 1);
}

static struct str file_path(struct evaluator *evaluator, struct str path)
{
    const struct folder *root = ((const struct question *)evaluator->context)->preview->root;
    struct str real =
        disk_real_path(evaluator->arena, path_join(evaluator->arena, root->path, path));

    return real.len && path_is_within(root->clone, real) ? real : STR("");
}

static const struct value *answer(struct question question, const struct expr *expr)
{
    static const struct host host = {.name = value_of_name, .file_path = file_path};
    /* However many `for` stand around the expression, each of their names is unknown. */
    static const struct binding unknown_names = {&value_unknown, &unknown_names};
    struct evaluator evaluator = {.arena = question.preview->arena,
                                  .session = question.preview->session,
                                  .host = &host,
                                  .context = &question,
                                  .unheard = true};
    const struct value *value = evaluate(&evaluator, expr, &unknown_names);

    return value && !(value->marks & MARK_SENSITIVE) ? value : &value_unknown;
}

const struct value *preview_value(struct preview *preview, const struct expr *expr,
                                  struct str workspace)
{
    return answer((struct question){preview, workspace}, expr);
}
