/* The commands, and what each is given. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "checker/settings.h"
#include "cli/flags.h"

enum exit_code { EXIT_PASSED, EXIT_BLOCKED, EXIT_CANNOT_JUDGE };

struct context {
    struct arena *arena;
    /* Printed when the command returns. An error in them makes the exit code EXIT_CANNOT_JUDGE. */
    struct diags *diags;
    struct arguments arguments;
    const char *const *environment;
};

struct command {
    const char *name;
    const char *operands; /* for the help */
    const char *summary;
    int (*run)(struct context *context);
    unsigned groups; /* of the flags that it takes */
    size_t least_operands;
    size_t most_operands;
    bool passes_on; /* what follows `--` is for Terraform; otherwise it is operands */
};

/* Ended by NULL. */
extern const struct command *const commands[];

/* Whether what is written to a descriptor should be in colour. */
bool use_colour(int descriptor);

/* The operands as paths of rule files; the working folder when there is none. */
struct setting_list context_rule_paths(const struct context *context);

/* For rules without an input: the files of --schema, or else the one that `tfverdict schema` wrote
 * in the working folder. NULL after an error. */
const struct schema *context_rule_schemas(const struct context *context);

/* Writes to standard output. False after recording an error. */
bool context_print(struct context *context, struct str text);

/* Writes the diagnostics so far to standard error, and forgets all but the number of errors. */
void context_flush_diags(struct context *context);

/* The help for a command, or with NULL for the program. */
struct str help_text(struct arena *arena, const struct command *command);

#endif
