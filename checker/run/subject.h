/* Finds the resource that a finding is about, and the line of source to show for it. */
#ifndef CHECKER_RUN_SUBJECT_H
#define CHECKER_RUN_SUBJECT_H

#include "checker/run/rule_run.h"
#include "inputs/locate.h"

struct subject {
    struct str address;        /* safe to show; empty for the input as a whole */
    uint64_t identity;         /* a hash of the address as it is; never shown */
    struct str hidden_address; /* the address as it is, when not all of it is shown */
    struct source_location location;
};

/* The subject is what `at` gives, which may be NULL, or else the innermost `for` variable that has
 * an address. Its place is the attribute of it that `culprit`, or failing that a step around it,
 * read. Results live in the evaluator's arena. */
struct subject subject_find(struct run *run, const struct step_state *state, const struct expr *at,
                            const struct expr *culprit);

/* The subject that `at` would make of this value; all empty when it names none. */
struct subject subject_of(struct run *run, const struct value *value);

/* The address of a value that a finding can be about, as it is and so not to be shown; or empty. */
struct str subject_address(const struct value *value);

#endif
