/* Writes the reports and chooses the exit code, for both `audit` and `merge`. */
#ifndef CLI_AUDIT_CONCLUDE_H
#define CLI_AUDIT_CONCLUDE_H

#include "cli/outputs.h"

/* False, with an error, when every rule was skipped for every input. */
bool require_some_rule_ran(struct context *context, const struct results *results);

/* Writes the reports and returns the exit code. A whole audit in which no rule applied to any input
 * is an error, and has no report. */
int conclude(struct context *context, const struct output_list *outputs,
             const struct results *results);

#endif
