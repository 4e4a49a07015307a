/* Evaluates source as `terraform plan` would, without any provider. An attribute that a provider
 * computes is therefore unknown.
 *
 * Nothing is evaluated until it is asked for, and then the value is kept. Asking for a resource
 * expands its `count` or `for_each` (expansion.c) into repetitions. Asking for an attribute of one
 * evaluates that argument (block_frame.h), which asks in turn for the variables, locals and other
 * resources that it names (names.c). Beside a plan or a state, their values come first.
 *
 * This header is the state that those files share; trace.h is for other callers. Nothing here
 * fails. An expression that does is unknown and leaves a notice. Past a limit the input gets an
 * error, and all that follows is unknown. */
#ifndef INPUTS_SOURCE_INTERPRETER_INTERPRETER_H
#define INPUTS_SOURCE_INTERPRETER_INTERPRETER_H

#include "inputs/source/bind.h"
#include "inputs/source/interpreter/trace.h"

struct interpreter {
    struct source *source;
    struct input *input;
    struct arena *arena;
    bool beside; /* the input is a plan or a state, whose word counts first */
    bool stopped;
    struct module_instance *root;
    size_t instances;
    size_t dynamic_blocks;
    struct table noticed;
    struct table assignments; /* of the root's variables, by name: `struct assignment` */
    const struct value *workspace;

    /* Of settle.c. */
    bool settling;
    size_t settled;
    struct module_instance_list **by_call;

    /* Only beside a plan or a state. */
    struct table repetitions; /* by address */
    struct planned *planned;
    struct table matchings;
};

/* Where an expression is evaluated: a module instance, and in it one instance of a block. */
struct repetition {
    struct module_instance *module;
    const struct declaration *declaration; /* NULL outside any block that repeats */
    struct str address;
    const struct value *key;  /* NULL without `count` or `for_each` */
    const struct value *each; /* set by the expansion */
    bool supposed;            /* it stands for instances that may not exist */
    union {
        struct object *object;         /* of a resource; see `repetition_object` */
        struct module_instance *child; /* of a call */
    };
};

/* The instances of a resource or a call in one module instance. */
struct expansion {
    struct LIST(struct repetition *) all;
    const struct value *doubt; /* what leaves them undecided, when `all` is one representative */
};

struct cell {
    const struct value *value;
    const struct value *outputs; /* of a call: its value, with outputs that are read one by one */
    struct expansion *expansion;
};

struct module_state {
    struct interpreter *interpreter;
    struct repetition plain;   /* for the module's own locals and outputs */
    struct repetition *caller; /* NULL for the root */
    struct cell *cells;        /* by slot */
    struct table hoisted;      /* to `struct kept`, by expression; see eval/hoist.h */
};

struct object {
    struct instance instance;
    struct repetition *repetition;
    struct block_frame *frame;
};

static inline struct interpreter *interpreter_of(const struct module_instance *module)
{
    return module->state->interpreter;
}

/* interpreter.c */

struct interpreter *interpreter_new(struct source *source);
struct module_instance *module_instance_new(struct interpreter *interpreter,
                                            const struct module_call *call,
                                            struct repetition *caller);
struct cell *module_cell(struct module_instance *module, const struct declaration *declaration);
struct evaluator interpreter_evaluator(struct repetition *repetition);
struct evaluator interpreter_evaluator_with(const struct interpreter *interpreter,
                                            const struct host *host, void *context);
const struct value *interpreter_evaluate(struct repetition *repetition, const struct expr *expr,
                                         const struct binding *bindings);

/* Where Terraform runs. Empty beside a plan, which may have been made anywhere. */
struct str interpreter_folder(const struct interpreter *interpreter);

/* Leaves a notice that something is unknown because Terraform would refuse it. Gives an unknown. */
const struct value *interpreter_warn(const struct repetition *within, struct span span,
                                     struct str message);

void interpreter_stop(struct interpreter *interpreter, struct span span, struct str message);

/* False, and the interpreter is stopped, when this much more work is past a limit. */
bool interpreter_spend(struct interpreter *interpreter, struct span span, uint64_t steps);

/* An unknown that may come from any part of these; `other` may be NULL. */
const struct value *unknown_from(struct arena *arena, const struct value *value,
                                 const struct value *other);

/* names.c */

const struct value *name_value(struct evaluator *evaluator, const struct expr *name);

/* The value of a variable, a local or an output. */
const struct value *declared_value(struct module_instance *module,
                                   const struct declaration *declaration);

/* variables.c */

const struct value *variable_value(struct module_instance *module,
                                   const struct declaration *variable);

/* The value in the type of a variable or an output. `span` is where it is written. */
const struct value *declared_as(struct module_instance *module,
                                const struct declaration *declaration, const struct value *value,
                                struct span span);

/* The value with the marks that its declaration gives it. */
const struct value *conceal(struct interpreter *interpreter, const struct declaration *declaration,
                            const struct value *value);

/* expansion.c */

const struct expansion *expand(struct module_instance *module,
                               const struct declaration *declaration);
struct object *repetition_object(struct repetition *repetition);

/* The repetition that an instance of the input is; NULL when source does not declare it. */
struct repetition *repetition_of(struct interpreter *interpreter, const struct instance *instance);

/* planned.c: what the plan or state beside the source holds. Both give NULL for nothing. */

struct instance *planned_instance(struct interpreter *interpreter, struct str address);
const struct value_list *planned_keys(struct interpreter *interpreter,
                                      struct str address_without_key);

/* settle.c */

/* Call before evaluating any part of a declaration. When the stack has grown deep, this evaluates
 * all that the declaration can depend on, from the bottom up, so that it grows no deeper. */
void evaluate_dependencies_first(struct module_instance *module,
                                 const struct declaration *declaration);

/* Evaluates what must not depend on the rules that run: the files read, and what is secret. */
void evaluate_files_and_secrets(struct interpreter *interpreter);

/* Expands every resource and call, so that too many instances end the run whatever rules ask. */
void expand_all(struct interpreter *interpreter);

/* Every instance of a call. */
const struct module_instance_list *call_instances(struct interpreter *interpreter,
                                                  const struct module_call *call);

#endif
