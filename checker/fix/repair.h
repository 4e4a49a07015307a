/* Applies the fixes of findings in memory, and keeps those that prove safe.
 *
 * An edit is tried by judging again every root and environment that its file reaches, selected or
 * not. It is kept only if its findings are gone, no new one blocks, and no value has changed but
 * those that the fixes name. Edits are tried all at once, and those to blame are left out. Then the
 * roots are judged again, for fixes that had to wait for another, until none is left.
 *
 * Nothing here writes a file. Files are read through the arena's overlay. */
#ifndef CHECKER_FIX_REPAIR_H
#define CHECKER_FIX_REPAIR_H

#include "checker/fix/proposal.h"
#include "checker/project/selection.h"

struct repair_request {
    const struct selection *selection;  /* its project's settings, options and repositories count */
    struct deployment_list deployments; /* whose findings are to be fixed */
    bool may_replace;
    bool is_one_round;        /* so that every edit is one to the files as they are */
    const struct table *only; /* the `proposal_key`s of the edits to make; NULL for all */
};

/* A finding that has a fix. */
struct repair_item {
    const struct deployment *deployment;
    const struct finding *finding;
    const struct proposal *proposal;
    struct str refusal; /* empty when it was fixed */
};

struct repaired_file {
    struct str path; /* absolute */
    const struct file *original;
    struct revision revision;
    const bool *secret_lines; /* of the original */
};

struct repair {
    struct LIST(struct repair_item) items;     /* the fixed ones first */
    struct LIST(struct repaired_file *) files; /* those that changed, by path */
    size_t without_fix;                        /* failures whose rule has none */
};

/* NULL after recording why one of the deployments cannot be judged. */
struct repair *repair_run(struct arena *arena, const struct repair_request *request,
                          struct diags *diags);

/* diff.c. A unified diff, in which a line that may hold a secret has its value hidden. */
void repair_add_diff(struct buffer *out, const struct repaired_file *file, struct str name);

#endif
