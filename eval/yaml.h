/* YAML text to values, as Terraform's `yamldecode` reads it.
 *
 * That is YAML 1.1's bools (`y`, `off`), 1.2's numbers, timestamps as RFC 3339 strings, anchors and
 * `<<`. Keys become strings, and of a repeated key the last counts. Results live in the arena and
 * borrow nothing from the text. */
#ifndef EVAL_YAML_H
#define EVAL_YAML_H

#include "core/span.h"
#include "core/value.h"

struct yaml_error {
    struct position position;
    const char *cause; /* never quotes the text */
    bool is_limit;     /* it nests past LIMIT_NESTING, or aliases take it past LIMIT_VALUE_BYTES */
    bool is_empty;     /* it holds only space and comments */
    bool merges_list;  /* no error, but only OpenTofu reads a `<<` with a list of mappings */
};

/* Sequences become tuples and mappings objects. NULL unless the text is exactly one document. */
const struct value *yaml_decode(struct arena *arena, struct str text, struct yaml_error *error);

#endif
