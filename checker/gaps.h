/* Findings about what rules could not see.
 *
 * A rule that needs source which is missing, or that misspells a resource type, finds nothing wrong
 * and so would pass. The same goes for a `dynamic` block that plan JSON leaves out. This module
 * adds a finding for each such gap to the result. docs/reference/passes.md says what each means to
 * a user. */
#ifndef CHECKER_GAPS_H
#define CHECKER_GAPS_H

#include "checker/absences.h"
#include "checker/run/rule_run.h"

struct gaps {
    enum severity fail_on;         /* what is below this is not worth a finding */
    size_t types_seen[VIEW_COUNT]; /* of `run_named_types` */
    struct str_list json_rules;    /* those that took blocks for absent, which JSON may hide */
    enum severity json_severity;
    struct table packs_seen;    /* by name */
    struct absent_names absent; /* in those packs */
};

/* Call after each rule has run. */
void gaps_add_of_rule(struct gaps *gaps, struct rule_run *rule_run);

/* Call after the last rule. This also lists the providers that no rule is written for. */
void gaps_add_of_input(const struct gaps *gaps, struct rule_run *rule_run);

#endif
