/* The one kind of value that source, plans, state and rules share.
 *
 * Values are immutable and live in arenas; a collection borrows its children. Besides its
 * content a value carries:
 *
 *  - marks, which keep it out of every output (core/show.h);
 *  - its place, the attribute of an instance that it was read from, or else its origins, the
 *    places that it was computed from (core/origin.h).
 *
 * The accessors here return children as they are stored. A mark on a collection covers all that
 * is in it, so whoever takes a child out must hand the mark on, with `value_inherit`.
 *
 * An object may be lazy: it decodes or evaluates a member when that is first read. Reading one
 * fills caches, so values belong to one thread, except for scalars. */
#ifndef CORE_VALUE_H
#define CORE_VALUE_H

#include "core/number.h"
#include "core/truth.h"
#include "core/type.h"

/* Unknown is zero, so a value that nobody set proves nothing. */
enum value_kind {
    VALUE_UNKNOWN,
    VALUE_NULL,
    VALUE_BOOL,
    VALUE_NUMBER,
    VALUE_STRING,
    VALUE_LIST,
    VALUE_SET,
    VALUE_TUPLE,
    VALUE_MAP,
    VALUE_OBJECT,
};

enum {
    /* Terraform calls it sensitive. Rules can see this mark, and `nonsensitive` lifts it. */
    MARK_SENSITIVE = 1,
    /* It may be a secret: a copy of one, a value under a secret-like name, or a string from a part
     * of an input whose marks are incomplete. It changes what is shown and nothing else. */
    MARK_HIDDEN = 2,
    MARKS = MARK_SENSITIVE | MARK_HIDDEN,
    /* Beside the marks in what `value_holds` returns. */
    HOLDS_UNKNOWN = 4,
};

/* How rules read a value that stands for source, where no schema tells its shape. */
enum {
    TRAIT_OPEN = 1,       /* `.name` of an absent member is null, not an error */
    TRAIT_LONE_BLOCK = 2, /* it also answers as a sequence that holds just itself */
    TRAIT_MAYBE_MAP = 4,  /* a lone block by JSON syntax, which writes a map in the same way */
    /* An open block that a plan leaves unknown: the provider has yet to fill in what is absent. */
    TRAIT_UNPLANNED = 8,
    /* An unknown that an argument was set to. Its place is what the argument refers to. */
    TRAIT_GIVEN = 16,
};

/* The texts that match one regular expression as a whole, and do not match another. */
struct text_form {
    struct str pattern;
    struct str except; /* ignores case; may be empty */
    bool is_ascii;     /* whatever the pattern would also take */
};

enum encoding {
    ENCODING_JSON,
    ENCODING_YAML,
    ENCODING_BASE64,
    ENCODING_GZIP,   /* and then base64 */
    ENCODING_JOINED, /* `join`, of the pair [separator, list] */
};

enum { REFINEMENT_PARTS = 6 };

/* What is known about an unknown. Each field may be left zero, which claims nothing.
 * eval/partial/ makes these and reasons with them. */
struct refinement {
    bool not_null;
    bool is_unset;    /* it is an argument that the configuration leaves to the provider */
    bool is_traced;   /* its place has nothing more to tell */
    bool is_flat;     /* no piece has pieces of its own, or more to tell */
    bool is_mapping;  /* each of its items is a pair [key, value] */
    bool is_counted;  /* Terraform too knows that it holds just its certain items */
    bool may_repeat;  /* two of its certain items may turn out to be one, as in a set */
    uint8_t encoding; /* enum encoding */
    /* An object that answers for its attributes, and for indexes under their decimal names. A
     * reference to a resource is such an unknown: nothing tells all the attributes it has. */
    const struct value *attributes;
    /* The unknown string has this form, as an id that a provider allocates does. */
    const struct text_form *form;
    /* The unknown number is at least this, when it is above zero. */
    int64_t at_least;
    union {
        struct {
            /* The unknown string encodes this partly known value. */
            const struct value *encoded;
            /* The unknown string is the items of this tuple, one after another. */
            const struct value *pieces;
            /* It is one of the items of this tuple. With one item, it will be that. */
            const struct value *alternatives;
            /* The unknown collection holds at least the items of this tuple, in any order. */
            const struct value *certain_items;
            /* Each other item of it is one of these, any number of times. */
            const struct value *possible_items;
            /* Should the rest of this description turn out null, it is this instead. */
            const struct value *if_null;
        };
        /* The same, for code that must visit every value in it. */
        const struct value *parts[REFINEMENT_PARTS];
    };
    struct weight {
        uint32_t bytes;
        uint32_t depth;
    } weight; /* of the parts; `value_refine` sets it */
};

