#include "inputs/editing/inspect.h"

#include "core/overlay.h"
#include "core/show.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/interpreter/assignments.h"
#include "inputs/source/interpreter/hiding.h"
#include "inputs/source/interpreter/interpreter.h"
#include "inputs/source/staging.h"
#include "inputs/written/excerpt.h"
#include "parser/parse.h"

struct inspection {
    struct input *input;
    const struct file *file;
    size_t offset;
    size_t most;
    struct str_list *lines;

    const struct argument *argument;
    const struct expr *expr;
    bool is_hidden; /* by a name on the way to it */
};

static bool covers(const struct inspection *at, struct span span)
{
    return span.file && span.start <= at->offset && at->offset <= span.end &&
           str_equal(span.file->text, at->file->text) &&
           str_equal(overlay_path(at->input->arena, span.file->path), at->file->path);
}

/* Whether it reads a name that a `for` or a `dynamic` binds further out. */
static bool needs_bindings(const struct expr *expr, uint32_t bound)
{
    const struct expr *child;

    for (size_t i = 0; (child = expr_child(expr, i)); i++)
        if (needs_bindings(child, bound + (i ? expr_names_bound(expr) : 0)))
            return true;
    return expr->kind == EXPR_NAME && expr->name.depth > bound;
}

/* A reference counts whole, and so does whatever binds names. */
static void narrow(struct inspection *at, const struct expr *expr)
{
    const struct expr *child;

    if (!needs_bindings(expr, 0))
        at->expr = expr;
    if (expr->kind == EXPR_ATTRIBUTE || expr->kind == EXPR_INDEX || expr->kind == EXPR_SPLAT)
        return;
    for (size_t i = 0; expr->kind == EXPR_OBJECT && i < expr->pairs.count; i++)
        if (covers(at, expr->pairs.items[i].value->span))
            at->is_hidden = name_hides(expr_literal_text(expr->pairs.items[i].key), at->is_hidden);
    for (size_t i = 0; (child = expr_child(expr, i)); i++)
        if (child->kind != EXPR_LITERAL && covers(at, child->span))
            narrow(at, child);
}

static void find_argument(struct inspection *at, const struct body *body)
{
    for (size_t i = 0; i < body->arguments.count; i++)
        if (covers(at, body->arguments.items[i].span))
            at->argument = &body->arguments.items[i];
    for (size_t i = 0; i < body->blocks.count; i++) {
        if (covers(at, body->blocks.items[i]->span)) {
            at->is_hidden = name_hides(block_kind(body->blocks.items[i]), at->is_hidden);
            find_argument(at, &body->blocks.items[i]->body);
        }
    }
}

static void add_line(const struct inspection *at, struct str address, const struct value *value)
{
    struct input *input = at->input;

    if (!value || at->lines->count >= at->most)
        return;
    value = present(input, value, (struct presentation){.hidden = at->is_hidden});
    value = secrets_guard(input->secrets, value);
    if (at->expr && excerpt_hides(input, at->argument->span, at->expr))
        value = value_mark(input->arena, value, MARK_HIDDEN);
    LIST_PUSH(input->arena, at->lines,
              str_format(input->arena, "%.*s%s%s",
                         STR_ARG(secrets_scrub_address(input->secrets, input->arena, address)),
                         address.len ? ": " : "", show_text(input->arena, value).ptr));
}

static void add_value(const struct inspection *at, struct repetition *within, struct str address)
{
    struct evaluator evaluator = interpreter_evaluator(within);

    add_line(at, address, evaluate(&evaluator, at->expr, NULL));
}

static void inspect_declaration(struct inspection at, struct module_instance *module,
                                const struct declaration *declaration)
{
    if (declaration->kind == DECLARES_VARIABLE) {
        add_line(&at, module->address, declared_value(module, declaration));
        return;
    }
    at.argument = declaration->argument;
    at.is_hidden = declaration->sensitive ||
                   (declaration->kind == DECLARES_OUTPUT && name_is_secret_like(declaration->name));
    if (!at.argument)
        find_argument(&at, &declaration->block->body);
    if (!at.argument)
        return;
    at.is_hidden = name_hides(at.argument->name.text, at.is_hidden);
    narrow(&at, at.argument->value);
    if (!at.expr)
        return;
    if (!(declaration->count || declaration->for_each) ||
        at.argument->value == declaration->count || at.argument->value == declaration->for_each ||
        declaration->kind == DECLARES_PROVIDER) {
        add_value(&at, &module->state->plain, module->address);
        return;
    }
    const struct expansion *expansion = expand(module, declaration);
    for (size_t i = 0; i < expansion->all.count && i < at.most; i++)
        add_value(&at, expansion->all.items[i], expansion->all.items[i]->address);
}

/* The name that a file of variables sets there, even if a later file sets it again. */
static struct str assigned_name(struct inspection at)
{
    const struct body *body =
        file_name_is_variables(at.file->path)
            ? parse_body(at.input->arena, at.file, &(struct diags){at.input->arena})
            : NULL;

    if (body)
        find_argument(&at, body);
    return at.argument ? at.argument->name.text : STR("");
}

/* In a file of variables and in Terragrunt's inputs: the value that the variable ends up with. */
static void inspect_assignments(const struct inspection *at, const struct source *source)
{
    const struct module *root = source->root->module;
    struct str name = assigned_name(*at);

    for (size_t i = 0; i < root->declarations.count; i++) {
        const struct declaration *each = root->declarations.items[i];
        const struct assignment *given = table_get(&source->interpreter->assignments, each->name);

        if (each->kind == DECLARES_VARIABLE && given &&
            (str_equal(name, each->name) || (given->argument && covers(at, given->argument->span))))
            add_line(at, each->address, declared_value(source->interpreter->root, each));
    }
}

static void inspect_staged_locals(const struct inspection *at, const struct staging *staging)
{
    for (size_t i = 0; i < staging->locals.count && !at->lines->count; i++) {
        struct staged_local local = staging->locals.items[i];

        if (covers(at, local.argument->span))
            add_line(at,
                     str_format(at->input->arena, "local.%.*s", STR_ARG(local.argument->name.text)),
                     local.value);
    }
}

void inspect_at(struct input *input, const struct file *file, size_t offset, size_t most,
                struct str_list *lines)
{
    struct inspection at = {input, file, offset, most, lines};
    const struct source *source = input_source(input);

    if (source && source->root->module)
        inspect_assignments(&at, source);
    if (input->staging)
        inspect_staged_locals(&at, input->staging);
    for (size_t i = 0; source && i < source->calls.count && lines->count < most; i++) {
        const struct module *module = source->calls.items[i]->module;

        for (size_t j = 0; module && j < module->declarations.count; j++) {
            const struct declaration *each = module->declarations.items[j];

            if (!covers(&at, each->argument ? each->argument->span : each->block->span))
                continue;
            const struct module_instance_list *instances =
                call_instances(source->interpreter, source->calls.items[i]);
            for (size_t k = 0; k < instances->count && k < most; k++)
                inspect_declaration(at, instances->items[k], each);
        }
    }
}
