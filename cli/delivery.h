/* All that a check leaves behind: its verdict and its reports. */
#ifndef CLI_DELIVERY_H
#define CLI_DELIVERY_H

#include "cli/gate.h"
#include "cli/outputs.h"
#include "cli/statement_file.h"

struct delivery {
    struct gate *gate;
    struct output_list outputs;
    struct statement_file verdict;
};

/* Opens the gate at the first input, loads the key and makes sure of the paths, before any work is
 * done. False after an error. */
bool delivery_open(struct context *context, struct str input, struct delivery *delivery);

/* The same, but without --verdict a verdict goes to the configured folder, if there is one. */
bool delivery_open_recorded(struct context *context, struct str plan, struct str terraform_folder,
                            struct delivery *delivery);

/* Whether standard output carries something that a program will read. */
bool delivery_prints_document(const struct delivery *delivery);

/* Closes the gate and writes everything. Returns the exit code; after an error there is no verdict.
 */
int delivery_send(struct delivery *delivery);

#endif
