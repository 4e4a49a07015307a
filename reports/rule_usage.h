/* What became of each rule, over all inputs: where it passed, failed, was skipped or was idle. */
#ifndef REPORTS_RULE_USAGE_H
#define REPORTS_RULE_USAGE_H

#include "checker/results.h"

/* The inputs for which a rule was skipped for one reason. */
struct skip_reason {
    struct str reason;
    bool partly;
    struct LIST(const struct input_result *) inputs;
};

struct rule_usage {
    const struct rule_info *rule;
    size_t selected_for; /* inputs */
    size_t passed;       /* checks */
    size_t idle_for;     /* inputs */
    struct str idle_hint;
    struct LIST(struct skip_reason *) skips; /* but for those that block */
};

struct rule_usage_list LIST(struct rule_usage *);

/* Every rule that was selected for some input, by id. */
struct rule_usage_list rule_usage_of(struct arena *arena, const struct results *results);

/* What to say of a rule of the user's that met nothing to check in any input, or whose type may be
 * misspelt. Empty for all others. */
struct str rule_idleness(const struct rule_usage *usage);

/* The same as a sentence that names the rule. */
struct str idleness_sentence(struct arena *arena, const struct rule_usage *usage);

/* The reason, and for how many inputs if there are several. */
struct str skip_reason_text(struct arena *arena, const struct results *results,
                            const struct skip_reason *skip);

/* The `summary_text` of all inputs, in which a rule counts once however often it was skipped. */
struct str overall_summary_text(struct arena *arena, const struct results *results);

/* A sentence for each idle rule, and one for the providers that no rule covers. */
struct str_list coverage_remarks(struct arena *arena, const struct results *results);

#endif
