/* Reads the condition that a rule gives to `witness`. docs/reference/witness.md gives its form.
 *
 * A condition that holds unknowns is read twice: once as wide as they could make it, which proves
 * that there is no witness, and once as narrow, which proves that there is one. */
#ifndef EVAL_WITNESS_CONDITION_H
#define EVAL_WITNESS_CONDITION_H

#include "eval/function.h"
#include "eval/witness/search.h"

struct condition_reader {
    struct call *call;
    struct arena *arena; /* for the condition and its fields */
    bool widens;
    struct table fields_by_name;
    struct field_list fields;
};

/* NULL after failing the call. */
struct condition *condition_read(struct condition_reader *reader, const struct value *value);

#endif
