/* Helpers for the functions that take and make strings. One that returns NULL or false has failed
 * the call. */
#ifndef EVAL_FUNCTIONS_TEXTUAL_H
#define EVAL_FUNCTIONS_TEXTUAL_H

#include "core/buffer.h"
#include "eval/function.h"

/* clang-format off */
#define TEXT(name) {(name), &type_string, 0}
#define NUMBER(name) {(name), &type_number, 0}
/* clang-format on */

/* Adds text to a result, unless that takes it past the limit on a value. */
bool call_append(struct call *call, struct buffer *out, struct str text);

/* A string result from bytes, which fails the call unless they are UTF-8. */
const struct value *call_checked_string(struct call *call, struct str bytes);

/* For functions that Terraform lets make a string of any bytes: unknown unless they are UTF-8. */
const struct value *call_string_or_unknown(struct call *call, struct str bytes);

/* A string result that spells the bytes in base64. */
const struct value *call_base64(struct call *call, struct str bytes);

/* Fails the call unless the string argument at `index` is base64, which may have line endings. */
bool call_base64_argument(struct call *call, size_t index, struct str *bytes);

/* Go's reading of base64, which passes over line endings. */
bool base64_decode_loosely(struct arena *arena, struct str text, struct str *bytes);

/* A result that no reading of the source can tell. It comes from a place named like `uuid()`. */
const struct value *call_unknowable(struct call *call);

#endif
