#include "inputs/written/constant.h"

#include "inputs/secrets/secrets.h"
#include "inputs/written/excerpt.h"

struct reckoning {
    struct input *input;
    const struct value *assumed; /* NULL for none */
    struct table *defined; /* the values of the definitions met so far; its arena is for all */
};

struct context {
    const struct reckoning *reckoning;
    const struct module_call *call;
};

static const struct value *reckon(const struct reckoning *reckoning,
                                  const struct located_expr *located);

static const struct value *defined_value(const struct context *context,
                                         const struct declaration *declaration)
{
    struct table *defined = context->reckoning->defined;
    struct located_expr definition = located_expr_defining(context->call, declaration);

    if (!definition.argument)
        return NULL;
    /* Without assumptions, a local is the same in every call of its module. */
    const void *const key[] = {declaration, context->reckoning->assumed ? context->call : NULL};
    struct str name = {(const char *)key, sizeof key};
    struct value *known = table_get(defined, name);

    if (!known) {
        known = value_copy(defined->arena, reckon(context->reckoning, &definition));
        *table_slot(defined, str_copy(defined->arena, name)) = known;
    }
    return known;
}

/* NULL when it is neither assumed nor constant. */
static const struct value *referenced_value(struct arena *arena, const struct context *context,
                                            const struct reference *reference)
{
    const struct value *assumed = context->reckoning->assumed;
    const struct value *value =
        assumed ? value_member(assumed, address_in_call(arena, context->call, reference->address))
                : NULL;

    if (value)
        return value;
    if (str_is(reference->address, "path.module"))
        return value_string(arena, context->call->module->folder);
    if (str_is(reference->address, "path.root"))
        return value_string(arena, STR("."));
    if (reference->target && (assumed || reference->target->kind == DECLARES_LOCAL))
        return defined_value(context, reference->target);
    return NULL;
}

static const struct value *name_value(struct evaluator *evaluator, const struct expr *name)
{
    const struct reference *reference = name->name.symbol;
    const struct value *value =
        reference ? referenced_value(evaluator->arena, evaluator->context, reference) : NULL;

    if (!value)
        return &value_unknown;
    for (size_t i = reference->steps.count; i-- > 0;)
        value =
            value_record(evaluator->arena, &(struct member){reference->steps.items[i], value}, 1);
    return value;
}

static const struct value *reckon(const struct reckoning *reckoning,
                                  const struct located_expr *located)
{
    static const struct host host = {.name = name_value};
    /* However many `for` and `dynamic` stand around the expression, each of their names is unknown.
     */
    static const struct binding unknown_names = {&value_unknown, &unknown_names};
    struct input *input = reckoning->input;
    struct context context = {reckoning, located->call};
    struct evaluator evaluator = {.arena = reckoning->defined->arena,
                                  .session = input->session,
                                  .host = &host,
                                  .context = &context};
    const struct value *value = evaluate(&evaluator, located->expr, &unknown_names);

    if (!value)
        return &value_unknown;
    if (excerpt_hides(input, located->argument->span, located->expr))
        return value_mark(evaluator.arena, value, MARK_HIDDEN);
    return secrets_guard(input->secrets, value);
}

const struct value *located_expr_constant(struct input *input, const struct located_expr *located)
{
    return reckon(&(struct reckoning){input, NULL, &input->constant_locals}, located);
}

const struct value *located_expr_assuming(struct input *input, struct arena *arena,
                                          const struct located_expr *located,
                                          const struct value *assumed)
{
    return reckon(&(struct reckoning){input, assumed, &(struct table){.arena = arena}}, located);
}
