/* `count`, `for_each` and `enabled`: which instances a block makes. */
#include "core/limits.h"
#include "core/text.h"
#include "eval/access.h"
#include "eval/convert.h"
#include "inputs/address.h"
#include "inputs/source/interpreter/block_frame.h"

/* What a module instance counts for, by its memory: this much, and more for its declarations. */
enum { MODULE_WEIGHT = 4, DECLARATIONS_PER_INSTANCE = 8 };

static struct str address_of(struct arena *arena, const struct module_instance *module,
                             const struct declaration *declaration, const struct value *key)
{
    struct buffer out = {.arena = arena};

    if (!module->address.len && !key)
        return declaration->address;
    buffer_add(&out, module->address);
    if (out.len)
        buffer_add_char(&out, '.');
    buffer_add(&out, declaration->address);
    if (key) {
        buffer_add_char(&out, '[');
        if (key->kind == VALUE_STRING)
            text_add_quoted(&out, key->string);
        else
            buffer_add(&out,
                       key->kind == VALUE_NUMBER ? number_text(arena, key->number) : STR("*"));
        buffer_add_char(&out, ']');
    }
    return buffer_text(&out);
}

/* Beside a plan a repetition can be asked for by its address, before its block is expanded. */
static struct repetition *repetition_for(struct module_instance *module,
                                         const struct declaration *declaration,
                                         const struct value *key)
{
    struct interpreter *interpreter = interpreter_of(module);
    struct str address = address_of(interpreter->arena, module, declaration, key);
    struct repetition *repetition =
        interpreter->beside ? table_get(&interpreter->repetitions, address) : NULL;

    if (repetition)
        return repetition;
    repetition = NEW(interpreter->arena, struct repetition);
    *repetition = (struct repetition){module, declaration, address, .key = key};
    if (declaration->kind == DECLARES_CALL)
        repetition->child =
            module_instance_new(interpreter, module->call->children[declaration->slot], repetition);
    if (interpreter->beside)
        *table_slot(&interpreter->repetitions, address) = repetition;
    return repetition;
}

/* An expansion under way. */
struct expander {
    struct interpreter *interpreter;
    struct module_instance *module;
    const struct declaration *declaration;
    struct expansion *expansion;
};

static bool reserve(const struct expander *expander, uint64_t count)
{
    struct interpreter *interpreter = expander->interpreter;
    const struct declaration *declaration = expander->declaration;
    const struct module *called = declaration->kind == DECLARES_CALL
                                      ? expander->module->call->children[declaration->slot]->module
                                      : NULL;
    size_t weight =
        called ? MODULE_WEIGHT + called->declarations.count / DECLARATIONS_PER_INSTANCE : 1;

    if (count > (LIMIT_INSTANCES - interpreter->instances) / weight)
        interpreter_stop(interpreter, declaration->span,
                         str_format(interpreter->arena,
                                    "%.*s takes the source past the limit of %d instances",
                                    STR_ARG(declaration->address), LIMIT_INSTANCES));
    else
        session_allow_for(interpreter->input->session, interpreter->instances += count * weight);
    return !interpreter->stopped;
}

static void add(const struct expander *expander, const struct value *key, const struct value *each)
{
    struct repetition *repetition = repetition_for(expander->module, expander->declaration, key);

    repetition->each = each;
    repetition->supposed = expander->expansion->doubt || expander->module->state->plain.supposed;
    if (expander->declaration->kind == DECLARES_CALL)
        repetition->child->state->plain.supposed = repetition->supposed;
    LIST_PUSH(expander->interpreter->arena, &expander->expansion->all, repetition);
}

/* Each of the three below adds the instances, or gives the unknown that leaves them undecided. */

static const struct value *add_counted(const struct expander *expander, const struct expr *expr)
{
    struct arena *arena = expander->interpreter->arena;
    const struct value *given = interpreter_evaluate(&expander->module->state->plain, expr, NULL);
    struct str problem;
    const struct value *number = convert(arena, given, &type_number, &problem);
    int64_t count = -1;

    if (number && number->kind == VALUE_UNKNOWN)
        return given;
    if (number && number->kind == VALUE_NUMBER && !number_to_int64(number->number, &count))
        count = number_to_double(number->number) > LIMIT_INSTANCES ? INT64_MAX : -1;
    if (count < 0)
        return interpreter_warn(&expander->module->state->plain, expr->span,
                                STR("count must be a whole number that is not negative"));
    if (reserve(expander, (uint64_t)count))
        for (int64_t i = 0; i < count; i++)
            add(expander, value_integer(arena, i), NULL);
    return NULL;
}

