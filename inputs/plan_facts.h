/* Builds the `plan` and `outputs` values of rules, and the lists of instances, for both saved plans
 * and plan JSON. Each reader fills in the structs below from its own format, so rules see the same
 * from either.
 *
 * Everything is borrowed, and results live in the input's arena. */
#ifndef INPUTS_PLAN_FACTS_H
#define INPUTS_PLAN_FACTS_H

#include "inputs/input.h"

struct check_instance {
    struct str address;
    struct str status;
    struct str_list problems;
    bool hides_problems; /* they come from a part of the input whose marks are incomplete */
};

struct plan_check {
    struct str address;
    struct str kind;   /* "resource", "output_value", "check" or "var" */
    struct str status; /* "pass", "fail", "error" or "unknown" */
    struct LIST(struct check_instance) instances;
};

struct output_change {
    struct str name;
    enum steps steps;
    const struct value *before; /* both have their marks; NULL means null */
    const struct value *after;
    bool sensitive;
};

struct output_change_list LIST(struct output_change);

/* Whatever is left zero is unknown, except that the last two lists are then empty. */
struct plan_facts {
    struct str tool; /* "terraform" or "opentofu" */
    struct str version;
    struct str mode; /* "normal", "destroy" or "refresh-only" */
    struct str workspace;
    struct str timestamp;
    enum truth errored;
    enum truth targeted;
    const struct str_list *targets; /* both are empty when `targeted` is false */
    const struct str_list *excludes;
    const struct str_list *supplied; /* the root variables that were given a value, sorted */
    const struct value *defaults;    /* of the root variables that have one, with their marks */
    struct LIST(struct plan_check) checks;    /* in any order */
    struct output_change_list output_changes; /* in any order; no-ops are left out here */
};

/* The `plan` root. Copies of secrets in addresses and check messages are hidden here. */
const struct value *plan_facts_value(struct input *input, struct plan_facts *facts);

/* Tells the user that this many changes, which rules do see, wait for a later plan. */
void plan_note_deferred(struct input *input, size_t count);

/* Adds the prior state's outputs that have no change, as when a targeted plan leaves them alone. */
void plan_add_untouched_outputs(struct arena *arena, struct output_change_list prior,
                                struct output_change_list *changes);

/* The `outputs` root: those that are there after apply. */
const struct value *plan_outputs_value(struct arena *arena,
                                       const struct output_change_list *changes);

/* Adds the prior instances of one mode that the plan has no entry for. */
void plan_add_untouched(struct arena *arena, enum resource_mode mode,
                        const struct instance_list *entries, const struct instance_list *prior,
                        struct instance_list *list);

/* Adds the instances of VIEW_RESOURCES, VIEW_DATA, VIEW_CHANGES or VIEW_PRIOR to `list`.
 * `entries` holds every planned change, no-ops and action invocations too. `prior` holds the
 * prior state, data sources too, and may be NULL for VIEW_CHANGES. */
void plan_add_view(struct arena *arena, enum view view, const struct instance_list *entries,
                   const struct instance_list *prior, struct instance_list *list);

#endif
