#include "eval/convert.h"

#include "core/origin.h"
#include "core/set.h"
#include "eval/access.h"

struct conversion {
    struct arena *arena;
    struct str cause;
    struct str way; /* to the part at fault, through the attributes that the constraint names */
    bool guesses;   /* the type is that of the values beside this one */
};

static const struct value *convert_value(struct conversion *job, const struct value *value,
                                         const struct type *type);

static const struct value *refuse(struct conversion *job, struct str cause)
{
    job->cause = cause;
    job->way = STR("");
    return NULL;
}

static const struct value *mismatch(struct conversion *job, const struct value *value,
                                    const struct type *type)
{
    struct arena *arena = job->arena;

    return refuse(job, str_format(arena, "%s does not convert to %s",
                                  type_name(arena, value_type(arena, value)).ptr,
                                  type_name(arena, type).ptr));
}

/* `content` with the marks, place and origins of the value that it was converted from. */
static const struct value *in_place_of(struct arena *arena, const struct value *value,
                                       const struct value *content)
{
    struct value *result = value_copy(arena, content);

    result->marks |= value->marks;
    result->place = value->place;
    result->origins = value->origins;
    return result;
}

static const struct value *convert_primitive(struct conversion *job, const struct value *value,
                                             const struct type *type)
{
    struct arena *arena = job->arena;
    const struct value *content = NULL;
    struct number number;

    if (type->kind == TYPE_STRING && value->kind == VALUE_NUMBER) {
        content = value_string(arena, number_text(arena, value->number));
    } else if (type->kind == TYPE_STRING && value->kind == VALUE_BOOL) {
        content = value_string(arena, value->boolean ? STR("true") : STR("false"));
    } else if (value->kind != VALUE_STRING) {
        return mismatch(job, value, type);
    } else if (type->kind == TYPE_NUMBER) {
        if (!number_parse(arena, value->string, &number))
            return refuse(job, STR("the string does not spell a number"));
        content = value_number(arena, number);
    } else if (str_is(value->string, "true") || str_is(value->string, "1")) {
        content = &value_true;
    } else if (str_is(value->string, "false") || str_is(value->string, "0")) {
        content = &value_false;
    } else {
        return refuse(job, STR("the string is neither \"true\" nor \"false\""));
    }
    return in_place_of(arena, value, content);
}

/* A tuple of the items in this type, or with `in_pairs` of pairs whose values are. NULL for NULL,
 * and when one does not convert. */
static const struct value *convert_items(struct conversion *job, const struct value *items,
                                         const struct type *type, bool in_pairs)
{
    const struct type_field fields[] = {{.type = &type_any}, {.type = type}};
    const struct type pair = {.kind = TYPE_TUPLE, .fields = fields, .count = COUNT_OF(fields)};
    size_t count = items ? value_count(items) : 0;
    const struct value **converted = NEW_ARRAY(job->arena, const struct value *, count);

    for (size_t i = 0; i < count; i++) {
        converted[i] = convert_value(job, value_child(items, i), in_pairs ? &pair : type);
        if (!converted[i])
            return NULL;
    }
    return items ? value_with_children(job->arena, items, VALUE_TUPLE, NULL, converted) : NULL;
}

static bool has_defaults(const struct type *type)
{
    for (size_t i = 0; i < type->count; i++)
        if (type->fields[i].fallback || has_defaults(type->fields[i].type))
            return true;
    return type->element && has_defaults(type->element);
}

/* What a place tells is converted straight to the last type, which would keep "01" from becoming
 * "1" by way of a number, and attributes that an object type drops. */
static bool forgets_a_conversion(const struct value *unknown, const struct type *type)
{
    enum type_kind given = unknown->type ? unknown->type->kind : TYPE_ANY;

    return given != type->kind &&
           (given == TYPE_NUMBER || given == TYPE_BOOL || given == TYPE_OBJECT);
}

