/* The settings of one file of Terragrunt's, merged with those of the files that it includes. */
#ifndef INPUTS_TERRAGRUNT_CONFIG_H
#define INPUTS_TERRAGRUNT_CONFIG_H

#include "inputs/terragrunt/entries.h"

/* An argument's value, or a block's arguments as an object. */
struct unit_setting {
    struct str label;
    const struct value *value;       /* NULL when nothing sets it */
    const struct argument *argument; /* where it is written; for a block, just its header */
    const struct expr *contents;     /* of a `generate` block */
};

struct unit_setting_list LIST(struct unit_setting);

struct unit_config {
    struct entries *locals;
    struct entries *inputs;
    struct entries *features;   /* their defaults */
    struct entries *terraform;  /* the arguments of that block */
    struct entries *attributes; /* `download_dir` and the like */
    struct unit_setting remote_state;
    struct unit_setting exclude;
    struct unit_setting_list extra_arguments;
    struct unit_setting_list generate; /* an unknown without a label stands for any number */
    struct str_list includes;
};

/* The configuration of the reader's unit, in the file at `path`. NULL after recording an error. */
const struct unit_config *config_of_unit(struct unit_reader *reader, struct str path);

/* What `read_terragrunt_config` gives for a file that exists; unknown when it cannot be read. */
const struct value *config_read_as_value(struct unit_reader *reader, struct str path,
                                         struct span call);

/* The `values` of the files in a folder; NULL when it has none. */
struct entries *config_values(struct unit_reader *reader, struct str folder);

#endif
