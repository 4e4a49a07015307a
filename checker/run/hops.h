/* The `path` clause of a check: the hops of its finding, each with its place in the source. */
#ifndef CHECKER_RUN_HOPS_H
#define CHECKER_RUN_HOPS_H

#include "checker/run/rule_run.h"

/* The result lives in the rule run's arena. An error becomes the note of the only hop, since the
 * finding stands without its path. */
struct hop_list hops_of(struct rule_run *rule_run, const struct expr *path,
                        const struct binding *bindings);

#endif
