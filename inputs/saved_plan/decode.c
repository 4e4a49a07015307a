#include "inputs/saved_plan/decode.h"

#include "core/json/decode.h"
#include "core/text.h"
#include "inputs/saved_plan/refuse.h"

/* Which parts of a value are sensitive. NULL means none. */
struct mask {
    bool whole;
    struct table below; /* of masks, by name or decimal index */
};

/* What is known of a value before it is decoded. Each may be NULL. */
struct setting {
    const struct value *type; /* as JSON, such as ["list", "number"] */
    const struct mask *mask;
    const struct place *place;
};

static const struct value *decode(const struct decoder *decoder, struct packed packed,
                                  struct setting setting);

bool decode_check(struct input *input, const Wire__Value *wire, struct packed_value *value)
{
    const char *problem =
        packed_check(input->arena, wire ? message_text(wire->msgpack) : STR("\xc0"), value);

    return !problem || refuse_unfamiliar(input, "a value in it holds %s", problem);
}

static const struct value *undecodable(const struct decoder *decoder, const char *problem)
{
    if (!decoder->input->diags->errors)
        refuse_unfamiliar(decoder->input, "a value in it holds %s", problem);
    return &value_unknown;
}

static const struct mask *mask_below(const struct mask *mask, struct str name)
{
    return mask && !mask->whole ? table_get(&mask->below, name) : NULL;
}

static const struct value *type_below(const struct value *type, struct str name, size_t index)
{
    const struct value *kind = type ? value_child(type, 0) : NULL;
    const struct value *inner = kind ? value_child(type, 1) : NULL;

    if (!inner || kind->kind != VALUE_STRING)
        return NULL;
    if (str_is(kind->string, "object"))
        return value_member(inner, name);
    return str_is(kind->string, "tuple") ? value_child(inner, index) : inner;
}

static bool type_is(const struct value *type, const char *name)
{
    return type && type->kind == VALUE_STRING && str_is(type->string, name);
}

/* A number that is neither a 64-bit integer nor exactly a double is written as a string. */
static struct value decode_text(const struct decoder *decoder, struct str text,
                                const struct value *type)
{
    struct value number = {.kind = VALUE_NUMBER};

    if (type_is(type, "number"))
        return number_parse(decoder->arena, text, &number.number)
                   ? number
                   : *undecodable(decoder, "a number that is not one");
    if (text_find_invalid(text) != STR_NOT_FOUND)
        return *undecodable(decoder, "text that is not UTF-8");
    return (struct value){.kind = VALUE_STRING, .string = text};
}

static const struct value *decode_array(const struct decoder *decoder, struct packed array,
                                        struct setting setting)
{
    struct arena *arena = decoder->arena;
    const struct value **items = NEW_ARRAY(arena, const struct value *, array.count);
    bool is_masked = setting.mask && !setting.mask->whole;

    for (size_t i = 0; i < array.count; i++) {
        struct setting below = {
            type_below(setting.type, STR(""), i),
            is_masked ? mask_below(setting.mask, str_format(arena, "%zu", i)) : NULL,
            setting.place ? place_item(arena, setting.place, i) : NULL,
        };

        items[i] = decode(decoder, array.items[i], below);
    }
    return value_sequence(arena, VALUE_TUPLE, NULL, items, array.count);
}

static const struct value *decode_map(const struct decoder *decoder, struct packed map,
                                      struct setting setting)
{
    struct arena *arena = decoder->arena;
    size_t count = map.count / 2;
    struct member *members = NEW_ARRAY(arena, struct member, count);

    for (size_t i = 0; i < count; i++) {
        struct str name = packed_text(map.items[2 * i]);
        struct setting below = {
            type_below(setting.type, name, i),
            mask_below(setting.mask, name),
            setting.place ? place_member(arena, setting.place, name) : NULL,
        };

        if (decode_text(decoder, name, NULL).kind == VALUE_UNKNOWN)
            return &value_unknown;
        members[i] = (struct member){name, decode(decoder, map.items[2 * i + 1], below)};
    }
    return value_mapping(arena, VALUE_OBJECT, NULL, members, count);
}

static struct value decode_content(const struct decoder *decoder, struct packed packed,
                                   struct setting setting)
{
    static const struct refinement not_null = {.not_null = true};
    struct value number = {.kind = VALUE_NUMBER};

    switch (packed.kind) {
    case PACKED_NULL:
        return value_null;
    case PACKED_BOOL:
        return *value_bool(packed.boolean);
    case PACKED_STRING:
        return decode_text(decoder, packed_text(packed), setting.type);
    case PACKED_ARRAY:
        return *decode_array(decoder, packed, setting);
    case PACKED_MAP:
        return *decode_map(decoder, packed, setting);
    case PACKED_SIGNED:
        number.number = number_of(packed.integer);
        return number;
    case PACKED_UNSIGNED:
        number.number = number_from_uint64(decoder->arena, packed.natural);
        return number;
    case PACKED_REAL:
        number.number = number_from_double(decoder->arena, packed.real);
        return number;
    default:
        return (struct value){.refinement = packed.boolean ? &not_null : NULL};
    }
}