/* What stays true of an unknown once it has this type. */
static struct refinement converted_refinement(struct conversion *job, const struct value *unknown,
                                              const struct type *type)
{
    struct refinement known = value_refinement(unknown);
    bool keeps_items = known.is_mapping ? type->kind == TYPE_MAP
                                        : type->kind == TYPE_LIST || type->kind == TYPE_SET;

    if (!type->element || type->element->kind != TYPE_ANY)
        known.attributes = NULL;
    if (type->kind != TYPE_STRING) {
        known.encoded = known.pieces = NULL;
        known.form = NULL;
    }
    if (type->kind != TYPE_NUMBER)
        known.at_least = 0;
    known.is_traced |= known.alternatives || forgets_a_conversion(unknown, type);
    known.alternatives = convert_items(job, known.alternatives, type, false);
    known.certain_items =
        keeps_items ? convert_items(job, known.certain_items, type->element, known.is_mapping)
                    : NULL;
    known.possible_items = known.certain_items ? convert_items(job, known.possible_items,
                                                               type->element, known.is_mapping)
                                               : NULL;
    known.is_mapping &= keeps_items;
    known.may_repeat |= type->kind == TYPE_SET;
    known.is_counted &= known.certain_items && !known.may_repeat;
    if (known.if_null) {
        known.if_null = convert_value(job, known.if_null, type);
        known.if_null = known.if_null ? known.if_null : &value_unknown;
    }
    /* Its place would tell of the value as it was before the defaults. */
    known.is_traced |= has_defaults(type);
    return known;
}

const struct value *convert_with_default(struct arena *arena, const struct value *unknown,
                                         const struct value *fallback)
{
    struct refinement known = value_refinement(unknown);

    if (known.not_null || fallback->kind == VALUE_NULL)
        return unknown;
    known.not_null = true;
    known.if_null = fallback;
    return value_refine(arena, unknown, known);
}

static bool has_guessed_type(const struct value *value)
{
    const struct value *alternatives = value_refinement(value).alternatives;

    return alternatives && value->type && value_count(alternatives) == 1 &&
           value_child(alternatives, 0)->kind == VALUE_UNKNOWN &&
           value_child(alternatives, 0)->type != value->type;
}

/* A null or an unknown. */
static const struct value *convert_absent(struct conversion *job, const struct value *value,
                                          const struct type *constraint)
{
    const struct type *given = value->type ? value->type : &type_any;
    const struct type *type = converted_type(job->arena, given, constraint);

    if (!type)
        return mismatch(job, value, constraint);
    bool gains_defaults = value->kind == VALUE_UNKNOWN && has_defaults(constraint);
    if (type_equal(type, given) && !gains_defaults && (job->guesses || !has_guessed_type(value)))
        return value;
    struct value *result = value_copy(job->arena, value);
    result->type = type;
    if (value->kind == VALUE_NULL)
        return result;
    /* Without a schema, an unknown of any type takes that of its neighbours, and may yet have
     * another. */
    if (job->guesses && given->kind == TYPE_ANY && type->kind != TYPE_STRING)
        return value_refine(job->arena, result,
                            (struct refinement){.not_null = value_refinement(value).not_null,
                                                .is_traced = true,
                                                .alternatives = access_wrap(job->arena, value)});
    if (!value->refinement && !gains_defaults && type->kind != TYPE_SET &&
        !forgets_a_conversion(value, type))
        return result;
    return value_refine(job->arena, result, converted_refinement(job, value, constraint));
}

static const struct value *attribute_of(struct arena *arena, const struct value *object,
                                        struct str name)
{
    const struct value *attributes = value_refinement(object).attributes;
    const struct value *member = value_member(attributes ? attributes : object, name);

    if (!member && object->traits & TRAIT_OPEN)
        return &value_unknown;
    return member && attributes ? value_inherit(arena, member, attributes) : member;
}

