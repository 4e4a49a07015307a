/* Private to inputs/saved_plan/: the state of the reader. All of it lives in the input's arena. */
#ifndef INPUTS_SAVED_PLAN_PLAN_H
#define INPUTS_SAVED_PLAN_PLAN_H

#include "inputs/plan_facts.h"
#include "inputs/saved_plan/decode.h"
#include "inputs/saved_plan/envelope.h"

/* A planned change, a drift or an action invocation. */
struct plan_entry {
    struct instance instance; /* whose `origin` is the entry */
    struct saved_plan *plan;
    const Wire__Resource *wire;  /* NULL for an invocation */
    struct change_side sides[2]; /* PART_AFTER and PART_BEFORE */
    bool is_foreseen;            /* by this plan's own planning: not drift, and not deferred */
};

struct saved_plan {
    struct input *input;
    struct plan_envelope envelope;
    const struct body *lock; /* NULL after an error */
    struct table types;
    struct decoder decoder; /* into the input's arena */

    struct instance_list changes; /* no-ops, invocations and what is deferred too */
    struct instance_list drift;
    struct output_change_list outputs; /* not yet guarded against copies of secrets */
    const struct value *variables;     /* as they were given */
    const struct value *backend_settings;

    struct raw_state *state;
    const struct value *(*read_prior)(struct instance *instance, enum instance_part part);

    struct source *root_source;
    bool root_source_loaded;

    struct table *trusted; /* a cache of inputs/saved_plan/trust.c */
};

#endif
