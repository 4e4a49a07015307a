/* Reads Terraform source, either as an input of its own or as the source of a plan or a state.
 *
 *   store      reads the files, from a folder or from a saved plan
 *   declare    parses one module, and lists what it declares (config.h)
 *   bind       ties each name in its expressions to a declaration
 *   load       does that for the root and for every module that it calls
 *   graph      orders the declarations, and refuses cycles
 *
 * interpreter/ then evaluates what rules ask for. The root module is loaded first and the others by
 * `source_complete`, because a plan's variables need only the root. Each function returns NULL
 * after recording an error in the input's diagnostics. */
#ifndef INPUTS_SOURCE_SOURCE_H
#define INPUTS_SOURCE_SOURCE_H

#include "inputs/source/config.h"

/* Whether a file's name is that of source or of variables, and so stands for its module. */
bool source_names_file(struct str path);

/* `path` is a folder, or a file that `source_names_file`. */
struct input *source_open(struct arena *arena, struct str path, const struct input_options *options,
                          struct diags *diags);

/* For a root that a wrapper puts together: an input that holds nothing yet, and what reads its
 * source once it has a `staging`. */
struct input *source_input_new(struct arena *arena, struct str path,
                               const struct input_options *options, struct diags *diags);
struct input *source_open_staged(struct input *input);

/* The same when the root module is not available. The input offers nothing, so no rule applies. */
struct input *source_open_unread(struct input *input);

/* The workspace of source that is an input of its own. Empty when it is not known, and for NULL. */
struct str source_workspace(const struct source *source);

/* The absolute paths of the files that it has read or looked for, and of the folders that it has
 * listed. None for NULL. */
struct str_list source_paths_read(const struct source *source);

/* The files of a saved plan, of which `tfconfig/...` and `.terraform.lock.hcl` are read. */
struct bundle {
    struct str_list names; /* of the archive's entries; others may be among them */
    /* The bytes of one, followed by DISK_PADDING NULs and living as long as the input.
     * False after recording an error. */
    bool (*read)(void *state, struct str name, struct str *bytes);
    void *state;
};

/* Parses the root module alone. The bundle is copied. */
struct source *source_of_bundle(struct input *input, const struct bundle *bundle);

/* Loads the other modules and the lock file, and refuses cycles. Gives NULL for NULL. */
struct source *source_complete(struct source *source);

/* The root variables from the object of those that a plan records, which may be NULL: converted
 * to their types, with defaults and marks. It needs the root module only, and does not fail. */
const struct value *source_convert_variables(struct source *source, const struct value *given);

#endif
