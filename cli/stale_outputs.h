/* Removes what an earlier run left at the paths that this one is to write, so that it cannot pass
 * for the result of a run that fails. Only a file that looks like ours is removed, and never one
 * that the run also reads. */
#ifndef CLI_STALE_OUTPUTS_H
#define CLI_STALE_OUTPUTS_H

#include "cli/command.h"

/* `id` is FLAG_OUTPUT for reports, or FLAG_OUT for a saved plan. It works on flags that were only
 * partly right, so that it can come before all that may fail. */
void remove_stale_outputs(struct context *context, enum flag_id id);

/* Removes a plain file. A link stays a link, to a file that is empty until it is written again. */
void remove_output(struct context *context, struct str path);

#endif
