/* The linter's type of an expression. A shape is a union of variants, such as "null, or the string
 * "tcp", or the `protocol` attribute of these resource types".
 *
 * Shapes are immutable and live in the arena. One that grows too large becomes `shape_any`, about
 * which lint never complains. So walks over shapes are bounded, and nothing here fails. */
#ifndef CHECKER_LINT_SHAPE_H
#define CHECKER_LINT_SHAPE_H

#include "checker/lint/selection.h"
#include "parser/expr.h"

enum form {
    FORM_ANY,
    FORM_NULL,
    FORM_BOOL,
    FORM_NUMBER,
    FORM_STRING, /* with a selection, the name of an instance's type */
    FORM_SEQUENCE,
    FORM_MAP,       /* with a selection, the arguments of a block */
    FORM_RECORD,    /* with a selection, an instance or its block */
    FORM_ATTRIBUTE, /* an instance's values or a part of them, as the selection's nodes describe */
};

struct shape_field {
    struct name name;
    const struct shape *shape;
};

struct shape_fields LIST(struct shape_field);

struct variant {
    enum form form;
    const struct value *literal; /* of a scalar that is written out */
    struct span span;            /* of that literal */
    /* What messages call a record or a string of the language's own, or an attribute's path. */
    struct str noun;
    const struct str_list *words; /* all that such a string can be, if that is known */
    const struct shape *item;     /* of a sequence or a map */
    bool is_exact;                /* the sequence holds every literal of `item`, and nothing else */
    const struct shape *keys_of;  /* the sequence is `keys` of this */
    struct shape_fields fields;
    struct type_selection selection;
    bool is_partial; /* the attribute is null in types that lack it, and so tells them apart */
};

/* Without variants it is a value that never comes, such as an item of `[]`. */
struct shape {
    const struct variant *items;
    size_t count;
    size_t size; /* the variants in it, at any depth */
    /* What holds where it is true, and where it is false, as a condition. */
    const struct premise *if_true;
    const struct premise *if_false;
};

struct variants LIST(struct variant);

/* The kinds of value that a shape allows, as bits. */
enum {
    MAY_BE_NULL = 1,
    MAY_BE_BOOL = 2,
    MAY_BE_NUMBER = 4,
    MAY_BE_STRING = 8,
    MAY_BE_SEQUENCE = 16,
    MAY_BE_MAPPING = 32,
    MAY_BE_SCALAR = MAY_BE_BOOL | MAY_BE_NUMBER | MAY_BE_STRING,
    MAY_BE_COLLECTION = MAY_BE_SEQUENCE | MAY_BE_MAPPING,
    MAY_BE_ANYTHING = MAY_BE_NULL | MAY_BE_SCALAR | MAY_BE_COLLECTION,
};

extern const struct shape shape_any, shape_nothing, shape_null;
extern const struct shape shape_bool, shape_number, shape_string;

void variants_add(struct arena *arena, struct variants *variants, const struct shape *shape);
const struct shape *shape_of_variants(struct arena *arena, const struct variants *variants);
const struct shape *shape_of(struct arena *arena, struct variant variant);

const struct shape *shape_of_literal(struct arena *arena, const struct value *literal,
                                     struct span span);
const struct shape *shape_of_name(struct arena *arena, struct name name);
const struct shape *shape_of_type(struct arena *arena, const struct type *type);
const struct shape *shape_sequence(struct arena *arena, const struct shape *item);
const struct shape *shape_map(struct arena *arena, const struct shape *item);
const struct shape *shape_condition(struct arena *arena, const struct premise *if_true,
                                    const struct premise *if_false);
const struct shape *shape_either(struct arena *arena, const struct shape *a, const struct shape *b);

/* Without the types that the premise rules out. */
const struct shape *shape_narrow(struct arena *arena, const struct shape *shape,
                                 const struct premise *premise);

/* One item of a collection of these, whose instances are subjects of their own. */
const struct shape *shape_renew(struct arena *arena, const struct shape *shape, bool doubted);

/* What a parameter with this default may be set to. */
const struct shape *shape_loosen(struct arena *arena, const struct shape *shape);

unsigned kinds_of_type(enum type_kind kind);
unsigned variant_kinds(const struct variant *variant);
unsigned shape_kinds(const struct shape *shape);

/* For messages: "a string or a list". */
struct str kinds_name(struct arena *arena, unsigned kinds);

/* The string that a variant spells out; its span is nowhere for any other variant. */
struct name variant_word(const struct variant *variant);

/* NULL unless the shape is one literal. */
const struct value *shape_literal(const struct shape *shape);

/* What holds where the value is not null. */
const struct premise *shape_if_set(struct arena *arena, const struct shape *shape);

#endif
