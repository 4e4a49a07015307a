#include "inputs/source/constant.h"

#include "core/limits.h"
#include "eval/convert.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/interpreter/assignments.h"
#include "inputs/source/interpreter/hiding.h"
#include "inputs/source/references.h"

/* A chain of names is cut here, so that it ends in an unknown and not past the limit. */
enum { DEEPEST_NAME = LIMIT_EVALUATION_DEPTH / 4 };

/* One expression under evaluation. */
struct context {
    const struct constant_scope *scope;
    const struct module_call *call;
    bool *reads_workspace; /* is set once the result depends on it */
};

static const struct value *value_in(struct context context, const struct expr *expr);

static const struct value *argument_value(struct context context, const struct argument *argument)
{
    const struct constant_scope *scope = context.scope;
    const struct value *value = value_in(context, argument->value);

    return scope->mark ? scope->mark(scope->context, argument, argument->value, value) : value;
}

/* NULL when nothing sets it. */
static const struct value *module_input(struct context context, const struct declaration *variable)
{
    const struct module_call *call = context.call;
    const struct argument *argument =
        call->parent ? table_get(&call->declaration->arguments, variable->name) : NULL;

    context.call = call->parent;
    return argument ? argument_value(context, argument) : NULL;
}

/* NULL when nothing sets it. A state records no variables, so beside one it is unknown. */
static const struct value *root_input(struct context context, const struct declaration *variable)
{
    struct interpreter *interpreter = context.scope->interpreter;

    if (interpreter->beside && interpreter->input->offers & OFFERS_VARIABLES &&
        !interpreter->assignments.count)
        assign_recorded_variables(interpreter, interpreter->input);
    const struct assignment *assignment = table_get(&interpreter->assignments, variable->name);
    if (assignment)
        return value_in(context, assignment->expr);
    return interpreter->beside ? &value_unknown : NULL;
}

/* NULL when it is unknown. */
static const struct value *value_of_variable(struct context context,
                                             const struct declaration *variable)
{
    struct str problem;

    if (context.scope->names == READS_MODULE_INPUTS)
        return module_input(context, variable);
    const struct value *value = variable->sensitive || variable->has_foreign_type ? &value_unknown
                                : context.call->parent ? module_input(context, variable)
                                                       : root_input(context, variable);
    if (!value || (value->kind == VALUE_NULL && !variable->nullable))
        value = variable->fallback;
    if (value && variable->constraint)
        value = convert(context.scope->values->arena, value, variable->constraint, &problem);
    return value;
}

static const struct value *remember(struct table *values, struct str key, const struct value *value)
{
    struct value *copy = value_copy(values->arena, value ? value : &value_unknown);

    *table_slot(values, str_copy(values->arena, key)) = copy;
    return copy;
}

/* Of a local or a variable, which is evaluated once however many names lead to it. */
static const struct value *definition_value(struct context context,
                                            const struct declaration *declaration)
{
    const struct constant_scope *scope = context.scope;
    struct table *shared = scope->values_in_any_workspace;
    /* Without variables, a local is the same in every call of its module. */
    const void *const identity[] = {declaration, scope->names > READS_LOCALS ? context.call : NULL};
    struct str key = {(const char *)identity, sizeof identity};
    const struct value *value = shared ? table_get(shared, key) : NULL;
    bool reads_workspace = false;

    if (value)
        return value;
    value = table_get(scope->values, key);
    if (value || scope->session->depth > DEEPEST_NAME) {
        *context.reads_workspace = true;
        return value;
    }
    /* Cycles are refused only once all modules are loaded. Until then, one meets this unknown. */
    remember(scope->values, key, NULL);
    struct context inner = {scope, context.call, &reads_workspace};
    value = declaration->kind == DECLARES_LOCAL ? argument_value(inner, declaration->argument)
                                                : value_of_variable(inner, declaration);
    *context.reads_workspace |= reads_workspace;
    return remember(shared && !reads_workspace ? shared : scope->values, key, value);
}

