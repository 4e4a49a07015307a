/* The one model that saved plans, plan JSON, state and source are all read into, so that a rule
 * runs unchanged on each.
 *
 * An input has instances (inputs/instance.h), listed in views such as "all resources" or "the
 * planned changes", and a few plain values such as its variables. Each kind of input supplies these
 * through a `struct input_reader`, and says in `offers` what it is able to answer. inputs/open.h
 * chooses the reader.
 *
 * Opening an input validates it and finds its parts, but values are decoded only when a rule reads
 * them. A fault that is met that late, such as a repeated key, is recorded in `diags` and read as
 * an unknown. So check `diags->errors` again when you are done with an input. An input lives in its
 * own arena and belongs to one thread. */
#ifndef INPUTS_INPUT_H
#define INPUTS_INPUT_H

#include "core/diag.h"
#include "core/digest.h"
#include "eval/evaluator.h"
#include "inputs/instance.h"

enum input_kind { INPUT_SAVED_PLAN, INPUT_PLAN_JSON, INPUT_STATE, INPUT_SOURCE };

/* What an input can tell. A rule that needs more is skipped. */
enum {
    OFFERS_PLAN = 1,
    OFFERS_VARIABLES = 2,
    OFFERS_SOURCE = 4,
    OFFERS_WORKSPACE = 8,
    OFFERS_SCHEMA = 16,
    OFFERS_HISTORY = 32,
    OFFERS_INSTANCES = 64, /* every input that has a reader */
};

enum view { VIEW_RESOURCES, VIEW_DATA, VIEW_CHANGES, VIEW_PRIOR, VIEW_DRIFT, VIEW_COUNT };

/* The roots that are plain values; docs/reference/inputs.md gives their shapes. */
enum fact { FACT_VARIABLES, FACT_OUTPUTS, FACT_PLAN, FACT_BACKEND, FACT_PROVIDERS, FACT_COUNT };

/* `--var NAME=VALUE` or `--var-file FILE`. Their order matters: the last one wins. */
struct variable_flag {
    bool is_file;
    struct str text;
};

/* Something beside the input's own bytes that was read, and so could change the result. */
struct material {
    struct str name; /* relative, and the same from any working folder */
    struct digest digest;
};

struct input_options {
    bool accepts_state;
    bool proposes_fixes; /* for the findings in source; see checker/fix/proposal.h */
    bool may_skip_all;   /* it is no error that no rule applies, as to one of an audit's inputs */
    struct str source_folder; /* the source of a plan or a state, as the user names it */
    bool finds_source;        /* without that, it is looked for; see inputs/pairing/pairing.h */
    struct searched_folders *searched; /* inputs/searched_folders.h; or NULL */
    struct compiled *compiled;         /* of the thread, if it judges many inputs; or NULL */
    struct str working_folder;         /* where Terraform runs; empty for our own */
    struct str files_folder; /* a saved plan's files are read from here, whatever the source */
    bool reads_no_files;     /* or from nowhere */
    bool source_is_partial;  /* a rule test writes only the source that its rule reads */
    struct str via;          /* the program that turns a saved plan into JSON */
    struct LIST(struct variable_flag) variables;
    const struct schema *schema; /* inputs/schema/schema.h; or NULL */
    const struct value *history; /* earlier verdicts, oldest first; or NULL */
    const struct value *run;     /* how `tfverdict plan` made the plan; or NULL */
    struct member_list facts;    /* of `--fact`, with nothing lazy in them; see checker/facts.h */
    struct LIST(struct material) materials; /* that every input has */
    const char *const *environment;         /* for TF_VAR_ and the like; ends in NULL, or is NULL */
};

/* The value of a variable of the environment; its `ptr` is NULL when it is not set. */
struct str options_environment(const struct input_options *options, struct str name);

/* Something that rules could not see, such as a module that is not installed. */
struct notice {
    struct str message;
    struct span span;
};

/* Each hook is called at most once for each view or fact. */
struct input_reader {
    /* Adds the instances of a view, in any order. */
    void (*instances)(struct input *input, enum view view, struct instance_list *list);
    /* NULL means null. */
    const struct value *(*fact)(struct input *input, enum fact fact);
    /* Adds the source addresses of the providers in use; repeats are fine. */
    void (*providers)(struct input *input, struct str_list *sources);
    /* Loads the source that the input holds, if it can hold any. NULL after recording an error. */
    struct source *(*source)(struct input *input);
    /* The bytes of a change's PART_BEFORE or PART_AFTER, which hold secrets. Optional, and only for
     * a format that spells each value in one way. It may be called many times. */
    struct str (*stored)(struct instance *change, enum instance_part part);
    /* For a plan without `stored`: decodes the part into `arena`, and keeps nothing of it. */
    const struct value *(*decode_part)(struct instance *change, enum instance_part part,
                                       struct arena *arena);
};

struct input {
    enum input_kind kind;
    struct str path;
    struct digest digest; /* of its bytes; for source, of the sorted list of every file read */
    unsigned offers;
    bool planning_failed; /* for sure; the JSON of old versions does not tell */

    struct arena *arena; /* holds the input and every value read from it */
    struct diags *diags;
    struct session *session;
    const struct input_options *options;
    struct secrets *secrets;       /* inputs/secrets/secrets.h */
    struct schema_reader *schemas; /* inputs/schema/node.h; NULL without a schema */
    struct LIST(struct material) materials;
    struct LIST(struct notice) notices;
    /* A rule has read blocks as absent that plan JSON may hide. Whoever looks clears it. */
    bool blocks_read_as_absent;
    bool source_was_found;     /* beside JSON; the user did not name it */
    struct str source_refusal; /* why the source that was found is not the plan's; or empty */

    struct staging *staging; /* inputs/source/staging.h; NULL but for a Terragrunt unit */

    const struct input_reader *reader;
    void *state; /* the reader's own */

    /* Caches of inputs/input.c. */
    struct instance_list *views[VIEW_COUNT];
    const struct value *facts[FACT_COUNT];
    struct str_list *providers;
    struct source *source;
    bool source_loaded;

    /* Caches of inputs/join/, inputs/locate.c, inputs/unknowns/, inputs/workspace/ and
     * inputs/written/. */
    struct joins *joins;
    struct unknowns *unknowns;
    struct table module_trails;
    const struct value *workspace;
    struct written_blocks *blocks;
    const struct value *given_facts; /* of checker/facts.c */
    struct excerpts *excerpts;
    struct table constant_locals;
};

/* An input that holds nothing yet, for a reader to fill in. */
struct input *input_new(struct arena *arena, struct str path, const struct input_options *options,
                        struct diags *diags);

/* "saved-plan", "plan-json", "state" or "source". */
const char *input_kind_name(enum input_kind kind);

/* Sorted by address. */
const struct instance_list *input_view(struct input *input, enum view view);

const struct value *input_fact(struct input *input, enum fact fact);

/* The source addresses of the providers in use, sorted. */
const struct str_list *input_providers(struct input *input);

/* NULL when the input offers none, or after an error. */
struct source *input_source(struct input *input);

#endif
