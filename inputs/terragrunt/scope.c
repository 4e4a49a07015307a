#include "inputs/terragrunt/scope.h"

#include "core/origin.h"
#include "core/path.h"
#include "eval/convert.h"
#include "eval/resolve.h"
#include "inputs/terragrunt/entries.h"
#include "inputs/terragrunt/functions.h"

static bool is_free_name(const struct expr *expr, const char *name)
{
    return expr->kind == EXPR_NAME && !expr->name.depth && str_is(expr->name.text, name);
}

/* The `x` of `local.x` or `local["x"]`; empty for any other expression. */
static struct str local_name(const struct expr *expr)
{
    if (expr->kind == EXPR_ATTRIBUTE && is_free_name(expr->attribute.object, "local"))
        return expr->attribute.name.text;
    if (expr->kind == EXPR_INDEX && is_free_name(expr->index.collection, "local"))
        return expr_literal_text(expr->index.key);
    return STR("");
}

/* Each `local` gets as its symbol the expression that reads from it, so that only the local which
 * is read has to be evaluated. */
static void bind_locals(struct expr *expr)
{
    struct expr *child;

    if (local_name(expr).len)
        expr_child(expr, 0)->name.symbol = expr;
    for (size_t i = 0; (child = expr_child(expr, i)); i++)
        bind_locals(child);
}

static bool bind_call(struct resolver *resolver, struct expr *call)
{
    (void)resolver;
    call->call->function = terragrunt_function(call->call->name.text);
    return true;
}

void scope_bind(const struct body *body)
{
    struct resolver resolver = {.dialect = DIALECT_TERRAFORM, .call = bind_call};

    for (size_t i = 0; i < body->arguments.count; i++) {
        resolve(&resolver, body->arguments.items[i].value, NULL);
        bind_locals(body->arguments.items[i].value);
    }
    for (size_t i = 0; i < body->blocks.count; i++)
        scope_bind(&body->blocks.items[i]->body);
}

static void declare_locals(struct file_scope *scope, const struct body *body)
{
    struct arena *arena = scope->reader->arena;

    for (size_t i = 0; i < body->arguments.count; i++) {
        const struct argument *argument = &body->arguments.items[i];
        struct unit_local *local =
            table_ensure(&scope->locals_by_name, argument->name.text, sizeof *local);

        if (local->argument)
            diag_error(scope->reader->input->diags, argument->name.span,
                       "local.%.*s is declared twice", STR_ARG(argument->name.text));
        local->argument = argument;
        LIST_PUSH(arena, &scope->locals, local);
    }
}

struct file_scope *scope_new(struct unit_reader *reader, struct str path, struct str folder,
                             const struct body *body)
{
    struct file_scope *scope = NEW(reader->arena, struct file_scope);

    *scope = (struct file_scope){reader, path, folder, .locals_by_name = {.arena = reader->arena}};
    scope_bind(body);
    for (size_t i = 0; i < body->blocks.count; i++)
        if (str_is(body->blocks.items[i]->type.text, "locals"))
            declare_locals(scope, &body->blocks.items[i]->body);
    return scope;
}

static const struct value *local_value(struct file_scope *scope, struct unit_local *local)
{
    struct name name = local->argument->name;

    if (local->value)
        return local->value;
    if (local->is_started) {
        reader_notice(scope->reader, name.span, "taken as unknown: local.%.*s depends on itself",
                      STR_ARG(name.text));
        return &value_unknown;
    }
    local->is_started = true;
    local->value =
        entry_conceal(scope->reader, name.text, scope_evaluate(scope, local->argument->value));
    LIST_PUSH(scope->reader->arena, &scope->reader->staging->locals,
              (struct staged_local){local->argument, local->value});
    return local->value;
}

struct entries *scope_locals(struct file_scope *scope)
{
    struct entries *entries = entries_new(scope->reader->arena);

    for (size_t i = 0; i < scope->locals.count; i++) {
        struct unit_local *local = scope->locals.items[i];

        entries_set(entries, (struct map_entry){local->argument->name.text,
                                                local_value(scope, local), local->argument});
    }
    return entries;
}

struct unit_local *scope_named_local(const struct file_scope *scope, const struct expr *expr)
{
    return local_name(expr).len ? table_get(&scope->locals_by_name, local_name(expr)) : NULL;
}

