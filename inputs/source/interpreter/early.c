#include "inputs/source/interpreter/early.h"

#include "eval/convert.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/interpreter/assignments.h"
#include "inputs/source/references.h"

/* Cycles are found only later. Here they just end in an unknown. */
enum { LONGEST_CHAIN = 64 };

struct early {
    struct source *source;
    const struct module_call *call; /* whose module the expression stands in */
    unsigned chain;                 /* the locals and variables that led here */
};

static const struct value *early_name(struct evaluator *evaluator, const struct expr *name);

static const struct value *early_value(struct early early, const struct expr *expr)
{
    static const struct host host = {.name = early_name};
    struct interpreter *interpreter = early.source->interpreter;
    struct evaluator evaluator = interpreter_evaluator_with(interpreter, &host, &early);

    if (early.chain > LONGEST_CHAIN || !interpreter_spend(interpreter, expr->span, 1))
        return &value_unknown;
    const struct value *value = evaluate(&evaluator, expr, NULL);
    if (!value && evaluator.failure.kind == FAILURE_LIMIT)
        interpreter_stop(interpreter, evaluator.failure.span, evaluator.failure.message);
    return value ? value : &value_unknown;
}

void early_assign_recorded(struct interpreter *interpreter, struct input *plan)
{
    /* The hooks that gather secrets need the whole source. Without them the values are not fit for
     * `input_fact` to keep. */
    bool was_paused = secrets_pause(plan->secrets, true);
    struct members variables = value_members(plan->reader->fact(plan, FACT_VARIABLES));

    secrets_pause(plan->secrets, was_paused);
    for (size_t i = 0; i < variables.count; i++) {
        struct expr *expr = NEW(interpreter->arena, struct expr);
        struct assignment *assignment =
            table_ensure(&interpreter->assignments, variables.at[i].name, sizeof *assignment);

        *expr = (struct expr){.kind = EXPR_LITERAL, .height = 1, .literal = variables.at[i].value};
        assignment->expr = expr;
    }
}

/* NULL when nothing sets it. A state records no variables. */
static const struct value *given_value(struct early early, const struct declaration *variable)
{
    struct interpreter *interpreter = early.source->interpreter;
    const struct module_call *call = early.call;

    if (call->parent) {
        const struct argument *argument = table_get(&call->declaration->arguments, variable->name);

        early.call = call->parent;
        return argument ? early_value(early, argument->value) : NULL;
    }
    if (interpreter->beside && interpreter->input->offers & OFFERS_VARIABLES &&
        !interpreter->assignments.count)
        early_assign_recorded(interpreter, interpreter->input);
    const struct assignment *assignment = table_get(&interpreter->assignments, variable->name);
    if (assignment)
        return early_value(early, assignment->expr);
    return interpreter->beside ? &value_unknown : NULL;
}

static const struct value *early_variable(struct early early, const struct declaration *variable)
{
    const struct value *value = variable->sensitive || variable->has_foreign_type
                                    ? &value_unknown
                                    : given_value(early, variable);
    struct str problem;

    if (!value || (value->kind == VALUE_NULL && !variable->nullable))
        value = variable->fallback;
    if (value && variable->constraint)
        value = convert(early.source->input->arena, value, variable->constraint, &problem);
    return value ? value : &value_unknown;
}

static const struct value *early_built_in(struct early early, struct str address)
{
    const struct interpreter *interpreter = early.source->interpreter;

    if (str_is(address, "path.module"))
        return value_string(interpreter->arena, early.call->module->folder);
    if (str_is(address, "path.root"))
        return value_string(interpreter->arena, STR("."));
    if (interpreter->workspace &&
        (str_is(address, "terraform.workspace") || str_is(address, "tofu.workspace")))
        return interpreter->workspace;
    return &value_unknown;
}

static const struct value *early_name(struct evaluator *evaluator, const struct expr *name)
{
    struct early early = *(const struct early *)evaluator->context;
    const struct reference *reference = name->name.symbol;
    const struct declaration *target = reference ? reference->target : NULL;

    early.chain++;
    if (reference && !target)
        return reference_root(evaluator->arena, reference,
                              early_built_in(early, reference->address));
    if (!target || (target->kind != DECLARES_LOCAL && target->kind != DECLARES_VARIABLE))
        return &value_unknown;
    return reference_root(evaluator->arena, reference,
                          target->kind == DECLARES_LOCAL
                              ? early_value(early, target->argument->value)
                              : early_variable(early, target));
}

const struct value *early_evaluate(struct source *source, const struct module_call *call,
                                   const struct expr *expr)
{
    return early_value((struct early){.source = source, .call = call}, expr);
}

struct str early_text(struct source *source, const struct module_call *call, const char *argument)
{
    const struct expr *expr = body_expr(&call->declaration->block->body, argument);
    const struct value *value = expr ? early_evaluate(source, call->parent, expr) : NULL;

    return value && value->kind == VALUE_STRING && !(value->marks & MARK_SENSITIVE) ? value->string
                                                                                    : STR("");
}
