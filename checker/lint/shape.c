#include "checker/lint/shape.h"

/* Room for a table of a thousand names, and a bound on the depth of recursion. */
enum { LARGEST_SHAPE = 4096 };

#define PLAIN(kind)                                                             \
    {                                                                           \
        .items = &(const struct variant){.form = (kind)}, .count = 1, .size = 1 \
    }

const struct shape shape_nothing = {0};
const struct shape shape_any = PLAIN(FORM_ANY);
const struct shape shape_null = PLAIN(FORM_NULL);
const struct shape shape_bool = PLAIN(FORM_BOOL);
const struct shape shape_number = PLAIN(FORM_NUMBER);
const struct shape shape_string = PLAIN(FORM_STRING);

static bool is_plain(const struct variant *variant)
{
    return variant->form <= FORM_STRING && !variant->literal && !variant->noun.len;
}

static bool has_plain(const struct variants *variants, enum form form)
{
    for (size_t i = 0; i < variants->count; i++)
        if (variants->items[i].form == form && is_plain(&variants->items[i]))
            return true;
    return false;
}

void variants_add(struct arena *arena, struct variants *variants, const struct shape *shape)
{
    for (size_t i = 0; i < shape->count && variants->count <= LARGEST_SHAPE; i++)
        if (!is_plain(&shape->items[i]) || !has_plain(variants, shape->items[i].form))
            LIST_PUSH(arena, variants, shape->items[i]);
}

const struct shape *shape_of_variants(struct arena *arena, const struct variants *variants)
{
    struct shape shape = {variants->items, variants->count, variants->count};

    for (size_t i = 0; i < shape.count; i++) {
        const struct variant *variant = &shape.items[i];

        shape.size += variant->item ? variant->item->size : 0;
        for (size_t j = 0; j < variant->fields.count; j++)
            shape.size += variant->fields.items[j].shape->size + 1;
    }
    return shape.size > LARGEST_SHAPE ? &shape_any : arena_copy(arena, &shape, sizeof shape);
}

const struct shape *shape_of(struct arena *arena, struct variant variant)
{
    return shape_of_variants(arena,
                             &(struct variants){arena_copy(arena, &variant, sizeof variant), 1});
}

const struct shape *shape_of_literal(struct arena *arena, const struct value *literal,
                                     struct span span)
{
    static const enum form forms[] = {
        [VALUE_BOOL] = FORM_BOOL, [VALUE_NUMBER] = FORM_NUMBER, [VALUE_STRING] = FORM_STRING};

    if (literal->kind == VALUE_NULL)
        return &shape_null;
    return shape_of(
        arena, (struct variant){.form = forms[literal->kind], .literal = literal, .span = span});
}

const struct shape *shape_of_name(struct arena *arena, struct name name)
{
    return name.span.file ? shape_of_literal(arena, value_string(arena, name.text), name.span)
                          : &shape_string;
}

const struct shape *shape_of_type(struct arena *arena, const struct type *type)
{
    switch (type ? type->kind : TYPE_ANY) {
    case TYPE_BOOL:
        return &shape_bool;
    case TYPE_NUMBER:
        return &shape_number;
    case TYPE_STRING:
        return &shape_string;
    case TYPE_LIST:
    case TYPE_SET:
        return shape_sequence(arena, shape_of_type(arena, type->element));
    case TYPE_MAP:
        return shape_map(arena, shape_of_type(arena, type->element));
    default:
        return &shape_any;
    }
}

const struct shape *shape_sequence(struct arena *arena, const struct shape *item)
{
    return shape_of(arena, (struct variant){.form = FORM_SEQUENCE, .item = item});
}

const struct shape *shape_map(struct arena *arena, const struct shape *item)
{
    return shape_of(arena, (struct variant){.form = FORM_MAP, .item = item});
}

const struct shape *shape_condition(struct arena *arena, const struct premise *if_true,
                                    const struct premise *if_false)
{
    return arena_copy(arena, &(struct shape){shape_bool.items, 1, 1, if_true, if_false},
                      sizeof shape_bool);
}

const struct shape *shape_either(struct arena *arena, const struct shape *a, const struct shape *b)
{
    struct variants both = {0};

    if (!a->count || !b->count)
        return a->count ? a : b;
    variants_add(arena, &both, a);
    variants_add(arena, &both, b);
    return shape_of_variants(arena, &both);
}

/* A copy, and its variants for the caller to change. */
static struct shape *copy_shape(struct arena *arena, const struct shape *shape,
                                struct variant **variants)
{
    struct shape *copy = arena_copy(arena, shape, sizeof *shape);

    copy->items = *variants = NEW_ARRAY(arena, struct variant, shape->count + 1);
    for (size_t i = 0; i < shape->count; i++)
        (*variants)[i] = shape->items[i];
    return copy;
}

const struct shape *shape_narrow(struct arena *arena, const struct shape *shape,
                                 const struct premise *premise)
{
    struct variant *variants = NULL;

    for (size_t i = 0; premise && i < shape->count; i++) {
        struct type_selection kept = selection_narrow(arena, shape->items[i].selection, premise);

        if (kept.count == shape->items[i].selection.count)
            continue;
        if (!variants)
            shape = copy_shape(arena, shape, &variants);
        variants[i].selection = kept;
    }
    return shape;
}

