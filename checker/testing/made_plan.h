/* Builds plan JSON from the steps of a rule test. It then goes through the real reader, so a test
 * sees what a user's plan would give. */
#ifndef CHECKER_TESTING_MADE_PLAN_H
#define CHECKER_TESTING_MADE_PLAN_H

#include "core/diag.h"
#include "core/value.h"

/* `struct made_plan plan = {.arena = arena};` */
struct made_plan {
    struct arena *arena;
    struct value_list changes;
    struct value_list drift;
    struct value_list prior;
    const struct value *overrides; /* members that replace those of the plan's JSON; or NULL */
};

/* `change` has an `action`, and may have `before`, `after`, `reason`, `replace_paths`,
 * `previous_address`, `importing`, `deposed` and `provider`. */
void made_plan_add(struct made_plan *plan, struct str address, const struct value *change,
                   struct span span, struct diags *diags);

/* Followed by DISK_PADDING NULs. */
struct str made_plan_text(const struct made_plan *plan, const struct value *variables);

/* The same for just the prior state, as `terraform show -json` prints one. */
struct str made_plan_state_text(const struct made_plan *plan);

#endif
