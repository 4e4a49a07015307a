/* The workspaces that a root is deployed in, as far as its source and its folder name them. */
#ifndef INPUTS_REPOSITORY_WORKSPACES_H
#define INPUTS_REPOSITORY_WORKSPACES_H

#include "inputs/repository/repository.h"

struct named_workspace {
    struct str name; /* such as `shop-prod` */
    struct str stem; /* what the source makes of it, such as `prod` */
};

struct workspaces {
    bool are_read;       /* the root or one of its local modules reads `terraform.workspace` */
    bool are_exhaustive; /* in any other workspace, an index or a file would fail */
    struct LIST(struct named_workspace) named; /* one may be there twice */
};

/* Names come from the keys of a map that the workspace indexes, from the texts that it is compared
 * with, from the files whose paths it is a part of, and from `terraform.tfstate.d`. A text that is
 * computed from the workspace counts as the workspace does. */
struct workspaces workspaces_of_root(struct repository *repository, struct folder *root);

#endif
