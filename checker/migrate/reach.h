/* Decides whether another tool's skip comment covers one of our findings. The tools may report the
 * same fault at a different block than we do. */
#ifndef CHECKER_MIGRATE_REACH_H
#define CHECKER_MIGRATE_REACH_H

#include "checker/migrate/suppression.h"
#include "checker/results.h"

/* A comment, in one call of its module. */
struct called_comment {
    const struct suppression *comment;
    const struct module_call *call;
    struct str address; /* of its block, without keys */
    bool is_on_call;    /* that is a `module` block */
};

enum comment_reach {
    REACH_NONE,
    REACH_BESIDE, /* it is at the same address, but about a block that the comment is not */
    REACH_COVERS,
};

struct called_comment called_comment_of(struct arena *arena, const struct module_call *call,
                                        const struct suppression *comment);

/* `address` is the finding's, without keys. */
enum comment_reach comment_reach(struct arena *arena, const struct called_comment *called,
                                 const struct finding *finding, struct str address);

#endif
