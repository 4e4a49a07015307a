/* The flags that Terraform or OpenTofu will really get: ours, those in TF_CLI_ARGS*, and those that
 * Terragrunt adds.
 *
 * A flag's value can be a secret, so no message holds one. */
#ifndef CLI_TERRAFORM_FLAGS_H
#define CLI_TERRAFORM_FLAGS_H

#include "cli/command.h"

/* Where `plan` saves the plan, and where `verify` and `apply` look for it, unless they are told. */
#define DEFAULT_PLAN "tfplan"

struct terraform_flag {
    struct str name;  /* without dashes; empty for a word that is no flag */
    struct str value; /* `ptr` is NULL without one */
    const char *from; /* the variable that holds it, or NULL for the command line */
};

struct word_list LIST(const char *);

struct terraform_call {
    struct LIST(struct terraform_flag) flags; /* in the order in which they are read */
    struct str folder;                        /* from -chdir, or a unit's; or empty */
    struct word_list arguments;               /* the program, the command and the given words */
    struct str configured_key; /* the caller sets it: verdicts.sign of the configuration */
    bool is_terragrunt;
    /* What Terraform gets: ours, after what Terragrunt sets. The first of a name counts. */
    const char *const *environment;
    bool was_stopped; /* a request to stop came while it ran */
};

/* `command` is "plan" or "apply". False after recording words that cannot be read for certain, or
 * a flag that lacks its value, which would swallow the word that we put after it. */
bool terraform_call_read(struct context *context, const char *command, struct terraform_call *call);

/* Runs it with one more word at the end, and without the variable that holds the signing key.
 * `spares_output` sends what it prints to standard error. False when it could not be started. */
bool terraform_call_run(struct context *context, struct terraform_call *call, struct str last,
                        bool spares_output, int *status);

/* Runs `show -json` where an apply ran, for the state that it wrote. False when that fails; no
 * error is recorded. */
bool terraform_show_state(const struct context *context, const struct terraform_call *apply,
                          struct str *json);

/* A call of the program that --with names, in a folder and without flags. */
struct terraform_call terraform_call_in(const struct context *context, struct str folder);

/* Runs `providers schema -json` with the call's program and folder. False after an error. */
bool terraform_providers_schema(const struct context *context, const struct terraform_call *call,
                                struct str *json);

/* The value of a boolean flag, of which the last counts. */
bool terraform_call_switch(const struct terraform_call *call, const char *name, bool otherwise);

/* False if it has a flag of some later version, which could mean anything. */
bool terraform_call_is_understood(const struct terraform_call *call);

/* A variable of the call's `environment`; NULL when it is not set. */
const char *terraform_call_variable(const struct terraform_call *call, const char *name);

/* Records that a flag is not allowed, and where it was given. */
void terraform_flag_refuse(const struct terraform_flag *flag, const char *why, struct diags *diags);

#endif
