/* What the names in a module's expressions stand for. */
#include "inputs/source/interpreter/block_frame.h"
#include "inputs/source/references.h"

static const struct value *written_value(struct module_instance *module,
                                         const struct declaration *declaration)
{
    const struct expr *expr = declaration->kind == DECLARES_LOCAL
                                  ? declaration->argument->value
                                  : body_expr(&declaration->block->body, "value");
    struct interpreter *interpreter = interpreter_of(module);
    const struct value *value = interpreter_evaluate(&module->state->plain, expr, NULL);

    if (declaration->constraint)
        value = declared_as(module, declaration, value, expr->span);
    return conceal(interpreter, declaration, value);
}

const struct value *declared_value(struct module_instance *module,
                                   const struct declaration *declaration)
{
    struct cell *cell = module_cell(module, declaration);

    if (!cell->value) {
        evaluate_dependencies_first(module, declaration);
        cell->value = declaration->kind == DECLARES_VARIABLE ? variable_value(module, declaration)
                                                             : written_value(module, declaration);
    }
    return cell->value;
}

static const struct declaration *output_named(const struct module *module, struct str name)
{
    return table_get(&module->outputs, name);
}

static const struct value *output_value(void *state, struct str name)
{
    struct module_instance *module = state;
    const struct declaration *output = output_named(module->call->module, name);

    return output ? declared_value(module, output) : NULL;
}

static void output_names(void *state, struct arena *arena, struct str_list *names)
{
    const struct module *module = ((struct module_instance *)state)->call->module;

    for (size_t i = 0; i < module->declarations.count; i++)
        if (module->declarations.items[i]->kind == DECLARES_OUTPUT)
            LIST_PUSH(arena, names, module->declarations.items[i]->name);
}

/* One output of a module may feed an input that another needs, so they are read one by one. */
static const struct value *lazy_outputs(struct repetition *call)
{
    static const struct lazy_object reader = {output_value, output_names};
    struct arena *arena = interpreter_of(call->module)->arena;

    if (!call->child->call->module)
        return value_at(arena, &value_unknown, place_root(arena, call->address, NULL));
    return value_lazy_object(arena, &reader, call->child);
}

/* A module that is used as a value is read whole, so that its size and depth are counted. */
static const struct value *all_outputs(struct repetition *call)
{
    const struct value *outputs = lazy_outputs(call);
    struct members members = value_members(outputs);

    if (outputs->kind == VALUE_UNKNOWN)
        return outputs;
    return value_record(interpreter_of(call->module)->arena, members.at, members.count);
}

static const struct value *resource_reference(struct repetition *resource)
{
    struct interpreter *interpreter = interpreter_of(resource->module);
    struct instance *planned = planned_instance(interpreter, resource->address);

    if (planned && instance_part(planned, PART_AFTER)->kind == VALUE_OBJECT)
        return value_at(interpreter->arena, instance_part(planned, PART_AFTER),
                        instance_place(planned));
    struct block_frame *frame = object_frame(repetition_object(resource));
    if (resource->declaration->mode == MODE_EPHEMERAL)
        return value_at(interpreter->arena, &value_unknown, frame->place);
    return frame_reference(frame);
}

typedef const struct value *repetition_view(struct repetition *repetition);

static const struct value *gather(struct module_instance *module,
                                  const struct declaration *declaration, repetition_view *view)
{
    struct arena *arena = interpreter_of(module)->arena;
    const struct expansion *expansion = expand(module, declaration);
    struct repetition **all = expansion->all.items;
    size_t count = expansion->all.count;

    if (interpreter_of(module)->stopped)
        return &value_unknown;
    if (expansion->doubt)
        return unknown_from(arena, view(all[0]), NULL);
    if (declaration->count) {
        const struct value **items = NEW_ARRAY(arena, const struct value *, count);

        for (size_t i = 0; i < count; i++)
            items[i] = view(all[i]);
        return value_sequence(arena, VALUE_TUPLE, NULL, items, count);
    }
    if (declaration->for_each) {
        struct member *members = NEW_ARRAY(arena, struct member, count);

        for (size_t i = 0; i < count; i++)
            members[i] = (struct member){all[i]->key->string, view(all[i])};
        return value_mapping(arena, VALUE_OBJECT, NULL, members, count);
    }
    return count ? view(all[0]) : &value_null;
}