/* NULL when it is unknown. */
static const struct value *built_in_value(struct context context, struct str address)
{
    const struct constant_scope *scope = context.scope;
    struct arena *arena = scope->values->arena;

    if (str_is(address, "path.module"))
        return value_string(arena, context.call->module->folder);
    if (str_is(address, "path.root"))
        return value_string(arena, scope->root_folder.len ? scope->root_folder : STR("."));
    if (str_is(address, "path.cwd") && scope->root_folder.len)
        return value_string(arena, scope->root_folder);
    if (!address_is_workspace(address))
        return NULL;
    *context.reads_workspace = true;
    return scope->workspace;
}

/* NULL when it is unknown. */
static const struct value *referenced_value(struct context context,
                                            const struct reference *reference)
{
    const struct constant_scope *scope = context.scope;
    const struct declaration *target = reference->target;
    const struct value *assumed =
        scope->assumed
            ? value_member(scope->assumed,
                           address_in_call(scope->values->arena, context.call, reference->address))
            : NULL;

    if (assumed)
        return assumed;
    if (!target)
        return built_in_value(context, reference->address);
    if (target->kind == DECLARES_LOCAL ||
        (target->kind == DECLARES_VARIABLE && scope->names > READS_LOCALS))
        return definition_value(context, target);
    return NULL;
}

static const struct value *value_of_name(struct evaluator *evaluator, const struct expr *name)
{
    const struct context *context = evaluator->context;
    const struct reference *reference = name->name.symbol;
    const struct value *value = reference && context->scope->names != READS_NO_NAMES
                                    ? referenced_value(*context, reference)
                                    : NULL;

    return value ? reference_root(evaluator->arena, reference, value) : &value_unknown;
}

static struct str file_path(struct evaluator *evaluator, struct str path)
{
    const struct constant_scope *scope = ((const struct context *)evaluator->context)->scope;

    return scope->file_path ? scope->file_path(scope->context, path) : STR("");
}

static const struct value *value_in(struct context context, const struct expr *expr)
{
    static const struct host host = {.name = value_of_name, .file_path = file_path};
    /* However many `for` and `dynamic` stand around the expression, their names are unknown. */
    static const struct binding unknown_names = {&value_unknown, &unknown_names};
    const struct constant_scope *scope = context.scope;
    struct evaluator evaluator = {.arena = scope->values->arena,
                                  .session = scope->session,
                                  .host = &host,
                                  .context = &context,
                                  .unheard = true};
    const struct value *value = evaluate(&evaluator, expr, &unknown_names);

    if (!value && evaluator.failure.kind == FAILURE_LIMIT && scope->interpreter)
        interpreter_stop(scope->interpreter, evaluator.failure.span, evaluator.failure.message);
    return value ? value : &value_unknown;
}

const struct value *constant_evaluate(const struct constant_scope *scope,
                                      const struct module_call *call, const struct expr *expr)
{
    bool reads_workspace = false;

    return value_in((struct context){scope, call, &reads_workspace}, expr);
}

static const struct value *evaluate_in_source(struct source *source, enum readable_names names,
                                              const struct module_call *call,
                                              const struct expr *expr)
{
    struct table values = {.arena = source->input->arena};
    struct constant_scope scope = {names, source->input->session, &values,
                                   .interpreter = source->interpreter,
                                   .workspace = source->interpreter->workspace};

    return constant_evaluate(&scope, call, expr);
}

const struct value *source_constant(struct source *source, const struct expr *expr)
{
    const struct value *value = evaluate_in_source(source, READS_NO_NAMES, NULL, expr);
    /* Hooks that gather secrets read the source, which may be only half loaded. */
    bool was_paused = secrets_pause(source->input->secrets, true);

    value = present(source->input, value, (struct presentation){0});
    secrets_pause(source->input->secrets, was_paused);
    return value;
}

const struct value *early_evaluate(struct source *source, const struct module_call *call,
                                   const struct expr *expr)
{
    if (!interpreter_spend(source->interpreter, expr->span, 1))
        return &value_unknown;
    return evaluate_in_source(source, READS_VARIABLES, call, expr);
}

struct str early_text(struct source *source, const struct module_call *call, const char *argument)
{
    const struct expr *expr = body_expr(&call->declaration->block->body, argument);
    const struct value *value = expr ? early_evaluate(source, call->parent, expr) : NULL;

    return value && value->kind == VALUE_STRING && !(value->marks & MARK_SENSITIVE) ? value->string
                                                                                    : STR("");
}
