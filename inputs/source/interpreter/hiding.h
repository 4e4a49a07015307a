/* Prepares a value from source for rules: gives each part its place, and hides what a secret-like
 * name holds (inputs/secrets/names.h). Nothing here fails. */
#ifndef INPUTS_SOURCE_INTERPRETER_HIDING_H
#define INPUTS_SOURCE_INTERPRETER_HIDING_H

#include "inputs/secrets/names.h"
#include "inputs/source/config.h"

/* Whether a setting such as `sensitive` is there, and is anything but `false`. */
bool may_be_true(const struct expr *flag);

/* Each borrows its subject. `block` is NULL for a whole file. */
struct holder holder_of_block(const struct block *block);
struct holder holder_of_object(const struct expr *object);

/* For an expression that gives a secret: adds the literals that it may give as they stand to the
 * input's secrets, and keeps messages from quoting any of its text. */
void hide_literals(struct input *input, const struct expr *expr);

struct presentation {
    const struct place *place; /* of the value; without one each part keeps its own */
    bool hidden;               /* a secret-like name holds the value */
    bool is_login;             /* beside a secret */
    bool open;                 /* its mappings get TRAIT_OPEN */
    bool may_be_blocks;        /* JSON syntax spelt it, so its objects may be nested blocks */
};

/* A copy in which secrets and their copies are hidden. The secrets join those of the input. */
const struct value *present(struct input *input, const struct value *value,
                            struct presentation how);

#endif
