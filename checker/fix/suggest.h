/* Fixes for reports to show. */
#ifndef CHECKER_FIX_SUGGEST_H
#define CHECKER_FIX_SUGGEST_H

#include "checker/project/selection.h"

/* Gives a `suggestion` to each failure in the selection's results that `tfverdict fix` would mend
 * at once, unless a line that it changes may hold a secret. It judges the roots again. */
void suggest_fixes(struct arena *arena, const struct selection *selection, struct results *results);

#endif