static const struct value *convert_attribute(struct conversion *job, const struct value *object,
                                             const struct type_field *field)
{
    struct arena *arena = job->arena;
    const struct value *given = attribute_of(arena, object, field->name);

    if (!given && !field->optional)
        return refuse(job,
                      str_format(arena, "attribute \"%.*s\" is required", STR_ARG(field->name)));
    if (!given)
        given = &value_null;
    if (given->kind == VALUE_NULL && field->fallback)
        return value_inherit(arena, field->fallback, given);
    const struct value *result = convert_value(job, given, field->type);
    if (!result) {
        job->way =
            str_format(arena, "attribute \"%.*s\": %.*s", STR_ARG(field->name), STR_ARG(job->way));
    } else if (result->kind == VALUE_UNKNOWN && field->fallback) {
        result = convert_with_default(arena, result, field->fallback);
    }
    return result;
}

static const struct value *convert_to_object(struct conversion *job, const struct value *value,
                                             const struct type *type)
{
    struct member *members = NEW_ARRAY(job->arena, struct member, type->count);
    bool fits =
        value->kind == VALUE_OBJECT && !value_is_lazy(value) && value_count(value) == type->count;

    for (size_t i = 0; i < type->count; i++) {
        members[i].name = type->fields[i].name;
        members[i].value = convert_attribute(job, value, &type->fields[i]);
        if (!members[i].value)
            return NULL;
        fits = fits && members[i].value == value_member(value, members[i].name);
    }
    if (fits)
        return value;
    return in_place_of(job->arena, value,
                       value_mapping(job->arena, VALUE_OBJECT, NULL, members, type->count));
}

static const struct value *convert_to_tuple(struct conversion *job, const struct value *value,
                                            const struct type *type)
{
    if (value->kind != VALUE_TUPLE)
        return mismatch(job, value, type);
    if (value_count(value) != type->count)
        return refuse(job, str_format(job->arena, "a tuple of %zu is required", type->count));
    const struct value **items = NEW_ARRAY(job->arena, const struct value *, type->count);

    for (size_t i = 0; i < type->count; i++) {
        items[i] = convert_value(job, value_child(value, i), type->fields[i].type);
        if (!items[i])
            return NULL;
    }
    return value_with_children(job->arena, value, VALUE_TUPLE, NULL, items);
}

bool type_has_any(const struct type *type)
{
    for (size_t i = 0; i < type->count; i++)
        if (type_has_any(type->fields[i].type))
            return true;
    return type->element ? type_has_any(type->element) : type->kind == TYPE_ANY;
}

static bool convert_each(struct conversion *job, struct value_list *children,
                         const struct type *type)
{
    for (size_t i = 0; i < children->count; i++) {
        children->items[i] = convert_value(job, children->items[i], type);
        if (!children->items[i])
            return false;
    }
    return true;
}

/* The type that the children share, which an untyped null or unknown takes on; NULL if none. */
static const struct type *shared_type(struct arena *arena, const struct value_list *children)
{
    const struct type *shared = &type_any;

    for (size_t i = 0; i < children->count; i++) {
        const struct type *type = value_type(arena, children->items[i]);

        if (shared->kind == TYPE_ANY)
            shared = type;
        else if (type->kind != TYPE_ANY && !type_equal(shared, type))
            return NULL;
    }
    return shared;
}

/* Converts the children to their common type. A tuple's items may not leave that open. */
static bool unify_children(struct conversion *job, struct value_list *children, bool strictly)
{
    const struct type *common =
        unify_values(job->arena, (struct items){children->items, children->count});

    if (common && common->kind == TYPE_ANY && strictly) {
        const struct type *shared = shared_type(job->arena, children);

        return shared && shared->kind == TYPE_ANY;
    }
    return common && convert_each(job, children, common);
}

/* Finds what `any` stands for, and gives the children that type; NULL when there is none.
 * Terraform makes a second attempt for a list or a map, but not for a set. */
static const struct type *settle_any(struct conversion *job, struct value_list *children,
                                     const struct value *value, const struct type *type)
{
    bool of_tuple = value->kind == VALUE_TUPLE;

    if (type->element->kind == TYPE_ANY && !unify_children(job, children, of_tuple))
        return NULL;
    const struct type *element = shared_type(job->arena, children);
    if (!element && (type->kind == TYPE_MAP || (type->kind == TYPE_LIST && of_tuple)) &&
        unify_children(job, children, false))
        element = shared_type(job->arena, children);
    for (size_t i = 0; element && i < children->count; i++)
        if (!value_is_collection(children->items[i]))
            children->items[i] = convert_value(job, children->items[i], element);
    return element;
}

