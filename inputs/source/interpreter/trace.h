/* Asks source what it sets an attribute to.
 *
 * A plan says only that `aws_iam_policy.p.policy` is unknown. `source_trace` evaluates that
 * argument in the plan's source, which may show it to be `jsonencode` of a document that is known
 * but for one ARN. Unknowns, joins and fixes are all built on this.
 *
 * Only what a question needs is evaluated, once. Results live in the input's arena. Nothing here
 * fails: past a limit, an error is recorded for the input and the answer is unknown. */
#ifndef INPUTS_SOURCE_INTERPRETER_TRACE_H
#define INPUTS_SOURCE_INTERPRETER_TRACE_H

#include "inputs/source/config.h"

struct module_instance {
    struct str address;             /* `module.a["x"]`; empty for the root */
    struct module_instance *parent; /* NULL for the root */
    const struct module_call *call;
    const struct value *key; /* a number, a string or an unknown; NULL without one */
    struct module_state *state;
};

/* Where an attribute path is written. */
struct source_site {
    struct module_instance *module;
    const struct declaration *declaration;
    const struct block *block;       /* the innermost on the path; for a `dynamic`, that block */
    const struct argument *argument; /* NULL when the path ends at a block, or is not set */
    const struct expr *expr;         /* the part of the argument that the path leads to */
};

/* `place` is the instance's own or one below it. False when it is in no instance, or source has
 * no block for it, as for one that is being deleted. It evaluates nothing but what tells several
 * nested blocks apart. */
bool source_locate(struct source *source, const struct place *place, struct source_site *site);

/* The value that source gives the path, each part with the place or origins that it was made
 * from, one step back. For nested blocks it holds such values. Where source cannot follow the
 * path, as into an unknown, it is an unknown with the origins of what it met.
 * NULL when source does not set the path, sets it to null, or `source_locate` is false. */
const struct value *source_trace(struct source *source, const struct place *place);

/* `source_trace` for any place, that of a root output too. NULL when source sets nothing there. */
const struct value *source_given(struct source *source, const struct place *place);

/* Adds the instances of a resource that is declared in the module of `module`. */
void source_instances(struct module_instance *module, const struct declaration *resource,
                      struct instance_list *list);

/* The root, and the instances that a `module` block of `module` makes. */
struct module_instance_list LIST(struct module_instance *);
struct module_instance *source_root(struct source *source);
struct module_instance_list source_modules(struct module_instance *module,
                                           const struct declaration *call);

/* An expression that is outside any repetition, such as a provider's setting. */
const struct value *source_evaluate(struct module_instance *module, const struct expr *expr);

/* The settings of a `provider` block, in the form of a resource's `values`. */
const struct value *source_provider_settings(struct module_instance *module,
                                             const struct declaration *provider);

#endif
