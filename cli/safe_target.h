/* Refuses to write an output over a file that matters, as `--verdict main.tf` would. */
#ifndef CLI_SAFE_TARGET_H
#define CLI_SAFE_TARGET_H

#include "cli/gate.h"

/* Whether the file that a flag names, FLAG_VERDICT, FLAG_RECEIPT or FLAG_OUT, may be written: it is
 * nothing else that the run reads or writes, and does not look like source, a policy, a key, a
 * state or a plan. FLAG_OUT may replace a saved plan. If not, records an error. */
bool target_is_safe(const struct gate *gate, enum flag_id id, struct str path);

/* The same for a file that --output names. */
bool target_is_safe_for_output(const struct context *context, enum flag_id id, struct str path);

static inline bool target_is_safe_for_report(const struct context *context, struct str path)
{
    return target_is_safe_for_output(context, FLAG_OUTPUT, path);
}

/* Whether an operand or another flag than `id` names the file. */
bool target_is_needed(const struct context *context, enum flag_id id, struct str path);

/* Equal for paths that name one file, even if it does not exist yet. */
struct str target_identity(struct arena *arena, struct str path);

#endif