/* Until its unknowns are known, neither the length nor the order of a set is. */
static const struct value *list_of_unsettled_set(struct arena *arena, const struct value *set,
                                                 const struct type *element,
                                                 const struct value_list *items)
{
    const struct value *list = value_unknown_of(arena, type_collection(arena, TYPE_LIST, element));
    struct origin_set from = {.arena = arena};

    origin_set_add(&from, set, true);
    list = value_refine(arena, list,
                        (struct refinement){.not_null = true,
                                            .may_repeat = true,
                                            .certain_items = value_tuple(arena, items),
                                            .possible_items = &value_empty_tuple});
    return value_mark(arena, origin_set_apply(&from, list), value_holds(set));
}

static const struct value *assemble(struct arena *arena, const struct value *value,
                                    enum value_kind kind, const struct type *element,
                                    const struct value_list *children)
{
    struct items items = {children->items, children->count};

    if (kind == VALUE_SET)
        return in_place_of(arena, value, set_new(arena, element, items));
    if (value->kind == VALUE_SET && items.count > 1 && !value_is_wholly_known(value))
        return list_of_unsettled_set(arena, value, element, children);
    return value_with_children(arena, value, kind, element, items.at);
}

static const struct value *convert_to_collection(struct conversion *job, const struct value *value,
                                                 const struct type *type, enum value_kind kind)
{
    struct arena *arena = job->arena;
    const struct type *given = value->type ? value->type : &type_any;
    struct value_list children = {0};

    if (value->kind == kind &&
        (type->element->kind == TYPE_ANY || type_equal(given, type->element)))
        return value;
    const struct type *element = converted_type(arena, given, type->element);
    if (!element)
        return mismatch(job, value, type);
    /* A set moves its items, so each takes its place along. */
    for (size_t i = 0, count = value_count(value); i < count; i++)
        LIST_PUSH(arena, &children,
                  kind == VALUE_SET ? access_child(arena, value, i) : value_child(value, i));
    if (!convert_each(job, &children, type->element))
        return NULL;
    if (children.count && type_has_any(element)) {
        struct value_list before = children;

        before.items =
            arena_copy(arena, children.items, children.count * sizeof(const struct value *));
        bool guessed = job->guesses;
        job->guesses = true;
        element = settle_any(job, &children, value, type);
        job->guesses = guessed;
        if (!element && value_is_wholly_known(value))
            return refuse(job, STR("the elements have no type in common"));
        if (!element)
            return assemble(arena, value, kind, &type_any, &before);
    }
    return assemble(arena, value, kind, element, &children);
}

static const struct value *convert_value(struct conversion *job, const struct value *value,
                                         const struct type *type)
{
    static const enum value_kind kinds[] = {
        [TYPE_BOOL] = VALUE_BOOL,   [TYPE_NUMBER] = VALUE_NUMBER, [TYPE_STRING] = VALUE_STRING,
        [TYPE_LIST] = VALUE_LIST,   [TYPE_SET] = VALUE_SET,       [TYPE_MAP] = VALUE_MAP,
        [TYPE_TUPLE] = VALUE_TUPLE, [TYPE_OBJECT] = VALUE_OBJECT,
    };
    enum value_kind kind = kinds[type->kind];

    if (type->kind == TYPE_ANY)
        return value;
    if (kind == VALUE_OBJECT && (value_is_mapping(value) || value_refinement(value).attributes))
        return convert_to_object(job, value, type);
    if (value->kind == VALUE_UNKNOWN || value->kind == VALUE_NULL)
        return convert_absent(job, value, type);
    if (kind < VALUE_LIST)
        return value->kind == kind ? value : convert_primitive(job, value, type);
    if (kind == VALUE_TUPLE)
        return convert_to_tuple(job, value, type);
    if (kind < VALUE_MAP && value->traits & TRAIT_LONE_BLOCK)
        value = access_lone_block_as_list(job->arena, value);
    if (!type->element || !value_is_collection(value) ||
        value_is_mapping(value) != (kind == VALUE_MAP))
        return mismatch(job, value, type);
    return convert_to_collection(job, value, type, kind);
}

