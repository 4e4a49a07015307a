/* Lists what lies below the operands of an audit. */
#ifndef CLI_AUDIT_WALK_H
#define CLI_AUDIT_WALK_H

#include "cli/audit/probe.h"
#include "core/diag.h"

/* A file, or a folder in which to look for roots. */
struct audit_item {
    /* Its path from the folder that holds all operands: the same on any machine, from anywhere. */
    struct str name;
    struct str path;        /* as the user would name it */
    struct str real_folder; /* of a file: the folder that it was found in; of a folder: itself */
    bool is_folder;
    bool is_named; /* an operand that is no folder, and so an input whatever it holds */
    const struct deployment *deployment; /* once the folder is known to be a root */
    bool is_stray;                       /* a tfvars file that no root takes */
    struct probe probe;
};

struct audit_item_list LIST(struct audit_item);

/* Every file, and each folder that is an operand or that a link leads to outside those, each once
 * and sorted by name. An operand that does not exist is an error. */
struct audit_item_list walk_operands(struct arena *arena, const struct str_list *operands,
                                     struct diags *diags);

#endif
