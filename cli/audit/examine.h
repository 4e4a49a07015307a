/* Judges the inputs of an audit on all workers, and looks at the verdicts beside its plans. */
#ifndef CLI_AUDIT_EXAMINE_H
#define CLI_AUDIT_EXAMINE_H

#include "cli/audit/targets.h"
#include "cli/verification.h"

/* Adds a result for every target to the gate's, in order, and their diagnostics to its context. */
void examine_targets(struct gate *gate, const struct verification *terms,
                     const struct audit_targets *found, const struct workers *workers);

#endif
