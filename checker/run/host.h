/* Evaluates the expressions of compiled packs against one input.
 *
 * A pack's parameters, lets and tables, and each expression that no loop changes, are evaluated
 * when first used and then kept with the input. So is a failure. They are kept with
 * the pack that declares them, so all packs that import one share its values. */
#ifndef CHECKER_RUN_HOST_H
#define CHECKER_RUN_HOST_H

#include "checker/pack.h"
#include "checker/run/isolation.h"
#include "eval/function.h"
#include "inputs/input.h"

struct run {
    struct evaluator evaluator;
    struct input *input;
    const struct pack *pack;
    struct kept_value **kept;  /* of that pack, by slot; NULL until it is first read */
    struct table kept_by_pack; /* the same of each pack that has been entered */
    struct table selections;   /* of the roots that list instances, by root and types */
    struct table item_indexes; /* of checker/run/hash_join.c, by the loop */
    struct table file_digests; /* of checker/fix/proposal.c, by the file */
    struct type_index *type_indexes[VIEW_COUNT];

    /* See checker/run/isolation.h. NULL while nobody would report them. */
    struct item_errors *item_errors;
    bool may_isolate; /* a kept value is being computed, and no loop over subjects is under way */
};

/* It lives in the input's arena, where the evaluator's results go until its `arena` is changed. */
struct run *run_new(struct input *input);

/* The pack whose expressions are evaluated from now on. */
void run_enter(struct run *run, const struct pack *pack);

/* Records the evaluator's failure as an error. */
void run_report_failure(struct run *run, struct diags *diags);

/* Why an input that lacks these offers cannot answer, such as "needs a plan". */
struct str needs_reason(struct arena *arena, unsigned lacks);

static inline struct run *call_run(const struct call *call)
{
    return call->evaluator->context;
}

static inline struct input *call_input(const struct call *call)
{
    return call_run(call)->input;
}

#endif
