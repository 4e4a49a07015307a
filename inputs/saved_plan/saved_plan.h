/* Reads the file that `terraform plan -out` writes, which is what `apply` acts on.
 *
 * It is a zip archive (archive.h) with the plan as protobuf (envelope.h, entries.h), the prior
 * state and a copy of the source. Each attribute value in the plan is MessagePack (packed.h,
 * decode.h), and is decoded when a rule reads it (attributes.h).
 *
 * The format is internal to Terraform and OpenTofu, so a field or a version that we do not know is
 * refused. The input keeps what it needs of the bytes, and the caller sets its digest. */
#ifndef INPUTS_SAVED_PLAN_SAVED_PLAN_H
#define INPUTS_SAVED_PLAN_SAVED_PLAN_H

#include "inputs/input.h"

/* Fills in a new input. False after recording why it cannot be judged. */
bool saved_plan_open(struct input *input, struct str bytes);

#endif