static const struct value *convert_whole(struct conversion job, const struct value *value,
                                         const struct type *type, struct str *problem)
{
    struct arena *arena = job.arena;

    const struct value *result = convert_value(&job, value, type);

    /* A type that was inferred from a secret has that secret's keys for attributes. */
    if (!result && value_holds(value) & MARKS)
        *problem = str_format(arena, "a value that may be secret does not convert to %s",
                              type_name(arena, type).ptr);
    else if (!result)
        *problem = str_format(arena, "%.*s%.*s", STR_ARG(job.way), STR_ARG(job.cause));
    return result;
}

const struct value *convert(struct arena *arena, const struct value *value, const struct type *type,
                            struct str *problem)
{
    return convert_whole((struct conversion){.arena = arena}, value, type, problem);
}

const struct value *convert_to_common(struct arena *arena, const struct value *value,
                                      const struct type *type, struct str *problem)
{
    return convert_whole((struct conversion){.arena = arena, .guesses = true}, value, type,
                         problem);
}

const struct type *type_of_child(const struct type *whole, const struct value *value, size_t index)
{
    if (whole->element)
        return whole->element;
    return whole->count == value_count(value) ? whole->fields[index].type : &type_any;
}

/* Converts a tuple or an object as if it had the type `from`: a part that would then need no
 * conversion is left as it is. NULL when elements end up with different types. */
static const struct value *convert_as_if(struct conversion *job, const struct value *value,
                                         const struct type *from, const struct type *to)
{
    struct value_list children = {0};

    if (to->kind == TYPE_ANY || type_equal(from, to))
        return value;
    if ((value->kind != VALUE_TUPLE && value->kind != VALUE_OBJECT) || !value_count(value) ||
        from->kind == TYPE_ANY || (!to->element && to->count != value_count(value)))
        return convert_value(job, value, to);
    for (size_t i = 0; i < value_count(value); i++) {
        LIST_PUSH(job->arena, &children,
                  convert_as_if(job, value_child(value, i), type_of_child(from, value, i),
                                type_of_child(to, value, i)));
        if (!children.items[i])
            return NULL;
    }
    value = value_with_children(job->arena, value, value->kind, NULL, children.items);
    if (!to->element)
        return value;
    bool unifies = !from->element;
    if (to->kind == TYPE_MAP && to->element->kind != TYPE_ANY)
        unifies = to->element->kind > TYPE_STRING;
    if (!unifies && !shared_type(job->arena, &children))
        return NULL;
    return convert_value(job, value, type_collection(job->arena, to->kind, &type_any));
}

/* Terraform plans two steps, by way of a collection, and then takes both from the start. */
bool converts_as_arm(struct arena *arena, const struct value *taken, const struct value *other,
                     const struct type *type)
{
    bool is_list = taken->kind == VALUE_TUPLE && other->kind == VALUE_LIST;
    bool is_map = taken->kind == VALUE_OBJECT && other->kind == VALUE_MAP;

    if ((!is_list && !is_map) || !value_is_wholly_known(taken) || !value_is_wholly_known(other))
        return true;
    const struct type *halfway = converted_type(arena, value_type(arena, taken),
                                                is_list ? &type_list_of_any : &type_map_of_any);
    const struct type *steps[] = {halfway, value_type(arena, other)};
    struct conversion job = {.arena = arena};

    /* Where no such way leads, it converts in one step. */
    return !halfway || halfway->element->kind == TYPE_ANY ||
           !unify(arena, steps, COUNT_OF(steps)) ||
           (convert_value(&job, taken, halfway) && convert_as_if(&job, taken, halfway, type));
}
