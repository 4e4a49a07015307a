/* The inputs that the operands of `check` stand for, as docs/reference/repositories.md tells.
 *
 * A folder stands for roots, and a file of source or of variables for the roots that it reaches.
 * In a commit hook every file does. Everything else stands for itself. */
#ifndef CLI_OPERANDS_H
#define CLI_OPERANDS_H

#include "checker/project/selection.h"
#include "cli/gate.h"

struct operands {
    struct operand_list inputs; /* each once, in the order given */
    struct str_list strays;     /* tfvars files that no root takes */
    const struct selection *selection;
    bool are_changes; /* a hook gave them, and they may reach nothing */
};

/* The path whose configuration a run starts from: the first operand, or in a hook the working
 * folder. */
struct str operands_home(const struct context *context);

/* With `for_verdict` a folder is one input. A fault is recorded in the gate's context. */
struct operands operands_of(struct gate *gate, bool for_verdict);

#endif
