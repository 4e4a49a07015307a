/* A large input made of a small one: copies of it, each in a module and under names of its own. */
#ifndef TESTS_GROWTH_ESTATE_H
#define TESTS_GROWTH_ESTATE_H

#include "inputs/input.h"

enum estate_shape {
    ESTATE_SOURCE,   /* ids are unknown but have origins, as in a first plan with its source */
    ESTATE_FIRST,    /* plan JSON that creates everything */
    ESTATE_SETTLED,  /* plan JSON in which everything is known and nothing changes */
    ESTATE_CHANGING, /* the same with the model's own actions, or else updates */
    ESTATE_SHAPES,
};

const char *estate_shape_name(enum estate_shape shape);

/* `source` is the model's main.tf, or empty. NULL if the model cannot take that shape. */
struct input *estate_open(struct arena *arena, struct input *model, struct str source,
                          enum estate_shape shape, size_t copies);

#endif
