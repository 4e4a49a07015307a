/* What every command that judges an input does: read the flags, load the policy, judge, and collect
 * the results. `struct gate` is the state of that run.
 *
 *     struct gate *gate = gate_open(context);
 *     gate_judge_all(gate, &operands);
 *     gate_close(gate);                       // gate->results is now ready for the reports
 */
#ifndef CLI_GATE_H
#define CLI_GATE_H

#include "checker/calendar.h"
#include "checker/judge.h"
#include "checker/project/project.h"
#include "cli/outputs.h"
#include "cli/workers.h"
#include "reports/verdict/approval.h"

struct gate {
    struct context *context;
    struct project *project;
    struct clock clock;

    /* Of the first input, or before that of the path at which the gate was opened. */
    struct placement placement;
    struct settings settings;
    struct policy *policy;

    struct waivers_list waivers; /* of each policy that has judged an input */
    bool keeps_records;          /* for a verdict */
    struct signed_approval_list approvals;
    struct change_limits change_limits; /* what the reports will show */
    struct input_options input_options;
    struct results results;
    struct buffer explanations; /* of the rules that --explain names, for each path judged */
    struct table diagnosed;     /* what has been reported, so that environments do not repeat it */
};

/* Reads the flags and the working folder's configuration, and loads the policy. NULL after an
 * error. */
struct gate *gate_open(struct context *context);

/* The same with the configuration of an input, which need not exist yet. `terraform_folder` is what
 * -chdir names, or empty. */
struct gate *gate_open_at(struct context *context, struct str path, struct str terraform_folder);

/* Records an error if this key, which is one for verdicts, signed an approval. It may be NULL. */
void gate_refuse_own_approval(const struct gate *gate, const struct key *key);

/* Has the results of later inputs hold as much of their changes as these reports show. */
void gate_ask_for_changes(struct gate *gate, const struct output_list *outputs);

/* Takes the policy of another input, in an environment. False after an error. */
bool gate_move(struct gate *gate, struct str path, struct str environment);

/* A gate with the same policy and no results yet, for another thread or another report. */
struct gate *gate_fork(const struct gate *gate, struct context *context);

/* Judges an open input and applies the waivers. A placement without a policy is filled in first. It
 * changes nothing in the gate, so threads may call it at once. NULL after an error, which is
 * recorded in the input's diagnostics. */
struct input_result *gate_assess(const struct gate *gate, struct arena *arena, struct input *input,
                                 struct placement *placement);

/* The same, and adds the result to the gate's. */
struct input_result *gate_judge(struct gate *gate, struct input *input,
                                const struct deployment *deployment);

/* The options with which a worker opens an input. They live in its scratch arena. `deployment` may
 * be NULL. */
struct input_options *gate_options_for(const struct gate *gate, struct worker *worker,
                                       const struct deployment *deployment);

struct operand {
    struct str path;
    const struct deployment *deployment; /* NULL for what stands for itself */
    struct str name;                     /* for the report, if that is not the path */
    bool may_skip_all; /* it is one of many, and may have nothing that the policy is about */
};

struct operand_list LIST(struct operand);

/* Opens, judges and frees each input, on all cores. The results and errors are in the order of the
 * list. */
void gate_judge_all(struct gate *gate, const struct operand_list *operands);

/* Completes the results after the last input, and writes the baseline if one was asked for.
 * False after an error. */
bool gate_close(struct gate *gate);

/* The project that the flags describe, with no policy loaded. An error is recorded in the context.
 */
struct project *project_of_flags(struct context *context);

/* An error is recorded in the context. */
struct input_options input_options_of(struct context *context);

#endif