static const char *for_each_problem(const struct value *given)
{
    struct items items = value_items(given);

    if (given->marks & MARK_SENSITIVE)
        return "for_each cannot be sensitive";
    if (given->kind != VALUE_UNKNOWN && given->kind != VALUE_SET && !value_is_mapping(given))
        return "for_each needs a map, or a set of strings";
    for (size_t i = 0; i < items.count; i++)
        if (items.at[i]->kind != VALUE_STRING && items.at[i]->kind != VALUE_UNKNOWN)
            return "a set in for_each must hold only strings";
    return NULL;
}

/* Only the schema makes an attribute a set, and `for_each` would take no other sequence. */
static const struct value *as_provider_has_it(struct arena *arena, const struct value *given)
{
    struct str problem;

    if (!value_is_sequence(given) || !given->place || !place_root_of(given->place)->instance)
        return given;
    const struct value *set =
        convert(arena, given, type_collection(arena, TYPE_SET, &type_string), &problem);
    return set ? set : given;
}

static const struct value *add_keyed(const struct expander *expander, const struct expr *expr)
{
    struct arena *arena = expander->interpreter->arena;
    const struct value *given = as_provider_has_it(
        arena, interpreter_evaluate(&expander->module->state->plain, expr, NULL));
    const char *problem = for_each_problem(given);

    if (problem)
        return unknown_from(
            arena, given,
            interpreter_warn(&expander->module->state->plain, expr->span, str_of(problem)));
    if (given->kind == VALUE_UNKNOWN || (given->kind == VALUE_SET && !value_is_wholly_known(given)))
        return unknown_from(arena, given, NULL);
    if (reserve(expander, value_count(given)))
        for (size_t i = 0; i < value_count(given); i++)
            add(expander, access_key(arena, given, i), access_child(arena, given, i));
    return NULL;
}

static const struct value *add_enabled(const struct expander *expander, const struct expr *enabled)
{
    struct str problem;
    const struct value *given = convert(
        expander->interpreter->arena,
        interpreter_evaluate(&expander->module->state->plain, enabled, NULL), &type_bool, &problem);

    if (!given || given->kind == VALUE_NULL)
        return interpreter_warn(&expander->module->state->plain, enabled->span,
                                STR("enabled must be true or false"));
    if (given->kind == VALUE_UNKNOWN)
        return given;
    if (given->boolean && reserve(expander, 1))
        add(expander, NULL, NULL);
    return NULL;
}

/* The plan decides what source cannot. It does not list a module instance without resources, but
 * nothing that can be asked of a plan depends on the number of those. */
static bool add_planned(const struct expander *expander, const struct value *doubt)
{
    struct arena *arena = expander->interpreter->arena;
    const struct declaration *declaration = expander->declaration;
    const struct value_list *keys =
        planned_keys(expander->interpreter, address_of(arena, expander->module, declaration, NULL));

    for (size_t i = 0; keys && i < keys->count; i++) {
        const struct value *key = keys->items[i];
        enum value_kind wanted = declaration->count ? VALUE_NUMBER : VALUE_STRING;
        bool repeats = declaration->count || declaration->for_each;

        /* With a gap, as in a targeted plan, positions would not be the indexes. */
        if (repeats ? !key || key->kind != wanted : key != NULL)
            return false;
        if (declaration->count && number_compare(key->number, number_of((int64_t)i)) != 0)
            return false;
    }
    for (size_t i = 0; keys && i < keys->count; i++)
        add(expander, keys->items[i], unknown_from(arena, doubt, NULL));
    return keys;
}

