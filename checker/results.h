/* What a check found. This is all that reports see.
 *
 * Results own their text and point into no input, so an input can be freed once it is judged.
 * Every value in them has been through core/show.h, but their text may hold any character: each
 * report escapes it for its own format. */
#ifndef CHECKER_RESULTS_H
#define CHECKER_RESULTS_H

#include "core/digest.h"
#include "core/span.h"

enum severity { SEVERITY_OFF, SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR };

enum outcome { OUTCOME_PASS, OUTCOME_FAIL, OUTCOME_UNKNOWN, OUTCOME_ERROR, OUTCOME_WAIVED };

struct location {
    struct str file;         /* empty when there is none */
    struct str file_in_root; /* for a verdict: the same file, from the root module */
    struct position start;
    struct position end;
    struct str excerpt; /* the first line, with secrets hidden; may be empty */
};

struct rule_info {
    struct str id;
    struct str title;
    struct str help;
    struct str meta; /* a JSON object, or empty; see checker/meta.h */
    bool is_builtin;
};

/* What findings that come from no rule of a policy stand under. */
extern const struct rule_info rule_json_alone, rule_not_checked, rule_not_covered, rule_unreadable;

struct detail {
    struct str name;
    struct str json;
    struct str text;
};

/* One step of a finding's path. Its location has no excerpt. */
struct hop {
    struct str address;
    struct str note;
    struct location location;
    bool is_undecided;
};

struct hop_list LIST(struct hop);

struct waiver {
    struct str rule;        /* a glob */
    struct str address;     /* a glob; empty for all */
    struct str root;        /* a glob, from the folder of its configuration; empty for all */
    struct str environment; /* a glob; empty for all */
    struct str reason;
    struct str owner;
    struct str expires; /* the last day on which it covers, as YYYY-MM-DD in UTC; or empty */
    struct str changes; /* the digest of the changes that it is tied to; or empty */
    struct str origin;  /* "configuration", "source", "baseline" or "approval" */
    bool expired;
    size_t uses;
};

/* Digests of what a finding says (checker/run/fingerprint.h), in hex. A secret could be guessed
 * from the last two, so they are never written. */
struct fingerprint {
    struct str shown;
    struct str revealed; /* as an input that hides nothing would give `shown`; may be empty */
    struct str hidden;   /* of the values that are not shown; empty when there are none */
};

/* Whole lines of a file, and what is to stand there instead. Neither holds a secret. */
struct replacement {
    struct position start;
    struct position end;
    struct str old_text;
    struct str new_text;
};

/* A fix that was tried and found safe; see checker/fix/suggest.h. */
struct suggestion {
    struct str summary;
    struct str path; /* from the top of its repository */
    struct LIST(struct replacement) replacements;
};

struct finding {
    const struct rule_info *rule;
    enum severity severity;
    enum outcome outcome;
    enum outcome waived_outcome; /* of a waived finding: what it was before */
    bool is_gap;                 /* no check made it; see checker/gaps.h */
    bool is_severe;              /* enough to block, by `fail_on` */
    bool blocks;
    struct str address; /* empty when it is about the input as a whole */
    uint64_t subject;   /* tells apart addresses that read alike once secrets are hidden */
    struct str message;
    struct fingerprint fingerprint;
    struct LIST(struct detail) details;
    struct hop_list path;
    struct str_list waits_for;   /* of an unknown: attributes, such as `aws_vpc.main.id` */
    struct str_list known_parts; /* of an unknown; see checker/run/known_parts.h */
    struct location location;
    struct str supplied_by; /* the module call that supplied the value at fault; or empty */
    struct location supplied_at;
    /* The line of the user's own files that gave the value, when that is not `location`: one of a
     * tfvars file, an argument of a module call, or the call of a downloaded module. No excerpt. */
    struct location set_at;
    struct location rule_location;       /* of an error: where in the rule it arose */
    const struct waiver *waiver;         /* of a waived finding */
    const struct suggestion *suggestion; /* may be NULL */
    struct proposal *fix;                /* when asked for; see checker/fix/proposal.h */
    struct str_list environments; /* in a report: those of its root that share it, if several do */
};

struct skip {
    const struct rule_info *rule;
    struct str reason;
    bool partly; /* only a part in braces was skipped */
    bool blocks; /* the rule was named by --rule, or required by the stage */
};

/* A rule of the user's that met nothing to check. */
struct idle_rule {
    const struct rule_info *rule;
    struct str hint;
};

/* Something that rules could not see. */
struct unchecked {
    struct str message;
    struct location location;
    bool blocks; /* under `strict`, and when planning failed */
};

struct named_digest {
    struct str name;
    struct digest digest;
};

struct named_digest_list LIST(struct named_digest);

struct passed_checks {
    const struct rule_info *rule;
    size_t checks;
};

struct action_count {
    struct str action;
    size_t count;
};

struct action_count_list LIST(struct action_count);

struct attribute_change {
    struct str path;
    struct str before; /* empty for null */
    struct str after;
    bool forces_replacement;
};

struct planned_change {
    struct str action;
    struct str address;
    struct str previous_address;
    struct str reason;                               /* a phrase; may be empty */
    struct LIST(struct attribute_change) attributes; /* those that force a replacement first */
    size_t attributes_left_out;
};

