/* Findings about what rules could not see, which no check of theirs would report.
 *
 * Without these, a rule that lacks its source, misspells its type or meets plan JSON would pass
 * whatever it is given. docs/reference/passes.md says what each means to a user. All of them are
 * added to the rule run's result. */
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