struct member {
    struct str name;
    const struct value *value;
};

struct value {
    uint8_t kind; /* enum value_kind */
    uint8_t marks;
    uint8_t traits;
    /* Of a null or an unknown, its type; of a list, set or map, the type of its elements.
     * NULL means any. */
    const struct type *type;
    const struct place *place;
    const struct origins *origins; /* only without a place */
    union {
        bool boolean;
        struct number number;
        struct str string; /* UTF-8 */
        struct collection *collection;
        const struct refinement *refinement; /* of an unknown; may be NULL */
    };
};

struct value_list LIST(const struct value *);
struct member_list LIST(struct member);

/* Views of what a collection holds. */
struct items {
    const struct value *const *at;
    size_t count;
};

struct members {
    const struct member *at; /* sorted by name */
    size_t count;
};

/* Neither call can fail. A reader that meets bad input records an error for the whole input and
 * answers with an unknown. Results must live as long as the object, so neither may allocate from
 * its caller's arena. */
struct lazy_object {
    /* NULL when there is no such member. Called for each read: cache what is costly. */
    const struct value *(*member)(void *state, struct str name);
    /* Adds every name, in any order. Called at most once. */
    void (*names)(void *state, struct arena *arena, struct str_list *names);
};

extern const struct value value_null, value_true, value_false, value_unknown;
extern const struct value value_empty_tuple, value_empty_object;

static inline const struct value *value_bool(bool fact)
{
    return fact ? &value_true : &value_false;
}

const struct value *value_number(struct arena *arena, struct number number);
const struct value *value_integer(struct arena *arena, int64_t integer);

/* Borrows the text, which is in normalization form C already (see `text_normalize`). */
const struct value *value_string(struct arena *arena, struct str text);

const struct value *value_null_of(struct arena *arena, const struct type *type);
const struct value *value_unknown_of(struct arena *arena, const struct type *type);

/* A copy of an unknown, of which this much is known. Parts that are too large or too deep to walk
 * are forgotten, which costs answers and never makes one wrong. */
const struct value *value_refine(struct arena *arena, const struct value *unknown,
                                 struct refinement refinement);

/* Both take over the array. `element` is NULL for a tuple and an object. The items of a set must
 * be distinct and in order already (see core/set.h). Of members with one name the last wins. */
const struct value *value_sequence(struct arena *arena, enum value_kind kind,
                                   const struct type *element, const struct value *const *items,
                                   size_t count);
const struct value *value_mapping(struct arena *arena, enum value_kind kind,
                                  const struct type *element, struct member *members, size_t count);

const struct value *value_tuple(struct arena *arena, const struct value_list *items);
const struct value *value_object(struct arena *arena, const struct member_list *members);

/* A list of strings, and an object from members that are copied. */
const struct value *value_strings(struct arena *arena, const struct str_list *texts);
const struct value *value_record(struct arena *arena, const struct member *members, size_t count);

/* Not const, so that the reader can give it marks, traits and a place. */
struct value *value_lazy_object(struct arena *arena, const struct lazy_object *reader, void *state);

bool value_is_lazy(const struct value *value);

/* The state of a lazy object that `reader` serves; NULL for any other value. */
void *value_lazy_state(const struct value *value, const struct lazy_object *reader);

/* A shallow copy whose marks, traits, place and origins the caller may set. */
static inline struct value *value_copy(struct arena *arena, const struct value *value)
{
    struct value *copy = arena_bytes(arena, sizeof *copy);

    *copy = *value;
    return copy;
}

