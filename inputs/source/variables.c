/* The values of variables, from a call, from outside or from a plan. */
#include "eval/convert.h"
#include "inputs/secrets.h"
#include "inputs/source/assignments.h"
#include "inputs/source/hiding.h"
#include "inputs/source/source.h"

const struct value *declared_as(struct module_instance *module,
                                const struct declaration *declaration, const struct value *value,
                                struct span span)
{
    struct world *world = world_of(module);
    const struct type *type = declaration->constraint ? declaration->constraint : &type_any;
    struct str problem = STR("it must not be null");

    /* The type may convert the value, or fill in attributes. */
    if (declaration->has_foreign_type)
        return unknown_from(world->arena, value, NULL);
    if (value->kind == VALUE_NULL && !declaration->nullable)
        value = declaration->fallback;
    if (value)
        value = convert(world->arena, value, type, &problem);
    if (value && value->kind == VALUE_UNKNOWN && !declaration->nullable && declaration->fallback)
        value = convert_with_default(world->arena, value, declaration->fallback);
    if (value)
        return value;
    return world_complain(&module->state->plain, span,
                          str_format(world->arena, "the value does not suit %.*s: %.*s",
                                     STR_ARG(declaration->address), STR_ARG(problem)));
}

/* An ephemeral value may be another at apply, and no plan holds it. */
static const struct value *with_marks(struct world *world, const struct declaration *declaration,
                                      const struct value *value)
{
    if (declaration->holds_secrets)
        secrets_add_marked(world->input->secrets, value);
    if (declaration->sensitive) {
        value = value_mark(world->arena, value, MARK_SENSITIVE);
        (declaration->kind == DECLARES_OUTPUT ? secrets_add_output
                                              : secrets_add_marked)(world->input->secrets, value);
    }
    if (!declaration->ephemeral)
        return value;
    return value_inherit(world->arena, value_unknown_of(world->arena, declaration->constraint),
                         value);
}

const struct value *conceal(struct world *world, const struct declaration *declaration,
                            const struct value *value)
{
    value = with_marks(world, declaration, value);
    if (!declaration->holds_secrets)
        return value;
    return present(world->input, value,
                   (struct presentation){.hidden = name_is_secret_like(declaration->name)});
}

/* `given` is NULL when nothing sets the variable, and the default then counts. */
static const struct value *root_value(struct world *world, const struct declaration *variable,
                                      const struct value *given, struct span span)
{
    struct presentation how = {.place = place_root(world->arena, variable->address, NULL),
                               .hidden = name_is_secret_like(variable->name)};

    if (!given)
        given = variable->fallback ? variable->fallback : &value_unknown;
    const struct value *value =
        value_inherit(world->arena, declared_as(world->root, variable, given, span), given);
    return present(world->input, with_marks(world, variable, value), how);
}

/* A state records no variables, so there a default proves nothing. */
static const struct value *recorded_value(struct world *world, const struct declaration *variable,
                                          const struct value *recorded)
{
    const struct value *given = recorded ? value_member(recorded, variable->name) : NULL;

    if (given)
        given = value_inherit(world->arena, given, recorded);
    else if (world->input->kind == INPUT_STATE || (recorded && recorded->kind == VALUE_UNKNOWN))
        given = &value_unknown;
    return root_value(world, variable, given, variable->span);
}

const struct value *source_convert_variables(struct source *source, const struct value *given)
{
    const struct module *root = source->root->module;
    struct member_list members = {0};

    for (size_t i = 0; i < root->declarations.count; i++) {
        const struct declaration *variable = root->declarations.items[i];

        if (variable->kind == DECLARES_VARIABLE)
            LIST_PUSH(
                source->input->arena, &members,
                (struct member){variable->name, recorded_value(source->world, variable, given)});
    }
    return value_object(source->input->arena, &members);
}

static const struct value *passed_value(struct repetition *caller,
                                        const struct declaration *variable)
{
    struct world *world = world_of(caller->module);
    const struct argument *argument = table_get(&caller->declaration->arguments, variable->name);

    if (argument)
        return declared_as(caller->child, variable, world_evaluate(caller, argument->value, NULL),
                           argument->value->span);
    if (variable->fallback)
        return variable->has_foreign_type ? &value_unknown : variable->fallback;
    return world_complain(caller, caller->declaration->span,
                          str_format(world->arena, "%.*s does not set the variable \"%.*s\"",
                                     STR_ARG(caller->declaration->address),
                                     STR_ARG(variable->name)));
}

const struct value *variable_value(struct module_instance *module,
                                   const struct declaration *variable)
{
    struct world *world = world_of(module);
    struct input *input = world->input;

    if (module->parent)
        return conceal(world, variable, passed_value(module->state->caller, variable));
    if (world->beside)
        return recorded_value(world, variable,
                              input->offers & OFFERS_VARIABLES ? input_fact(input, FACT_VARIABLES)
                                                               : NULL);

    const struct assignment *assignment = table_get(&world->assignments, variable->name);
    if (!assignment)
        return root_value(world, variable, NULL, variable->span);
    if (variable->sensitive || name_is_secret_like(variable->name))
        secrets_add_span(input->secrets, assignment->expr->span);
    return root_value(world, variable,
                      world_evaluate(&module->state->plain, assignment->expr, NULL),
                      assignment->expr->span);
}