const struct expansion *expand(struct module_instance *module,
                               const struct declaration *declaration)
{
    struct interpreter *interpreter = interpreter_of(module);
    struct cell *cell = module_cell(module, declaration);

    if (cell->expansion)
        return cell->expansion;
    struct expander expander = {interpreter, module, declaration,
                                NEW(interpreter->arena, struct expansion)};
    const struct value *doubt = NULL;

    evaluate_dependencies_first(module, declaration);
    if (declaration->count)
        doubt = add_counted(&expander, declaration->count);
    else if (declaration->for_each)
        doubt = add_keyed(&expander, declaration->for_each);
    else if (declaration->enabled)
        doubt = add_enabled(&expander, declaration->enabled);
    else if (reserve(&expander, 1))
        add(&expander, NULL, NULL);
    if (doubt && !(interpreter->beside && add_planned(&expander, doubt)) && reserve(&expander, 1)) {
        const struct value *any = unknown_from(interpreter->arena, doubt, NULL);

        expander.expansion->doubt = doubt;
        add(&expander, declaration->count || declaration->for_each ? any : NULL, any);
    }
    return cell->expansion = expander.expansion;
}

static const struct value *read_values(struct instance *instance, enum instance_part part)
{
    return part == PART_AFTER ? frame_values(object_frame(instance->origin)) : NULL;
}

struct object *repetition_object(struct repetition *repetition)
{
    struct interpreter *interpreter = interpreter_of(repetition->module);
    const struct declaration *resource = repetition->declaration;

    if (!repetition->object) {
        struct object *object = repetition->object = NEW(interpreter->arena, struct object);

        object->repetition = repetition;
        object->instance = (struct instance){.address = repetition->address,
                                             .module = repetition->module->address,
                                             .type = resource->type,
                                             .name = resource->name,
                                             .provider = resource->provider,
                                             .index = repetition->key,
                                             .mode = resource->mode,
                                             .input = interpreter->input,
                                             .read = read_values,
                                             .origin = object};
    }
    return repetition->object;
}

static struct repetition *find_in(struct module_instance *module, struct str address,
                                  const struct value *key)
{
    const struct module *declaring = module->call->module;
    const struct declaration *declaration =
        declaring ? module_declaration(declaring, address) : NULL;

    if (!declaration ||
        (declaration->kind != DECLARES_CALL && declaration->kind != DECLARES_RESOURCE))
        return NULL;
    return repetition_for(module, declaration, key);
}

static struct module_instance *find_module(struct interpreter *interpreter, struct str address)
{
    struct module_instance *module = interpreter->root;
    struct repetition *known = table_get(&interpreter->repetitions, address);
    struct address_step keyword;
    struct address_step step;

    if (known && known->declaration->kind == DECLARES_CALL)
        return known->child;
    while (module && address_take_step(&address, &keyword) && address_take_step(&address, &step)) {
        struct repetition *call =
            find_in(module, str_format(interpreter->arena, "module.%.*s", STR_ARG(step.name)),
                    address_key_value(interpreter->arena, step.key));

        module = call ? call->child : NULL;
    }
    return module;
}

struct repetition *repetition_of(struct interpreter *interpreter, const struct instance *instance)
{
    if (instance->read == read_values)
        return ((struct object *)instance->origin)->repetition;
    struct repetition *repetition = table_get(&interpreter->repetitions, instance->address);
    if (!repetition) {
        struct module_instance *module = find_module(interpreter, instance->module);
        struct str address =
            resource_address(interpreter->arena, instance->mode, instance->type, instance->name);

        repetition = module ? find_in(module, address, instance->index) : NULL;
    }
    return repetition && repetition->declaration->kind == DECLARES_RESOURCE ? repetition : NULL;
}

void source_instances(struct module_instance *module, const struct declaration *resource,
                      struct instance_list *list)
{
    struct interpreter *interpreter = interpreter_of(module);
    const struct expansion *expansion = expand(module, resource);

    for (size_t i = 0; i < expansion->all.count; i++) {
        struct repetition *repetition = expansion->all.items[i];
        struct instance *planned = planned_instance(interpreter, repetition->address);

        LIST_PUSH(interpreter->arena, list,
                  planned ? planned : &repetition_object(repetition)->instance);
    }
}

struct module_instance_list source_modules(struct module_instance *module,
                                           const struct declaration *call)
{
    const struct expansion *expansion = expand(module, call);
    struct module_instance_list modules = {0};

    for (size_t i = 0; i < expansion->all.count; i++)
        LIST_PUSH(interpreter_of(module)->arena, &modules, expansion->all.items[i]->child);
    return modules;
}