static const struct value *locals_read_by(struct file_scope *scope, const struct expr *access)
{
    if (!access)
        return entries_object(scope->reader, scope_locals(scope));
    struct unit_local *local = table_get(&scope->locals_by_name, local_name(access));
    if (!local)
        return &value_empty_object;
    return value_record(scope->reader->arena,
                        &(struct member){local_name(access), local_value(scope, local)}, 1);
}

static const struct value *name_value(struct evaluator *evaluator, const struct expr *name)
{
    struct file_scope *scope = evaluator->context;
    struct unit_reader *reader = scope->reader;
    struct str text = name->name.text;
    const struct value *value = NULL;

    if (str_is(text, "local"))
        value = locals_read_by(scope, name->name.symbol);
    else if (str_is(text, "include"))
        value = scope->exposed;
    else if (str_is(text, "feature"))
        value = scope->features;
    else if (str_is(text, "values") && scope->values)
        value = entries_object(reader, scope->values);
    /* Mock outputs stand in only while there is no state, so they prove nothing about apply. */
    else if (str_is(text, "dependency") || str_is(text, "unit") || str_is(text, "stack") ||
             str_is(text, "each") || str_is(text, "count"))
        value = value_at(reader->arena, &value_unknown, place_root(reader->arena, text, NULL));
    if (reader->stopped)
        return evaluator_stop(evaluator, FAILURE_LIMIT, name->span, STR("past a limit"));
    reader->lacks_values |= !value && !evaluator->unheard && str_is(text, "values");
    return value ? value
                 : evaluator_fail(evaluator, name->span, "\"%.*s\" is not defined here",
                                  STR_ARG(text));
}

/* Terraform's functions start from the file that calls them, even when that is an included one. */
static struct str own_folder(struct evaluator *evaluator)
{
    const struct file_scope *scope = evaluator->context;

    return path_folder(scope->reader->arena, scope->path);
}

static struct unit_reader *reader_of(const struct evaluator *evaluator)
{
    return ((const struct file_scope *)evaluator->context)->reader;
}

static struct str file_path(struct evaluator *evaluator, struct str path)
{
    struct unit_reader *reader = reader_of(evaluator);

    return reader_confine(reader, path_join(reader->arena, own_folder(evaluator), path));
}

static void file_read(struct evaluator *evaluator, struct str path, struct str bytes)
{
    reader_remember(reader_of(evaluator), path, bytes);
}

static void file_found(struct evaluator *evaluator, struct str path)
{
    reader_remember_found(reader_of(evaluator), file_path(evaluator, path));
}

const struct value *scope_evaluate(struct file_scope *scope, const struct expr *expr)
{
    static const struct host host = {.name = name_value,
                                     .file_path = file_path,
                                     .working_folder = own_folder,
                                     .file_read = file_read,
                                     .file_found = file_found};
    struct unit_reader *reader = scope->reader;
    struct evaluator evaluator = {.arena = reader->arena,
                                  .dialect = DIALECT_TERRAFORM,
                                  .session = reader->input->session,
                                  .host = &host,
                                  .context = scope};
    const struct value *value = reader->stopped ? &value_unknown : evaluate(&evaluator, expr, NULL);

    if (value || reader->stopped)
        return value ? value : &value_unknown;
    struct failure failure = evaluator.failure;
    struct span span = failure.span.file ? failure.span : expr->span;
    if (failure.kind == FAILURE_LIMIT)
        reader_stop(reader, span, failure.message);
    else
        reader_notice(reader, span, "taken as unknown: %.*s", STR_ARG(failure.message));
    return &value_unknown;
}

const struct value *scope_argument(struct file_scope *scope, const struct body *body,
                                   const char *name, const struct type *type)
{
    const struct expr *expr = body_expr(body, name);
    struct str problem;

    if (!expr)
        return &value_null;
    const struct value *value =
        convert(scope->reader->arena, scope_evaluate(scope, expr), type, &problem);
    if (!value)
        reader_notice(scope->reader, expr->span, "taken as unknown: %s: %.*s", name,
                      STR_ARG(problem));
    return value ? value : &value_unknown;
}

const struct value *scope_arguments(struct file_scope *scope, const struct body *body)
{
    struct member_list members = {0};

    for (size_t i = 0; i < body->arguments.count; i++) {
        const struct argument *argument = &body->arguments.items[i];

        LIST_PUSH(scope->reader->arena, &members,
                  (struct member){argument->name.text, scope_evaluate(scope, argument->value)});
    }
    return value_object(scope->reader->arena, &members);
}
