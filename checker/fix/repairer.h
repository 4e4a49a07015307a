/* What the files behind checker/fix/repair.h share. */
#ifndef CHECKER_FIX_REPAIRER_H
#define CHECKER_FIX_REPAIRER_H

#include "checker/fix/repair.h"
#include "core/overlay.h"
#include "inputs/editing/snapshot.h"

/* What came of judging a deployment. */
struct judgement {
    const struct input_result *result; /* NULL when it cannot be judged */
    const struct snapshot *snapshot;
};

/* A deployment that is being fixed, or that an edit may reach. */
struct root {
    struct deployment deployment;
    size_t number; /* its place among the roots */
    bool is_selected;
    struct judgement before; /* at the start of the round */
    size_t judged_in;        /* the round of that */
    struct table permits;    /* by `target` and by each name above it: `struct permit_list` */
    struct LIST(struct member_of_group *) fixes;
    size_t tried_in; /* the latest attempt */
};

struct root_list LIST(struct root *);

struct source_file {
    struct repaired_file repaired; /* its revision is that of the start of the round */
    uint64_t digest;               /* of that revision */
    struct root_list reached;
    struct edit_list kept; /* in this round */
    struct edit_list tried;
    size_t tried_in;
    uint8_t *taken;    /* for each offset, what kinds of edits are there in this batch */
    struct table adds; /* the names that they add, with their offsets */
};

enum group_state { GROUP_WAITING, GROUP_TRYING, GROUP_KEPT, GROUP_REFUSED };

/* The findings that one and the same edit mends. */
struct edit_group {
    const struct proposal *proposal;
    struct source_file *file;
    enum group_state state;
    struct str refusal;
};

struct member_of_group {
    struct repair_item item;
    struct edit_group *group;
};

struct edit_group_list LIST(struct edit_group *);

struct repairer {
    struct arena *arena;
    const struct repair_request *request;
    struct project *project;     /* without the flags that narrow a run */
    struct selection *selection; /* the same */
    struct overlay *overlay;     /* the edits that were kept */
    struct root_list roots;      /* the selected ones first */
    struct table roots_by_key;
    struct table files; /* by path */
    size_t round;
    size_t attempt;
};

/* roots.c */

void roots_start(struct repairer *repairer);

/* Adds what an edit of the file may change. */
void roots_find_reached(struct repairer *repairer, struct source_file *file);

/* The judgement lives in `arena`. */
struct judgement root_judge(const struct repairer *repairer, const struct root *root,
                            const struct overlay *overlay, struct arena *arena,
                            struct diags *diags);

/* For messages: its path, and its environment if it has one. */
struct str root_name(struct arena *arena, const struct root *root);

/* The lines of the file's original that any of its roots takes for secret. */
const bool *roots_secret_lines(const struct repairer *repairer, const struct source_file *file);

/* verify.c */

/* Lets the fix change its target while its group is being tried, and once it is kept. */
void verify_permit(struct arena *arena, struct root *root, struct member_of_group *fix);

/* A reason why edits are not safe. Its key tells it from the others, alike in every attempt. */
struct objection {
    struct str key;
    struct str reason;
};

struct objections {
    struct LIST(struct objection) list;
    struct table keys; /* its arena holds all of this */
};

/* Adds what speaks against the edits in the overlay, for this root. */
void verify_root(const struct repairer *repairer, const struct root *root,
                 const struct overlay *overlay, struct arena *scratch, struct objections *out);

/* attempts.c */

/* Keeps or refuses each of the groups, whose edits do not overlap. */
void attempts_decide(struct repairer *repairer, struct edit_group *const *groups, size_t count);

#endif
