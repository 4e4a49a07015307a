/* Finds the inputs of an audit, and those of them that fall to one shard. */
#ifndef CLI_AUDIT_TARGETS_H
#define CLI_AUDIT_TARGETS_H

#include "cli/audit/walk.h"
#include "cli/gate.h"
#include "cli/workers.h"

struct target {
    const struct audit_item *item;
    const struct document_range *range; /* NULL for all of it */
    size_t rank;
};

struct audit_targets {
    struct LIST(struct target) targets; /* in the order of their names */
    struct table verdicts;
    struct table saved_plans;
};

/* Reads `index` and `count` of the shard, and fills in the rest. An error is recorded when an
 * operand is missing, or when there is no input for any shard. */
struct audit_targets audit_targets_find(struct gate *gate, const struct workers *workers,
                                        struct shard *shard);

/* The paths of the verdicts in a file's folder that claim to be about these bytes; NULL if none. */
const struct str_list *audit_targets_verdicts(struct arena *arena,
                                              const struct audit_targets *found,
                                              const struct audit_item *item, struct str sha256);

/* The paths of the saved plans in a file's folder whose JSON it is most likely to be. */
struct str_list audit_targets_saved_plans(struct arena *arena, const struct audit_targets *found,
                                          const struct audit_item *item);

#endif
