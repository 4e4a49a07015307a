/* The two meanings of `==`. In Terraform `1 == "1"` and `["a"] == tolist(["a"])` are false, because
 * the types differ. In rules both are true, because the same attribute has different types in
 * source and in a plan.
 *
 * The answer is unknown where it depends on an unknown. Marks are ignored, so the caller must put
 * them on the result. */
#ifndef EVAL_EQUALITY_H
#define EVAL_EQUALITY_H

#include "core/value.h"

/* Terraform's: the types must be the same too. */
enum truth equal_in_terraform(struct arena *arena, const struct value *a, const struct value *b);

/* That of rules: sequences are alike, mappings are alike, and a bool or number equals its
 * canonical spelling. Two unknowns read at the same place are equal. */
enum truth equal_in_content(struct arena *arena, const struct value *a, const struct value *b);

/* The text by which a bool, a number or a string is compared in content. */
struct str scalar_spelling(struct arena *arena, const struct value *scalar);

/* Below this many items, a scan is as quick as building an index. */
enum { SHORTEST_INDEXED = 16 };

/* Whether any item is equal in content to `wanted`. A long sequence is indexed on first use. */
enum truth sequence_contains(struct arena *arena, const struct value *sequence,
                             const struct value *wanted);

/* Whether it is long and holds only strings, among which both meanings of `==` agree. */
bool sequence_is_many_strings(const struct value *sequence);

/* Whether it is a set with unknowns, which may turn out to be the same, and may sort anywhere. */
bool is_unsettled_set(const struct value *value);

#endif
