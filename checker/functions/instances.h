/* The roots that list an input's instances by type. */
#ifndef CHECKER_FUNCTIONS_INSTANCES_H
#define CHECKER_FUNCTIONS_INSTANCES_H

#include "checker/run/host.h"

extern const struct function_family instance_functions;

/* The resource types that a view holds, in no order. */
const struct str_list *run_types(struct run *run, enum view view);

/* An argument of `resources` or its kin that a rule has reached. Without any, it is `*`. */
struct named_type {
    struct str glob;
    enum view view;
    const struct expr_call *call;
    struct span span; /* nowhere unless it is written as a literal */
    bool is_builtin;
};

struct named_type_list LIST(struct named_type);

/* Those of one view so far, in the order in which they were first reached. */
struct named_type_list run_named_types(const struct run *run, enum view view);

#endif
