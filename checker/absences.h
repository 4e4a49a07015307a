/* Decides what it means for one input that a rule names a type or an attribute which no schema has.
 *
 * Such a rule would pass whatever it is given, so the name is an error. But a schema describes one
 * release of a provider, and the input may use another. docs/reference/schemas.md has the table. */
#ifndef CHECKER_ABSENCES_H
#define CHECKER_ABSENCES_H

#include "checker/lint/complaints.h"
#include "checker/run/host.h"

struct absent_name {
    const struct rule *rule;
    struct span span;
    struct str message;
    bool is_error; /* otherwise it leaves the rule undecided */
};

struct absent_names LIST(struct absent_name);

/* Adds those of a pack, in the input's arena. Nothing fails. */
void absences_find(struct run *run, const struct pack *pack, struct absent_names *names);

#endif