static const struct value *call_value(struct evaluator *evaluator, struct module_instance *module,
                                      const struct reference *reference)
{
    const struct declaration *call = reference->target;
    const struct module *called = module->call->children[call->slot]->module;
    struct str output = reference_output(reference);
    struct cell *cell = module_cell(module, call);

    if (called && output.len && !output_named(called, output))
        return evaluator_fail(evaluator, reference->whole->span, "%.*s has no output \"%.*s\"",
                              STR_ARG(call->address), STR_ARG(output));
    const struct expansion *expansion = expand(module, call);
    if (called && output.len && expansion->doubt)
        return unknown_from(evaluator->arena, output_value(expansion->all.items[0]->child, output),
                            NULL);
    const struct value **kept = output.len ? &cell->outputs : &cell->value;
    if (!*kept)
        *kept = gather(module, call, output.len ? lazy_outputs : all_outputs);
    return *kept;
}

static const struct value *target_value(struct evaluator *evaluator, struct module_instance *module,
                                        const struct reference *reference)
{
    const struct declaration *target = reference->target;

    if (target->kind == DECLARES_CALL)
        return call_value(evaluator, module, reference);
    if (target->kind != DECLARES_RESOURCE)
        return declared_value(module, target);
    struct cell *cell = module_cell(module, target);
    if (!cell->value)
        cell->value = gather(module, target, resource_reference);
    return cell->value;
}

static const struct value *supplied_by(struct arena *arena, struct str name)
{
    return value_at(arena, &value_unknown, place_root(arena, name, NULL));
}

/* NULL when the address means nothing here. */
static const struct value *built_in_value(struct repetition *repetition, struct str address)
{
    struct interpreter *interpreter = interpreter_of(repetition->module);
    const struct declaration *block = repetition->declaration;
    const struct value *key = repetition->key ? repetition->key : &value_unknown;
    struct str real = interpreter_folder(interpreter);

    if (block && (block->count ? str_is(address, "count.index")
                               : block->for_each && str_is(address, "each.key")))
        return key;
    if (block && block->for_each && str_is(address, "each.value")) {
        if (!repetition->each)
            expand(repetition->module, block);
        return repetition->each ? repetition->each : &value_unknown;
    }
    if (block && block->kind == DECLARES_RESOURCE && str_is(address, "self"))
        return resource_reference(repetition);
    if (block && block->mode == MODE_ACTION && str_is(address, "caller"))
        return supplied_by(interpreter->arena, address);
    if (str_is(address, "path.module"))
        return value_string(interpreter->arena, repetition->module->call->module->folder);
    if (str_is(address, "path.root"))
        return value_string(interpreter->arena, STR("."));
    if (str_is(address, "path.cwd"))
        return real.len ? value_string(interpreter->arena, real)
                        : supplied_by(interpreter->arena, address);
    if (str_is(address, "terraform.workspace") || str_is(address, "tofu.workspace")) {
        const struct value *name =
            interpreter->beside
                ? value_member(input_fact(interpreter->input, FACT_PLAN), STR("workspace"))
                : interpreter->workspace;

        return name && name->kind == VALUE_STRING ? name : supplied_by(interpreter->arena, address);
    }
    if (str_is(address, "terraform.applying") || str_is(address, "tofu.applying"))
        return supplied_by(interpreter->arena, address);
    return NULL;
}

const struct value *name_value(struct evaluator *evaluator, const struct expr *name)
{
    struct repetition *repetition = evaluator->context;
    const struct reference *reference = name->name.symbol;
    struct interpreter *interpreter = interpreter_of(repetition->module);

    if (!reference)
        return evaluator_fail(evaluator, name->span, "only constants can be used here, not names");
    const struct value *value = reference->target
                                    ? target_value(evaluator, repetition->module, reference)
                                    : built_in_value(repetition, reference->address);
    if (interpreter->stopped)
        return evaluator_stop(evaluator, FAILURE_LIMIT, name->span, STR("past a limit"));
    if (!value && !reference->target) {
        /* Terraform refuses this before it evaluates anything, so `try` does not catch it. A bare
         * name is mostly a text that lacks its quotes or an escape, and may be a password. */
        value = interpreter_warn(
            &interpreter->root->state->plain, reference->whole->span,
            reference->steps.count
                ? str_format(interpreter->arena, "%.*s is not declared here",
                             STR_ARG(reference->address))
                : STR("this name is not declared here; a text needs quotes, and $${ for ${"));
    }
    if (!value)
        return NULL;
    if (reference->hidden)
        value = value_mark(interpreter->arena, value, MARK_HIDDEN);
    return reference_root(interpreter->arena, reference, value);
}