static const struct value *decode_typed(const struct decoder *decoder, struct packed typed,
                                        struct setting setting)
{
    struct str spelling = packed_text(typed.items[0]);
    void **known = table_slot(decoder->types, spelling);
    struct arena *arena = decoder->types->arena;
    struct json_error error;

    if (!*known) {
        const struct value *type = json_decode(arena, spelling, &error);

        if (!type)
            return undecodable(decoder, "a type that is not JSON");
        *known = value_copy(arena, type);
    }
    setting.type = *known;
    return decode(decoder, typed.items[1], setting);
}

static const struct value *decode(const struct decoder *decoder, struct packed packed,
                                  struct setting setting)
{
    if (packed.kind == PACKED_TYPED)
        return decode_typed(decoder, packed, setting);
    struct value value = decode_content(decoder, packed, setting);
    bool is_leaf = value.kind > VALUE_NULL && !value_is_collection(&value);

    /* A path that goes on past a leaf is a mark that must not get lost. */
    if (setting.mask && (setting.mask->whole || is_leaf))
        value.marks = MARK_SENSITIVE;
    value.place = setting.place;
    return value_copy(decoder->arena, &value);
}

const struct value *decode_value(const struct decoder *decoder, const Wire__Value *wire,
                                 const struct place *place)
{
    struct packed_value value;

    if (!decode_check(decoder->input, wire, &value))
        return &value_unknown;
    return decode(decoder, packed_read(decoder->arena, &value), (struct setting){.place = place});
}

static const struct value *decode_step(const struct decoder *decoder, const Wire__Step *step)
{
    if (step->key)
        return decode_value(decoder, step->key, NULL);
    struct value name = decode_text(decoder, message_text(step->attribute), NULL);
    return value_copy(decoder->arena, &name);
}

const struct value *decode_path(const struct decoder *decoder, const Wire__Path *path)
{
    struct value_list steps = {0};

    for (size_t i = 0; i < path->n_steps; i++)
        LIST_PUSH(decoder->arena, &steps, decode_step(decoder, path->steps[i]));
    return value_tuple(decoder->arena, &steps);
}

static struct mask *new_mask(struct arena *arena)
{
    return arena_copy(arena, &(struct mask){.below = {.arena = arena}}, sizeof(struct mask));
}

static void mask_path(const struct decoder *decoder, struct mask *mask, const Wire__Path *path)
{
    for (size_t i = 0; i < path->n_steps; i++) {
        const struct value *step = decode_step(decoder, path->steps[i]);

        /* An item of a set is its own key, and marks the whole set. */
        if (step->kind != VALUE_STRING && step->kind != VALUE_NUMBER)
            break;
        void **below = table_slot(&mask->below, step->kind == VALUE_STRING
                                                    ? step->string
                                                    : number_text(decoder->arena, step->number));
        if (!*below)
            *below = new_mask(decoder->arena);
        mask = *below;
    }
    mask->whole = true;
}

static const struct mask *mask_of(const struct decoder *decoder, struct change_side *side)
{
    if (!side->mask && side->sensitive_count) {
        struct decoder lasting = {decoder->input, decoder->input->arena, decoder->types};
        struct mask *mask = new_mask(lasting.arena);

        for (size_t i = 0; i < side->sensitive_count; i++)
            mask_path(&lasting, mask, side->sensitive[i]);
        side->mask = mask;
    }
    return side->mask;
}

const struct value *decode_side(const struct decoder *decoder, struct change_side *side,
                                const struct place *place)
{
    return decode(decoder, packed_read(decoder->arena, &side->value),
                  (struct setting){.mask = mask_of(decoder, side), .place = place});
}

static const struct mask *attribute_mask(const struct decoder *decoder, struct change_side *side,
                                         size_t index)
{
    const struct mask *mask = mask_of(decoder, side);

    return mask && mask->whole ? mask : mask_below(mask, packed_key_name(&side->value, index));
}

const struct value *decode_attribute(const struct decoder *decoder, struct change_side *side,
                                     size_t index, const struct place *place)
{
    return decode(decoder, packed_read_member(decoder->arena, &side->value, index),
                  (struct setting){.mask = attribute_mask(decoder, side, index), .place = place});
}

bool decode_is_masked(const struct decoder *decoder, struct change_side *side, size_t index)
{
    return attribute_mask(decoder, side, index);
}
