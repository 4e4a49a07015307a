/* A baseline: the findings that an estate already had, so that only new ones block.
 *
 * Each is recorded with its root and environment, because those can share addresses. The file holds
 * no message and no value. */
#ifndef CHECKER_WAIVERS_BASELINE_H
#define CHECKER_WAIVERS_BASELINE_H

#include "checker/results.h"
#include "core/diag.h"

/* NULL after recording why the file is no baseline. Once read, threads may share it. */
struct baseline *baseline_read(struct arena *arena, struct str path, struct diags *diags);

/* Of the findings that it lists, in any order. */
struct digest baseline_digest(const struct baseline *baseline);

/* The rules that it has lines for, sorted. */
const struct str_list *baseline_rules(const struct baseline *baseline);

/* Marks each listed `fail` and `unknown` as waived by `waiver`. One that was listed as unknown and
 * now fails is new. A line that cannot tell what a finding hides gets a warning. */
void baseline_apply(struct arena *arena, const struct baseline *baseline,
                    const struct waiver *waiver, struct input_result *result, struct diags *diags);

/* Lists each `fail` and `unknown`. Of the file's earlier lines it keeps those that the run has not
 * judged anew. `count` is that of all lines. It replaces no file but a baseline. */
bool baseline_write(struct arena *arena, struct str path, const struct results *results,
                    size_t *count, struct diags *diags);

#endif
