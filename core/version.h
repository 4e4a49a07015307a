/* Versions and constraints, with the meaning that Terraform gives them for providers.
 * What is parsed borrows its text. */
#ifndef CORE_VERSION_H
#define CORE_VERSION_H

#include "core/str.h"

enum { VERSION_MAJOR, VERSION_MINOR, VERSION_PATCH, VERSION_PARTS };

struct version {
    size_t parts[VERSION_PARTS];
    size_t stated; /* how many parts were written; the rest are zero */
    struct str prerelease;
};

struct version_term {
    unsigned admits; /* private to core/version.c */
    struct version version;
};

/* Without terms it admits every release. */
struct version_constraint LIST(struct version_term);

/* False when the text is no version. */
bool version_parse(struct str text, struct version *version);

/* Adds the terms of a text such as `~> 1.2, != 1.3.0`. False when it is no constraint. */
bool version_parse_constraint(struct arena *arena, struct str text,
                              struct version_constraint *constraint);

int version_compare(const struct version *a, const struct version *b);

/* A pre-release is admitted only by a constraint that names it exactly. */
bool version_admits(const struct version_constraint *constraint, const struct version *version);

/* False when it admits none. The time grows with the square of the number of terms. */
bool version_lowest(const struct version_constraint *constraint, struct version *lowest);

#endif
