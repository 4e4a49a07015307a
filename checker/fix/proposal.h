/* What a `fix` clause asks for, for one finding in source.
 *
 * A proposal has not been tried: checker/fix/repair.h decides whether it is safe. Like the results
 * that hold it, it points into no input. */
#ifndef CHECKER_FIX_PROPOSAL_H
#define CHECKER_FIX_PROPOSAL_H

#include "parser/edit/edit.h"

struct proposal {
    struct str summary; /* such as "set storage_encrypted to true" */
    struct str refusal; /* why there are no edits; otherwise empty */
    bool replaces;      /* applying it would replace a resource that exists */

    /* What it may change, which can hold secrets: a name of inputs/editing/snapshot.h, or for a
     * change to a block as it is written, that block's address. */
    struct str target;
    bool is_of_block;

    struct str path;      /* of the file, from `overlay_path` */
    uint64_t text_digest; /* of the text that the edits are for */
    struct edit_list edits;
    struct str adds; /* see `struct change` */

    struct proposal *next; /* of the same check, or of findings that read alike and were merged */
};

struct rule_run;
struct step;
struct step_state;

/* From each `fix` of the check whose condition holds. NULL when there is none. */
struct proposal *proposals_of(struct rule_run *rule_run, const struct step *check,
                              const struct step_state *state);

/* Takes as long as `first` is. Either may be NULL. */
struct proposal *proposals_join(struct proposal *first, struct proposal *second);

/* The same for all proposals that make the same edits. */
struct str proposal_key(struct arena *arena, const struct proposal *proposal);

#endif
