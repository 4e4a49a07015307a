/* The files that `check` and `plan` write: the reports, and the verdict. Their paths and the
 * signing key are checked first, so that a mistake in them does not cost a whole run. */
#ifndef CLI_RUN_OUTPUTS_H
#define CLI_RUN_OUTPUTS_H

#include "cli/gate.h"
#include "cli/outputs.h"
#include "cli/statement_file.h"

struct run_outputs {
    struct gate *gate;
    struct output_list outputs;
    struct statement_file verdict;
};

/* Opens the gate at the first input, loads the key and makes sure of the paths, before any work is
 * done. False after an error. */
bool run_outputs_open(struct context *context, struct str input, struct run_outputs *run_outputs);

/* The same, but without --verdict a verdict goes to the configured folder, if there is one. */
bool run_outputs_open_recorded(struct context *context, struct str plan,
                               struct str terraform_folder, struct run_outputs *run_outputs);

/* Whether standard output carries something that a program will read. */
bool run_outputs_prints_document(const struct run_outputs *run_outputs);

/* Closes the gate and writes everything. Returns the exit code; after an error there is no verdict.
 */
int run_outputs_write(struct run_outputs *run_outputs);

#endif
