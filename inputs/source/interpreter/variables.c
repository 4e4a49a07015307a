/* The values of variables, from a call, from outside or from a plan. */
#include "eval/convert.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/interpreter/assignments.h"
#include "inputs/source/interpreter/hiding.h"
#include "inputs/source/source.h"

const struct value *declared_as(struct module_instance *module,
                                const struct declaration *declaration, const struct value *value,
                                struct span span)
{
    struct interpreter *interpreter = interpreter_of(module);
    const struct type *type = declaration->constraint ? declaration->constraint : &type_any;
    struct str problem = STR("it must not be null");

    /* The type may convert the value, or fill in attributes. */
    if (declaration->has_foreign_type)
        return unknown_from(interpreter->arena, value, NULL);
    if (value->kind == VALUE_NULL && !declaration->nullable)
        value = declaration->fallback;
    if (value)
        value = convert(interpreter->arena, value, type, &problem);
    if (value && value->kind == VALUE_UNKNOWN && !declaration->nullable && declaration->fallback)
        value = convert_with_default(interpreter->arena, value, declaration->fallback);
    if (value)
        return value;
    return interpreter_warn(&module->state->plain, span,
                            str_format(interpreter->arena, "the value does not suit %.*s: %.*s",
                                       STR_ARG(declaration->address), STR_ARG(problem)));
}

/* An ephemeral value may be another at apply, and no plan holds it. */
static const struct value *with_marks(struct interpreter *interpreter,
                                      const struct declaration *declaration,
                                      const struct value *value)
{
    if (declaration->holds_secrets)
        secrets_add_marked(interpreter->input->secrets, value);
    if (declaration->sensitive) {
        value = value_mark(interpreter->arena, value, MARK_SENSITIVE);
        (declaration->kind == DECLARES_OUTPUT ? secrets_add_output : secrets_add_marked)(
            interpreter->input->secrets, value);
    }
    if (!declaration->ephemeral)
        return value;
    return value_inherit(interpreter->arena,
                         value_unknown_of(interpreter->arena, declaration->constraint), value);
}

const struct value *conceal(struct interpreter *interpreter, const struct declaration *declaration,
                            const struct value *value)
{
    value = with_marks(interpreter, declaration, value);
    if (!declaration->holds_secrets)
        return value;
    return present(interpreter->input, value,
                   (struct presentation){.hidden = name_is_secret_like(declaration->name)});
}

/* `given` is NULL when nothing sets the variable, and the default then counts. */
static const struct value *root_value(struct interpreter *interpreter,
                                      const struct declaration *variable, const struct value *given,
                                      struct span span)
{
    struct presentation how = {.place = place_root(interpreter->arena, variable->address, NULL),
                               .hidden = name_is_secret_like(variable->name)};

    if (!given)
        given = variable->fallback ? variable->fallback : &value_unknown;
    const struct value *value = value_inherit(
        interpreter->arena, declared_as(interpreter->root, variable, given, span), given);
    return present(interpreter->input, with_marks(interpreter, variable, value), how);
}

/* A state records no variables, so there a default proves nothing. */
static const struct value *recorded_value(struct interpreter *interpreter,
                                          const struct declaration *variable,
                                          const struct value *recorded)
{
    const struct value *given = recorded ? value_member(recorded, variable->name) : NULL;

    if (given)
        given = value_inherit(interpreter->arena, given, recorded);
    else if (interpreter->input->kind == INPUT_STATE ||
             (recorded && recorded->kind == VALUE_UNKNOWN))
        given = &value_unknown;
    return root_value(interpreter, variable, given, variable->span);
}

const struct value *source_convert_variables(struct source *source, const struct value *given)
{
    const struct module *root = source->root->module;
    struct member_list members = {0};

    for (size_t i = 0; i < root->declarations.count; i++) {
        const struct declaration *variable = root->declarations.items[i];

        if (variable->kind == DECLARES_VARIABLE)
            LIST_PUSH(source->input->arena, &members,
                      (struct member){variable->name,
                                      recorded_value(source->interpreter, variable, given)});
    }
    return value_object(source->input->arena, &members);
}

static const struct value *passed_value(struct repetition *caller,
                                        const struct declaration *variable)
{
    struct interpreter *interpreter = interpreter_of(caller->module);
    const struct argument *argument = table_get(&caller->declaration->arguments, variable->name);

    if (argument)
        return declared_as(caller->child, variable,
                           interpreter_evaluate(caller, argument->value, NULL),
                           argument->value->span);
    if (variable->fallback)
        return variable->has_foreign_type ? &value_unknown : variable->fallback;
    return interpreter_warn(
        caller, caller->declaration->span,
        str_format(interpreter->arena, "%.*s does not set the variable \"%.*s\"",
                   STR_ARG(caller->declaration->address), STR_ARG(variable->name)));
}

const struct value *variable_value(struct module_instance *module,
                                   const struct declaration *variable)
{
    struct interpreter *interpreter = interpreter_of(module);
    struct input *input = interpreter->input;

    if (module->parent)
        return conceal(interpreter, variable, passed_value(module->state->caller, variable));
    if (interpreter->beside)
        return recorded_value(interpreter, variable,
                              input->offers & OFFERS_VARIABLES ? input_fact(input, FACT_VARIABLES)
                                                               : NULL);

    const struct assignment *assignment = table_get(&interpreter->assignments, variable->name);
    if (!assignment)
        return root_value(interpreter, variable, NULL, variable->span);
    if (variable->sensitive || name_is_secret_like(variable->name))
        secrets_add_span(input->secrets, assignment->expr->span);
    return root_value(interpreter, variable,
                      interpreter_evaluate(&module->state->plain, assignment->expr, NULL),
                      assignment->expr->span);
}