/* How many of a plan's changes a result lists. See checker/changes/plan_changes.h. */
struct change_limits {
    size_t destructive; /* each with the attributes that force it */
    size_t others;
    size_t with_values; /* of both: the first so many have all their attributes */
};

/* Checks by outcome, and rules skipped. */
struct summary {
    size_t pass;
    size_t fail;
    size_t unknown;
    size_t error;
    size_t waived;
    size_t baselined; /* of the waived */
    size_t skipped;
    size_t blocking; /* of the findings */
    size_t blocking_by_outcome[OUTCOME_WAIVED + 1];
    size_t unchecked;  /* parts of inputs */
    size_t unreadable; /* inputs */
};

/* What an audit found of the verdicts beside a plan. */
struct attestation {
    const char *status; /* "valid", "refused" or "none"; NULL when none was looked for */
    struct str path;
    struct str refusal;
};

/* The root and the environment that an input belongs to, and the policy that holds there. */
struct input_scope {
    struct str root;        /* from the top of its repository; empty outside any */
    struct str real_root;   /* absolute, with links resolved */
    struct str environment; /* empty for the default one */
    struct str_list var_files;
    bool with_all_environments; /* the run judges the root's other environments too */
    struct digest policy_digest;
    struct str stage;
};

/* An input of an audit that could not be judged has only its place, a kind and `problem`, counts as
 * one that is unreadable, and is blocked. */
struct input_result {
    struct str path;
    uint32_t line; /* of a plan that shares its file: the path then ends in a colon and this */
    size_t rank;   /* in an audit: its file's or folder's place among those of all shards */
    const char *kind;
    struct input_scope scope;
    struct digest digest;
    struct digest changes_digest; /* of a plan, when asked for: only what it would change */
    struct LIST(struct named_digest) materials; /* sorted by name */
    struct action_count_list actions;           /* of a plan: the destructive ones first */
    struct LIST(struct planned_change)
        changes;                              /* as many as were asked for, by action and address */
    struct LIST(struct passed_checks) passes; /* of the rules that have any */
    struct LIST(const struct rule_info *) rules; /* all that were selected, sorted by id */
    struct LIST(struct finding) findings;        /* by rule, address and message */
    struct LIST(struct skip) skipped;
    struct LIST(struct idle_rule) idle;
    struct str_list uncovered; /* the providers in use that no selected rule is written for */
    struct LIST(struct unchecked) unchecked;
    struct LIST(struct detail) records;    /* for a verdict: what later runs may need */
    struct LIST(struct waiver *) comments; /* the waivers of its source and approvals */
    struct summary summary;
    bool blocked;
    bool incomplete; /* a severe finding is undecided, or something was not checked */
    bool all_unread; /* it is source whose resources are all in modules that are not installed */
    struct unchecked problem;
    struct attestation attestation;
};

/* One part of an audit. A zeroed shard is the whole. */
struct shard {
    size_t index; /* from 1 */
    size_t count;
    size_t found;         /* the files and folders that all parts share out */
    struct digest digest; /* of their names */
    size_t repeats; /* of this part: the JSON of saved plans, which has no result of its own */
};

struct results {
    bool is_audit;
    int64_t time; /* of the run, in seconds since 1970 */
    struct shard shard;
    struct digest policy_digest;
    struct named_digest_list policy_parts; /* for a verdict */
    struct str stage;
    struct LIST(struct input_result *) inputs;
    struct LIST(struct waiver *) waivers; /* used, unused and expired alike */
};

/* An error is never waived: the rule may have had more to say. */
static inline bool finding_is_waivable(const struct finding *finding)
{
    return finding->outcome == OUTCOME_FAIL || finding->outcome == OUTCOME_UNKNOWN;
}

static inline bool finding_is_baselined(const struct finding *finding)
{
    return finding->waiver && str_is(finding->waiver->origin, "baseline");
}

static inline void finding_waive(struct finding *finding, const struct waiver *waiver)
{
    finding->waived_outcome = finding->outcome;
    finding->outcome = OUTCOME_WAIVED;
    finding->blocks = false;
    finding->waiver = waiver;
}

/* Whether it takes an object away: a deletion, a replacement, or forgetting one. */
bool action_is_destructive(struct str action);

void action_counts_add(struct arena *arena, struct action_count_list *counts,
                       struct action_count more);
void action_counts_sort(struct action_count_list *counts);

size_t input_change_count(const struct input_result *input);
size_t input_destructive_count(const struct input_result *input);

const char *severity_name(enum severity severity);
bool severity_parse(struct str name, enum severity *severity);
const char *outcome_name(enum outcome outcome);

enum standing {
    STANDING_UNREADABLE,
    STANDING_BLOCKED,
    STANDING_SKIPPED,
    STANDING_PASSED_IN_PART,
    STANDING_PASSED
};

/* Only an audit has inputs that are unreadable, or for which every rule was skipped. */
enum standing input_standing(const struct input_result *input);

/* "unreadable", "blocked", "skipped", "passed in part" or "passed". */
const char *standing_name(enum standing standing);

struct summary results_summary(const struct results *results);
bool results_blocked(const struct results *results);
bool results_complete(const struct results *results);

/* Of the whole run: blocked, passed in part or passed. */
enum standing results_standing(const struct results *results);

#endif
