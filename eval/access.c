#include "eval/access.h"

#include "core/nearest.h"
#include "core/show.h"
#include "eval/convert.h"
#include "eval/equality.h"
#include "eval/forms.h"
#include "eval/partial/cases.h"
#include "eval/partial/contents.h"

/* A member's name, or with a NULL `name.ptr` an item's position. */
struct step {
    struct str name;
    size_t index;
    bool is_secret; /* and so must not become part of a place, which reports name */
};

static const struct value *hand_down(struct arena *arena, const struct value *child,
                                     const struct value *parent, struct step step)
{
    if (child->place || child->origins || (!parent->place && !parent->origins) ||
        child->traits & TRAIT_GIVEN)
        return value_inherit(arena, child, parent);
    struct value *heir = value_copy(arena, child);

    heir->marks |= parent->marks;
    heir->traits |= parent->traits & TRAIT_GIVEN;
    if (parent->place && step.is_secret) {
        struct origin_set from = {.arena = arena};

        origin_set_add(&from, parent, true);
        return origin_set_apply(&from, heir);
    }
    if (!parent->place)
        heir->origins = parent->origins;
    else if (step.name.ptr)
        heir->place = place_member(arena, parent->place, step.name);
    else
        heir->place = place_item(arena, parent->place, step.index);
    return heir;
}

const struct value *access_child(struct arena *arena, const struct value *collection, size_t index)
{
    struct step step = {.index = index};

    value_prefetch(collection, index);
    if (value_is_mapping(collection))
        step.name = value_members(collection).at[index].name;
    return hand_down(arena, value_child(collection, index), collection, step);
}

const struct value *access_key(struct arena *arena, const struct value *collection, size_t index)
{
    if (collection->kind == VALUE_SET)
        return access_child(arena, collection, index);
    const struct value *key = value_is_mapping(collection)
                                  ? value_string(arena, value_members(collection).at[index].name)
                                  : value_integer(arena, (int64_t)index);
    return value_inherit(arena, key, collection);
}

const struct value *access_wrap(struct arena *arena, const struct value *value)
{
    return value_sequence(arena, VALUE_TUPLE, NULL, arena_copy(arena, &value, sizeof value), 1);
}

const struct value *access_lone_block_as_list(struct arena *arena, const struct value *block)
{
    struct value *item = value_copy(arena, block);

    item->traits &= (uint8_t) ~(TRAIT_LONE_BLOCK | TRAIT_MAYBE_MAP);
    return access_wrap(arena, item);
}

const struct value *access_as_rules_iterate(struct arena *arena, const struct value *value)
{
    if (value->kind == VALUE_NULL)
        return value_inherit(arena, &value_empty_tuple, value);
    return value->traits & TRAIT_LONE_BLOCK ? access_lone_block_as_list(arena, value) : value;
}

const struct value *access_as_rules_iterate_keys(struct arena *arena, const struct value *value)
{
    return value->traits & TRAIT_MAYBE_MAP ? value : access_as_rules_iterate(arena, value);
}

const struct value *access_certain_items(struct arena *arena, const struct value *value)
{
    struct refinement known = value_refinement(value);
    const struct value *sure = known.is_mapping ? NULL : known.certain_items;

    if (value->kind != VALUE_UNKNOWN)
        return value;
    return sure ? value_inherit(arena, sure, value) : &value_empty_tuple;
}

/* Some part of `whole`, which may be any of the things that went into that. */
static const struct value *unknown_part(struct arena *arena, const struct type *type,
                                        const struct value *whole, const struct value *key)
{
    struct origin_set from = {.arena = arena};
    bool one_source = whole->place || (whole->origins && whole->origins->count == 1);

    origin_set_add(&from, whole, one_source);
    if (key)
        origin_set_add(&from, key, false);
    from.incomplete |= !value_may_hold_origins(whole);
    return value_inherit(arena, origin_set_apply(&from, value_unknown_of(arena, type)), whole);
}

/* NULL when a value of the type has no such part. */
static const struct type *type_of_part(const struct type *whole, struct step step)
{
    if (!whole || whole->kind == TYPE_ANY)
        return &type_any;
    if (whole->kind == TYPE_MAP || (whole->kind == TYPE_LIST && !step.name.ptr))
        return whole->element;
    if (whole->kind == TYPE_TUPLE && !step.name.ptr && step.index < whole->count)
        return whole->fields[step.index].type;
    const struct type_field *field =
        whole->kind == TYPE_OBJECT ? type_field(whole, step.name) : NULL;
    return field ? field->type : NULL;
}

/* NULL when the unknown is sure to have no such part. */
static const struct value *part_of_unknown(struct evaluator *evaluator, const struct value *unknown,
                                           struct step step)
{
    struct arena *arena = evaluator->arena;
    const struct value *attributes = value_refinement(unknown).attributes;
    const struct type *type = type_of_part(unknown->type, step);