const struct shape *shape_renew(struct arena *arena, const struct shape *shape, bool doubted)
{
    struct variant *variants;
    struct shape *copy = copy_shape(arena, shape, &variants);

    copy->if_true = copy->if_false = NULL;
    for (struct variant *each = variants; each < variants + shape->count; each++) {
        struct lint_subject *subject = each->selection.subject;
        struct shape_fields fields = each->fields;

        if (subject) {
            each->selection.subject = arena_copy(arena, subject, sizeof *subject);
            /* A part is cut off from the instance whose type the rule may go on to test. */
            each->selection.subject->doubted |= doubted || each->form != FORM_RECORD;
        } else if (fields.count && !each->noun.len) {
            each->fields = (struct shape_fields){0};
            for (size_t i = 0; i < fields.count; i++)
                LIST_PUSH(arena, &each->fields,
                          (struct shape_field){fields.items[i].name,
                                               shape_renew(arena, fields.items[i].shape, true)});
        }
    }
    return copy;
}

const struct shape *shape_loosen(struct arena *arena, const struct shape *shape)
{
    struct variants loose = {0};

    for (size_t i = 0; i < shape->count; i++) {
        struct variant variant = shape->items[i];

        if (variant.form == FORM_SEQUENCE) {
            variant.item = shape_either(arena, variant.item, &shape_any);
            variant.is_exact = false;
        }
        LIST_PUSH(arena, &loose, variant);
        if (variant.literal)
            LIST_PUSH(arena, &loose, (struct variant){.form = variant.form});
        else if (variant.form == FORM_RECORD)
            variants_add(arena, &loose, shape_map(arena, &shape_any));
        else if (variant.form == FORM_NULL)
            variants_add(arena, &loose, &shape_any);
    }
    return shape_of_variants(arena, &loose);
}

unsigned kinds_of_type(enum type_kind kind)
{
    static const unsigned kinds[] = {
        [TYPE_ANY] = MAY_BE_ANYTHING,   [TYPE_BOOL] = MAY_BE_BOOL,
        [TYPE_NUMBER] = MAY_BE_NUMBER,  [TYPE_STRING] = MAY_BE_STRING,
        [TYPE_LIST] = MAY_BE_SEQUENCE,  [TYPE_SET] = MAY_BE_SEQUENCE,
        [TYPE_MAP] = MAY_BE_MAPPING,    [TYPE_TUPLE] = MAY_BE_SEQUENCE,
        [TYPE_OBJECT] = MAY_BE_MAPPING,
    };

    return kinds[kind];
}

unsigned variant_kinds(const struct variant *variant)
{
    static const unsigned of_form[] = {
        [FORM_ANY] = MAY_BE_ANYTHING,  [FORM_NULL] = MAY_BE_NULL,
        [FORM_BOOL] = MAY_BE_BOOL,     [FORM_NUMBER] = MAY_BE_NUMBER,
        [FORM_STRING] = MAY_BE_STRING, [FORM_SEQUENCE] = MAY_BE_SEQUENCE,
        [FORM_MAP] = MAY_BE_MAPPING,   [FORM_RECORD] = MAY_BE_MAPPING,
    };
    unsigned kinds = MAY_BE_NULL;

    if (variant->form != FORM_ATTRIBUTE)
        return of_form[variant->form];
    for (size_t i = 0; i < variant->selection.count; i++) {
        const struct schema_node *node = variant->selection.items[i].node;

        kinds |= kinds_of_type(node ? node->kind : TYPE_ANY);
    }
    return kinds;
}

unsigned shape_kinds(const struct shape *shape)
{
    unsigned kinds = 0;

    for (size_t i = 0; i < shape->count; i++)
        kinds |= variant_kinds(&shape->items[i]);
    return kinds;
}

struct str kinds_name(struct arena *arena, unsigned kinds)
{
    static const char *const names[] = {"a bool", "a number", "a string", "a list", "an object"};
    struct str_list named = {0};

    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (kinds & (unsigned)MAY_BE_BOOL << i)
            LIST_PUSH(arena, &named, str_of(names[i]));
    return named.count ? str_join(arena, &named, STR(" or ")) : STR("null");
}

struct name variant_word(const struct variant *variant)
{
    if (variant->form != FORM_STRING || !variant->literal)
        return (struct name){0};
    return (struct name){variant->literal->string, variant->span};
}

const struct value *shape_literal(const struct shape *shape)
{
    if (shape->count != 1)
        return NULL;
    return shape->items->form == FORM_NULL ? &value_null : shape->items->literal;
}

const struct premise *shape_if_set(struct arena *arena, const struct shape *shape)
{
    struct table by_subject = {.arena = arena};
    struct LIST(const struct premise **) each = {0};
    const struct premise *all = NULL;

    for (size_t i = 0; i < shape->count; i++)
        if (shape->items[i].form != FORM_NULL && shape->items[i].form != FORM_ATTRIBUTE)
            return NULL;
    for (size_t i = 0; i < shape->count; i++) {
        struct type_selection selection = shape->items[i].selection;

        if (!selection.subject)
            continue;
        void **slot = table_slot_of(&by_subject, selection.subject);
        if (!*slot) {
            *slot = NEW(arena, const struct premise *);
            LIST_PUSH(arena, &each, *slot);
            *each.items[each.count - 1] = &premise_never;
        }
        const struct premise **so_far = *slot;
        *so_far = premise_or(arena, *so_far, premise_of(arena, selection));
    }
    for (size_t i = 0; i < each.count; i++)
        all = premise_and(arena, all, *each.items[i]);
    return each.count ? all : &premise_never;
}
