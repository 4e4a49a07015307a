/* Opens a saved plan as far as its protobuf messages, and works out which tool and version wrote
 * it. */
#ifndef INPUTS_SAVED_PLAN_ENVELOPE_H
#define INPUTS_SAVED_PLAN_ENVELOPE_H

#include "inputs/saved_plan/archive.h"
#include "inputs/saved_plan/message.h"

enum tool { TOOL_TERRAFORM, TOOL_OPENTOFU };

struct plan_envelope {
    struct archive archive;
    const Wire__Plan *wire;
    enum tool tool;
    unsigned long minor_version; /* the major one is 1 */
};

/* False after recording why the bytes are not a plan of a tool and a version that we know. */
bool envelope_open(struct input *input, struct str bytes, struct plan_envelope *envelope);

/* The format is internal, and whatever a newer tool adds may be work that apply will do.
 * False after recording the first member, field or mode that we do not know. */
bool envelope_check_familiar(struct input *input, const struct plan_envelope *envelope);

/* "normal", "destroy" or "refresh-only"; empty for any other. */
struct str envelope_mode(const struct plan_envelope *envelope);

/* The backend, or the state store that stands in its place. */
const Wire__Backend *envelope_backend(const struct plan_envelope *envelope);

/* The lock file, parsed. NULL after an error. */
const struct body *envelope_lock(struct input *input, const struct plan_envelope *envelope);

#endif