    if (attributes) {
        struct str name = step.name.ptr ? step.name : str_format(arena, "%zu", step.index);
        const struct value *part = value_member(attributes, name);

        return part ? hand_down(arena, part, unknown, step) : NULL;
    }
    if (!type && evaluator->dialect == DIALECT_TERRAFORM)
        return NULL;
    if (!unknown->place)
        return unknown_part(arena, type, unknown, NULL);
    const struct value *part = value_unknown_of(arena, type);
    if (!value_is_as_at_its_place(unknown) || value_refinement(unknown).may_repeat)
        part = value_refine(arena, part, (struct refinement){.is_traced = true});
    return hand_down(arena, part, unknown, step);
}

static const struct value *no_such_attribute(struct evaluator *evaluator,
                                             const struct value *object, struct name name)
{
    if (evaluator->unheard)
        return evaluator_stop(evaluator, FAILURE_ERROR, name.span, STR("no such attribute"));
    struct members members = value_members(object);
    struct nearest search = {.wanted = name.text};

    if (!value_is_mapping(object) && object->kind != VALUE_UNKNOWN) {
        evaluator_fail(evaluator, name.span, "%s has no attribute \"%.*s\"",
                       value_kind_name(object), STR_ARG(name.text));
        if (value_is_sequence(object))
            evaluator->failure.hint = STR("read one item with [0], or all with [*]");
        return NULL;
    }
    for (size_t i = 0; i < members.count && !object->marks; i++)
        nearest_offer(&search, members.at[i].name);
    evaluator_fail(evaluator, name.span, "there is no attribute \"%.*s\"", STR_ARG(name.text));
    evaluator->failure.hint = nearest_hint(evaluator->arena, &search);
    if (!search.best.len && evaluator->host && evaluator->host->hint_for_absent)
        evaluator->failure.hint =
            evaluator->host->hint_for_absent(evaluator->arena, object, name.text);
    if (!evaluator->failure.hint.len && evaluator->dialect == DIALECT_RULES)
        evaluator->failure.hint = str_format(
            evaluator->arena, "if it may be absent, write [\"%.*s\"]", STR_ARG(name.text));
    return NULL;
}

/* What is not set is null to a rule, but a reference to it gets whatever the provider computes. So
 * does a rule, while a plan has yet to show what that is. */
static const struct value *unset_in_source(const struct evaluator *evaluator,
                                           const struct value *object)
{
    static const struct refinement left_to_provider = {.is_unset = true, .is_traced = true};
    static const struct value unset = {.refinement = &left_to_provider};

    if (evaluator->dialect != DIALECT_RULES)
        return &value_unknown;
    return object->traits & TRAIT_UNPLANNED ? &unset : &value_null;
}

/* How a part is asked for. */
struct request {
    const struct value *written; /* the collection as it was read */
    bool by_name;
    struct span span;
};

static const struct value *part_in_case(struct evaluator *evaluator, struct items operands,
                                        const void *context)
{
    enum { MOST_CANDIDATES = 64 };
    const struct request *request = context;
    const struct value *whole = operands.at[0];
    const struct value *key = operands.at[1];
    bool is_listed = whole->kind != VALUE_UNKNOWN || value_refinement(whole).certain_items;

    if (whole->kind != VALUE_UNKNOWN ? key->kind != VALUE_UNKNOWN && !is_unsettled_set(whole)
                                     : !is_listed) {
        if (whole->kind == VALUE_UNKNOWN && (!whole->place || key->kind == VALUE_UNKNOWN ||
                                             whole->place == request->written->place))
            return NULL;
        return request->by_name
                   ? access_attribute(evaluator, whole, (struct name){key->string, request->span})
                   : access_index(evaluator, whole, key, request->span);
    }
    if (value_is_lazy(whole) || value_count(whole) > MOST_CANDIDATES)
        return NULL;
    struct contents contents = contents_of(evaluator, whole);
    if (request->by_name && !contents.is_mapping)
        return NULL;
    return contents_find(evaluator, &contents, key,
                         evaluator->dialect == DIALECT_RULES ? &value_null : NULL);
}

/* `plain` is the unknown part of a collection, of which it or the key is unknown. */
static const struct value *improve_part(struct evaluator *evaluator, const struct value *plain,
                                        const struct value *key, struct request request)
{
    if (plain->kind != VALUE_UNKNOWN || value_refinement(request.written).attributes)
        return plain;
    const struct value *whole = partial_resolve(evaluator, request.written);
    /* Terraform fails at apply if there is no such part, and `try` must hear of that. */
    if (evaluator->dialect == DIALECT_TERRAFORM)
        evaluator->postponed |= whole->kind == VALUE_UNKNOWN || key->kind == VALUE_UNKNOWN;
    const struct value *better =
        partial_by_cases(evaluator, OPERANDS(whole, key), part_in_case, &request);
    if (!better && whole != request.written)
        evaluator->postponed |= evaluator->dialect == DIALECT_TERRAFORM;
    const struct value *part = partial_improve(evaluator, plain, better);
    return part->kind != VALUE_UNKNOWN && plain->place && !part->place && !part->origins
               ? value_at(evaluator->arena, part, plain->place)
               : part;
}

