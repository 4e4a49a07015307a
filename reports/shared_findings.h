/* Shows once what several environments of a root have in common. */
#ifndef REPORTS_SHARED_FINDINGS_H
#define REPORTS_SHARED_FINDINGS_H

#include "checker/results.h"

/* A copy in which such a finding stays only with the first environment, and lists all of them. Each
 * input keeps its own summary and result. */
const struct results *with_shared_findings_once(struct arena *arena, const struct results *results);

#endif
