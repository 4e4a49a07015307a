/* `# tfverdict:ignore RULE reason` in source, a saved plan's too.
 *
 * A comment covers the top-level block that holds it or stands below it; on a `module` block, all
 * that is in the module. It counts only for the rules that the configuration allows, because the
 * author of a change must not be able to waive it alone. */
#ifndef CHECKER_WAIVERS_COMMENTS_H
#define CHECKER_WAIVERS_COMMENTS_H

#include "checker/settings.h"
#include "inputs/source/config.h"

/* Waives findings and adds to `result->comments`, in `arena`. Comments that do not count are
 * warnings in the input's diagnostics. */
void waiver_comments_apply(struct arena *arena, const struct setting_list *allowed,
                           struct input *input, struct input_result *result);

/* How a waiver names a top-level block within its module. */
struct str block_address(struct arena *arena, const struct block *block);

#endif
