/* Phrases that several formats share. */
#ifndef REPORTS_WORDING_H
#define REPORTS_WORDING_H

#include "checker/results.h"

#define FOUND_NOTHING "it found nothing to check"

/* "1 input" or "2 inputs". */
struct str counted(struct arena *arena, size_t count, const char *noun);

/* Such as "2 checks failed (1 blocking), 40 passed; 3 rules skipped". */
struct str summary_text(struct arena *arena, const struct summary *summary);

/* Such as "3 inputs: 1 blocked, 2 passed; valid verdicts for 2 of 3 plans". */
struct str inputs_text(struct arena *arena, const struct results *results);

/* Such as "no verdict"; empty when none was looked for. */
struct str attestation_text(struct arena *arena, const struct attestation *attestation);

/* The rule's title, or its id when it has none. */
struct str rule_title(const struct rule_info *rule);

/* Such as "PASSED IN PART". */
struct str standing_in_capitals(struct arena *arena, enum standing standing);

/* A sentence that names the providers which no rule covers; empty when there are none. */
struct str uncovered_text(struct arena *arena, const struct str_list *providers);
struct str all_uncovered_text(struct arena *arena, const struct results *results);

/* Its path, and its environment if that has a name. */
struct str input_title(struct arena *arena, const struct input_result *input);

/* The name of its outcome, or "baselined". */
struct str finding_label(const struct finding *finding);

/* The rule of a waiver, and what narrows it. */
struct str waiver_title(struct arena *arena, const struct waiver *waiver);

/* Such as "1 to delete, 3 to create". */
struct str actions_text(struct arena *arena, const struct action_count_list *actions);

/* Why it happens and where it moved from; may be empty. */
struct str change_circumstances(struct arena *arena, const struct planned_change *change);

/* `size: 1 -> 2`, or `size = 2` of what is created or deleted. */
struct str attribute_change_text(struct arena *arena, const struct planned_change *change,
                                 const struct attribute_change *attribute);

/* The counts of all plans together. */
struct action_count_list all_actions(struct arena *arena, const struct results *results);

#endif
