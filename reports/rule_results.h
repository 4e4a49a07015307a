/* The result of each rule in one word, over all inputs. */
#ifndef REPORTS_RULE_RESULTS_H
#define REPORTS_RULE_RESULTS_H

#include "reports/groups.h"
#include "reports/rule_usage.h"

/* The gravest first, so that a control takes the least of its rules'. */
enum rule_standing {
    RULE_BLOCKS,
    RULE_UNDECIDED,
    RULE_HAS_FINDINGS,
    RULE_WAIVED,
    RULE_PASSED_IN_PART, /* it was skipped somewhere, or a part of an input was not checked */
    RULE_PASSED,
    RULE_SKIPPED,
    RULE_IDLE,
    RULE_STANDING_COUNT,
};

/* Such as "not blocking" or "nothing to check". */
struct str rule_standing_name(enum rule_standing standing);

static inline bool rule_standing_has_findings(enum rule_standing standing)
{
    return standing <= RULE_WAIVED;
}

struct rule_result {
    const struct rule_usage *usage; /* NULL for what is no rule of the policy */
    const struct rule_info *rule;
    size_t findings[STATUS_COUNT];
    enum rule_standing standing;
};

struct rule_result_list LIST(struct rule_result *);

/* Every rule that was selected for some input, by id, and then the others that have findings. */
struct rule_result_list rule_results_of(struct arena *arena, const struct results *results,
                                        const struct group_list *groups);

/* Its findings, such as "2 blocking, 1 waived"; without any, the name of its standing. */
struct str rule_result_text(struct arena *arena, const struct rule_result *rule);

#endif
