/* What discovery needs of a folder's source, from parsing it. Nothing is evaluated. */
#ifndef INPUTS_REPOSITORY_OUTLINE_H
#define INPUTS_REPOSITORY_OUTLINE_H

#include "inputs/repository/repository.h"
#include "parser/body.h"

struct folder_outline {
    struct str_list calls; /* the folders of the local modules that it calls; some may be gone */
    struct str_list variables; /* sorted */
    struct str_list required;  /* those without a default */
    bool computes_source;      /* of some module, as OpenTofu allows */
    bool has_backend;          /* or a `cloud` block */
    bool has_provider;
    bool deploys; /* it has more than settings, variables and locals, or cannot be parsed */
};

const struct folder_outline *folder_outline(struct repository *repository, struct folder *folder);

/* A file of source or of variables, in either syntax. NULL when it cannot be read or parsed. */
const struct body *parse_quietly(struct arena *arena, struct str path);

/* Whether its first syntax error is on a line with a tag of Jinja, Go's templates or ERB. */
bool file_is_template(struct arena *arena, struct str path);

/* Where a module's `source` leads from a folder; empty when it is not local. */
struct str called_folder(struct repository *repository, const struct folder *caller,
                         struct str source);

#endif
