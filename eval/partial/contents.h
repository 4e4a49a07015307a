/* A collection that is known in part, as the items that it is sure to hold and those that it may.
 *
 * `concat(["a"], unknown ? ["b"] : [])` certainly holds "a" and possibly "b". That is enough to say
 * that it contains "a", and does not contain "c". For a map or an object each item is a pair [key,
 * value], and the key may be unknown. Nothing here fails. */
#ifndef EVAL_PARTIAL_CONTENTS_H
#define EVAL_PARTIAL_CONTENTS_H

#include "eval/evaluator.h"

struct contents {
    struct arena *arena;
    struct value_list certain;
    struct value_list possible; /* each any number of times */
    bool is_open;               /* it may also hold anything else */
    bool is_mapping;
    bool is_set;
    bool is_unordered; /* `certain` does not tell positions */
    bool may_repeat;   /* two certain items may turn out to be one */
};

/* Of any value; what is no collection could hold anything. In rules null holds nothing. Items have
 * the marks of the collection. */
struct contents contents_of(struct evaluator *evaluator, const struct value *collection);

/* The same without asking what an unknown's place tells. */
struct contents contents_as_described(struct arena *arena, const struct value *collection);

/* Adds the item if `belongs` is true, or as a possible one if that is unknown. */
void contents_add(struct contents *contents, const struct value *item, enum truth belongs);

/* Adds all that `more` holds, as far as it is there at all. */
void contents_add_all(struct contents *contents, const struct contents *more, enum truth is_there);

/* The contents of what is one of these. */
struct contents contents_of_either(struct evaluator *evaluator, const struct contents *each,
                                   size_t count);

/* The certain items come first. */
static inline size_t contents_count(const struct contents *contents)
{
    return contents->certain.count + contents->possible.count;
}

static inline const struct value *contents_item(const struct contents *contents, size_t index)
{
    return index < contents->certain.count
               ? contents->certain.items[index]
               : contents->possible.items[index - contents->certain.count];
}

static inline enum truth contents_has_item(const struct contents *contents, size_t index)
{
    return index < contents->certain.count ? TRUTH_TRUE : TRUTH_UNKNOWN;
}

/* What `for k, v` gives for an item. */
struct entry_values {
    const struct value *key;
    const struct value *value;
};

struct entry_values contents_entry(const struct contents *contents, size_t index);

/* Empty contents with the same doubts, for what is made from these item by item. */
struct contents contents_like(const struct contents *contents);

/* A tuple if the contents settle it, and otherwise as `contents_unknown`. */
const struct value *contents_value(const struct contents *contents);

/* `unknown`, described as holding these. */
const struct value *contents_unknown(const struct contents *contents, const struct value *unknown);

/* A pair for a mapping, and its two halves. */
const struct value *contents_pair(struct arena *arena, const struct value *key,
                                  const struct value *value);
const struct value *pair_key(struct arena *arena, const struct value *pair);
const struct value *pair_value(struct arena *arena, const struct value *pair);

/* The mapping that pairs make. Of two with one key the later counts, or with `groups` both do. */
const struct value *contents_mapping(struct evaluator *evaluator, const struct contents *pairs,
                                     bool groups);

/* What is at a position or under a key, which may be unknown. `absent` stands for its not being
 * there; with NULL that case is left out, as when it would be an error. */
const struct value *contents_find(struct evaluator *evaluator, const struct contents *contents,
                                  const struct value *key, const struct value *absent);

#endif
