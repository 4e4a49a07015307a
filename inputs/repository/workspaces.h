/* The workspaces that a root is deployed in, as far as its source and its folder name them. */
#ifndef INPUTS_REPOSITORY_WORKSPACES_H
#define INPUTS_REPOSITORY_WORKSPACES_H

#include "inputs/repository/repository.h"

struct workspaces {
    bool are_read;         /* the root or one of its local modules reads `terraform.workspace` */
    bool are_exhaustive;   /* in any other workspace, an index or a file would fail */
    struct str_list names; /* sorted */
};

/* Names come from the keys of a map that the workspace indexes, from the texts that it is compared
 * with, from the files whose paths it is a part of, and from `terraform.tfstate.d`. */
struct workspaces workspaces_of_root(struct repository *repository, struct folder *root);

#endif