/* A copy of the value with other children, one for each of its own and under the same names.
 * It takes over the array. A value that is no collection is only copied. */
struct value *value_with_children(struct arena *arena, const struct value *value,
                                  enum value_kind kind, const struct type *element,
                                  const struct value *const *children);

/* A plain tuple or object, without marks or a place, of what `change` makes of each child. */
const struct value *value_rebuild(struct arena *arena, const struct value *collection,
                                  const struct value *(*change)(struct arena *,
                                                                const struct value *));

static inline const struct value *value_mark(struct arena *arena, const struct value *value,
                                             unsigned marks)
{
    marks &= MARKS;
    if ((value->marks & marks) == marks)
        return value;
    struct value *marked = value_copy(arena, value);
    marked->marks |= (uint8_t)marks;
    return marked;
}

/* `child` as it is when taken out of `parent`. */
static inline const struct value *value_inherit(struct arena *arena, const struct value *child,
                                                const struct value *parent)
{
    return parent->marks ? value_mark(arena, child, parent->marks) : child;
}

static inline bool value_is_sequence(const struct value *value)
{
    return value->kind >= VALUE_LIST && value->kind <= VALUE_TUPLE;
}

static inline bool value_is_mapping(const struct value *value)
{
    return value->kind >= VALUE_MAP;
}

static inline bool value_is_collection(const struct value *value)
{
    return value->kind >= VALUE_LIST;
}

/* What is known about an unknown; nothing for any other value. */
static inline struct refinement value_refinement(const struct value *value)
{
    return value->kind == VALUE_UNKNOWN && value->refinement ? *value->refinement
                                                             : (struct refinement){0};
}

/* Whether it is an unknown of whose content something is known, besides that it is not null. */
bool value_is_described(const struct value *value);

/* False for an unknown that has kept its place although it may differ from what is there, as by a
 * default. */
static inline bool value_is_as_at_its_place(const struct value *unknown)
{
    const struct refinement *known = unknown->refinement;

    return !known || known->is_unset || !(known->if_null || known->is_traced);
}

/* Whether it is anything but null, or an unknown that cannot be null. */
bool value_is_not_null(const struct value *value);

/* Empty for a value that is no sequence, or no mapping. */
struct items value_items(const struct value *value);
struct members value_members(const struct value *value);

/* The number of items or members. */
size_t value_count(const struct value *value);

/* An item, or the value of a member, by position. */
const struct value *value_child(const struct value *value, size_t index);

/* Starts fetching from memory what a loop that is at `index` will read in its next turns. */
void value_prefetch(const struct value *sequence, size_t index);

/* NULL when it is absent or the value is no mapping. */
const struct value *value_member(const struct value *value, struct str name);

/* The member's text when it is a string, whatever its marks; otherwise empty. */
struct str value_member_text(const struct value *value, struct str name);

/* The marks on the value and on all below it, with HOLDS_UNKNOWN if any of that is unknown.
 * It reads a lazy object whole; after that, and for all others, it takes constant time. */
unsigned value_holds(const struct value *value);

static inline bool value_is_wholly_known(const struct value *value)
{
    return !(value_holds(value) & HOLDS_UNKNOWN);
}

/* False when nothing in the value has a place, has origins or is unknown. Takes constant time. */
bool value_may_hold_origins(const struct value *value);

/* What it counts for LIMIT_VALUE_BYTES, in constant time: a bound on the work of walking it. */
size_t value_bytes(const struct value *value);

/* Whether it is past LIMIT_VALUE_BYTES or LIMIT_NESTING. Lazy objects count as small, since their
 * input has limits of its own. */
bool value_is_oversized(const struct value *value);

const struct type *value_type(struct arena *arena, const struct value *value);

/* For messages: "a string", "null", "an object". */
const char *value_kind_name(const struct value *value);

/* Room for one cache that lives and dies with a collection, and the arena to build it in.
 * NULL for the shared empty collections. */
void **value_cache(const struct value *collection, struct arena **home);

#endif