const struct value *access_attribute(struct evaluator *evaluator, const struct value *object,
                                     struct name name)
{
    struct step step = {.name = name.text};

    if (object->kind == VALUE_UNKNOWN) {
        const struct value *part = part_of_unknown(evaluator, object, step);

        return part ? improve_part(evaluator, part, value_string(evaluator->arena, name.text),
                                   (struct request){object, true, name.span})
                    : no_such_attribute(evaluator, object, name);
    }
    const struct value *member = value_member(object, name.text);
    if (!member && object->traits & TRAIT_OPEN)
        member = unset_in_source(evaluator, object);
    else if (object->kind == VALUE_NULL && evaluator->dialect == DIALECT_RULES)
        member = &value_null;
    return member ? hand_down(evaluator->arena, member, object, step)
                  : no_such_attribute(evaluator, object, name);
}

static bool is_indexed_by_position(const struct value *collection, const struct value *key)
{
    const struct type *type = collection->type;

    if (collection->kind != VALUE_UNKNOWN)
        return value_is_sequence(collection);
    if (!type || type->kind == TYPE_ANY)
        return key->kind == VALUE_NUMBER;
    return type->kind == TYPE_LIST || type->kind == TYPE_TUPLE;
}

/* False when the key is of the wrong kind. A position that no item can have becomes SIZE_MAX. */
static bool step_for_key(struct arena *arena, const struct value *collection,
                         const struct value *key, struct step *step)
{
    bool by_position = is_indexed_by_position(collection, key);
    struct str problem;
    int64_t position;

    key = convert(arena, key, by_position ? &type_number : &type_string, &problem);
    if (!key || key->kind == VALUE_NULL)
        return false;
    if (!by_position)
        *step = (struct step){.name = key->string};
    else if (number_to_int64(key->number, &position) && position >= 0)
        *step = (struct step){.index = (size_t)position};
    else
        *step = (struct step){.index = SIZE_MAX};
    return true;
}

static const struct value *find_part(struct evaluator *evaluator, const struct value *collection,
                                     struct step step)
{
    if (collection->kind == VALUE_UNKNOWN)
        return part_of_unknown(evaluator, collection, step);
    const struct value *part =
        step.name.ptr ? value_member(collection, step.name) : value_child(collection, step.index);
    if (!part && (evaluator->dialect == DIALECT_RULES || collection->traits & TRAIT_OPEN))
        part = unset_in_source(evaluator, collection);
    return part ? hand_down(evaluator->arena, part, collection, step) : NULL;
}

const struct value *access_index(struct evaluator *evaluator, const struct value *collection,
                                 const struct value *key, struct span span)
{
    struct arena *arena = evaluator->arena;
    bool in_rules = evaluator->dialect == DIALECT_RULES;
    struct step step;

    if (in_rules && (collection->kind == VALUE_NULL || key->kind == VALUE_NULL))
        return value_inherit(arena, collection->kind == VALUE_NULL ? collection : key, key);
    if (in_rules && collection->traits & TRAIT_LONE_BLOCK && key->kind == VALUE_NUMBER)
        collection = access_lone_block_as_list(arena, collection);
    if (collection->kind != VALUE_UNKNOWN &&
        (!value_is_collection(collection) || (collection->kind == VALUE_SET && !in_rules)))
        return evaluator_fail(evaluator, span, "%s cannot be indexed", value_kind_name(collection));
    if (key->kind == VALUE_UNKNOWN || is_unsettled_set(collection)) {
        const struct type *type = collection->kind == VALUE_UNKNOWN ? NULL : collection->type;

        return improve_part(evaluator,
                            value_inherit(arena, unknown_part(arena, type, collection, key), key),
                            key, (struct request){collection, .span = span});
    }
    if (!step_for_key(arena, collection, key, &step))
        return evaluator_fail(evaluator, span, "%s cannot be indexed by %s",
                              value_kind_name(collection), value_kind_name(key));

    step.is_secret = key->marks;
    const struct value *part = find_part(evaluator, collection, step);
    if (!part)
        return evaluator_fail(evaluator, span, "the collection has no element %s",
                              show_text(arena, value_inherit(arena, key, collection)).ptr);
    part = value_inherit(arena, part, key);
    return collection->kind == VALUE_UNKNOWN
               ? improve_part(evaluator, part, key, (struct request){collection, .span = span})
               : part;
}
