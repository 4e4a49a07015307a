/* Private to inputs/plan_json/: the state of the reader. A fault is recorded as an error of the
 * input. */
#ifndef INPUTS_PLAN_JSON_PLAN_H
#define INPUTS_PLAN_JSON_PLAN_H

#include "inputs/json/values.h"
#include "inputs/state/shown_state.h"

enum section {
    SECTION_FORMAT,
    SECTION_VERSION,
    SECTION_VARIABLES,
    SECTION_PLANNED_VALUES,
    SECTION_DRIFT,
    SECTION_CHANGES,
    SECTION_DEFERRED,
    SECTION_DEFERRED_ACTIONS,
    SECTION_OUTPUTS,
    SECTION_ACTIONS,
    SECTION_PRIOR,
    SECTION_CONFIGURATION,
    SECTION_CHECKS,
    SECTION_TIMESTAMP,
    SECTION_COMPLETE,
    SECTION_ERRORED,
    SECTION_COUNT,
};

struct json_plan {
    struct json_reader *reader;
    struct json_node sections[SECTION_COUNT];
    struct str version;
    bool has_schema_marks;
    struct instance_list entries; /* changes, deferred ones and action invocations */
    struct instance_list drift;
    size_t deferred;
    struct shown_state *prior;
    const struct value *configuration; /* a cache */
};

/* changes.c: lists the entries and the drift, and checks the actions of outputs. */
bool json_plan_read_changes(struct json_plan *plan);

/* Sorted by name, no-ops too. */
struct output_change_list json_plan_output_changes(struct json_plan *plan);

void json_plan_gather_changes(struct json_plan *plan);

/* The `after_sensitive` of an instance; absent for one that is no entry of the plan. */
struct json_node json_plan_after_mask(const struct instance *instance);

/* The reader's `decode_part`. */
const struct value *json_plan_decode_part(struct instance *change, enum instance_part part,
                                          struct arena *arena);

/* variables.c: the root variables as the plan records them. */
const struct value *json_plan_variables(struct json_plan *plan);

/* Their defaults, with every string hidden. NULL when the plan has no configuration. */
const struct value *json_plan_defaults(struct json_plan *plan);

void json_plan_gather_variables(struct json_plan *plan);

/* facts.c: the `plan` root. */
const struct value *json_plan_facts(struct json_plan *plan);

#endif
