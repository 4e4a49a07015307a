/* Builds the objects that describe source to rules, such as a block or an argument of `blocks()`.
 *
 * A record has a fixed table of fields, and computes each when it is first read. It may also have a
 * span, which is where a finding about it points. It lives in the arena that it was made in, and so
 * must whatever its fields compute. */
#ifndef INPUTS_RECORD_H
#define INPUTS_RECORD_H

#include "core/span.h"
#include "core/value.h"

struct record_field {
    const char *name;
    /* NULL means null. */
    const struct value *(*compute)(void *state);
    /* It answers to its name, but printing, comparing and walking pass it over. For what is costly,
     * repeats other members, or leads back to the record. */
    bool unlisted;
};

struct record_shape {
    const struct record_field *fields;
    size_t count;
};

const struct value *record_new(struct arena *arena, const struct record_shape *shape, void *state,
                               struct span span);

/* A record whose members are at hand. Their names are string literals. */
const struct value *record_of(struct arena *arena, const struct member *members, size_t count,
                              struct span span);

/* NULL unless the value is a record of this shape. */
void *record_state(const struct value *value, const struct record_shape *shape);

/* Nowhere for a value that is no record. */
struct span record_span(const struct value *value);

/* `{file, line, column}`, or NULL for nowhere. */
const struct value *record_location(struct arena *arena, struct span span);

/* A string, or NULL for an empty text. */
const struct value *record_text(struct arena *arena, struct str text);

#endif
