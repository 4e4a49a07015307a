/* Runs a policy's rules over one input, and decides which findings block it.
 *
 * Waivers come afterwards. Commands call checker/project/project.h, which does both. */
#ifndef CHECKER_JUDGE_H
#define CHECKER_JUDGE_H

#include "checker/policy/policy.h"
#include "checker/run/rule_run.h"

/* The result lives in `arena`, and borrows only its `struct rule_info`s, from the policy.
 * NULL when the input cannot be judged, with the cause in its diagnostics: a fault met while
 * reading it, a limit, or that no rule applies to it.
 * The diagnostics must hold no error of an earlier input. `observer` may be NULL. */
struct input_result *judge(struct arena *arena, struct policy *policy, struct input *input,
                           const struct observer *observer);

/* The part of that which runs the rules and puts their findings in order, without those of
 * checker/gaps.h. False after an error. */
bool judge_rules(struct rule_run *rule_run, const struct rule_list *rules);

/* Counts the findings again and decides whether the input is blocked, after some were waived. */
void judge_tally(struct input_result *result);

#endif
