/* The command line: one table of flags, of which each command takes some groups. */
#ifndef CLI_FLAGS_H
#define CLI_FLAGS_H

#include "core/diag.h"

enum flag_id {
    FLAG_POLICY,
    FLAG_PACK,
    FLAG_RULE,
    FLAG_CONTROL,
    FLAG_PARAM,
    FLAG_FAIL_ON,
    FLAG_STRICT,
    FLAG_CONFIG,
    FLAG_STAGE,
    FLAG_BASELINE,
    FLAG_CHANGED,
    FLAG_DELETED,
    FLAG_EXCLUDE,
    FLAG_ENVIRONMENT,
    FLAG_ROOTS_FORMAT,
    FLAG_STATE,
    FLAG_VAR,
    FLAG_VAR_FILE,
    FLAG_FACT,
    FLAG_SOURCE,
    FLAG_NO_SOURCE,
    FLAG_SCHEMA,
    FLAG_VIA,
    FLAG_HISTORY,
    FLAG_HISTORY_KEY,
    FLAG_FORMAT,
    FLAG_OUTPUT,
    FLAG_VERBOSE,
    FLAG_BY_CONTROL,
    FLAG_EXPLAIN,
    FLAG_CHANGES_DIGEST,
    FLAG_WRITE_BASELINE,
    FLAG_VERDICT,
    FLAG_RECEIPT,
    FLAG_SIGN,
    FLAG_KEY,
    FLAG_MAX_AGE,
    FLAG_POLICY_SHA256,
    FLAG_LAYER_SHA256,
    FLAG_APPROVAL,
    FLAG_REASON,
    FLAG_EXPIRES,
    FLAG_UPDATE,
    FLAG_WITH,
    FLAG_OUT,
    FLAG_TYPE,
    FLAG_REVEAL,
    FLAG_FILTER,
    FLAG_COVERAGE,
    FLAG_TEST_FORMAT,
    FLAG_TEST_VERBOSE,
    FLAG_LISTING_FORMAT,
    FLAG_CHECK,
    FLAG_SCHEMA_OUTPUT,
    FLAG_DRY_RUN,
    FLAG_REPLACE,
    FLAG_STDIO,
    FLAG_JOBS,
    FLAG_SHARD,
    FLAG_HELP,
    FLAG_COUNT,
};

enum flag_group {
    FLAGS_ALWAYS = 1 << 0,
    FLAGS_POLICY = 1 << 1,
    FLAGS_INPUT = 1 << 2,
    FLAGS_REPORT = 1 << 3,
    FLAGS_EVAL = 1 << 4,
    FLAGS_TEST = 1 << 5,
    FLAGS_CHECK = 1 << 6,
    FLAGS_AUDIT = 1 << 7,
    FLAGS_MERGE = 1 << 8,
    FLAGS_LINT = 1 << 9,
    FLAGS_FMT = 1 << 10,
    FLAGS_LISTING = 1 << 11,
    FLAGS_VERDICT = 1 << 12,
    FLAGS_VERIFY = 1 << 13,
    FLAGS_WRAPPER = 1 << 14,
    FLAGS_PLAN = 1 << 15,
    FLAGS_KEYGEN = 1 << 16,
    FLAGS_RECEIPT = 1 << 17,
    FLAGS_ROOTS = 1 << 18,
    FLAGS_SCHEMA = 1 << 19,
    FLAGS_SYNC = 1 << 20,
    FLAGS_APPROVE = 1 << 21,
    FLAGS_FIX = 1 << 22,
    FLAGS_LSP = 1 << 23,
    FLAGS_MIGRATE = 1 << 24,
};

struct flag {
    const char *name;
    const char *value; /* what the help calls its value; NULL when it takes none */
    const char *help;
    unsigned groups;
    char letter;         /* or 0 */
    const char *choices; /* for completion: its few values, with spaces between; or NULL */
};

extern const struct flag flags[FLAG_COUNT];

static inline bool flag_is_among(const struct flag *flag, unsigned groups)
{
    return flag->groups & (groups | FLAGS_ALWAYS);
}

struct given_flag {
    enum flag_id id;
    struct str text;
};

/* All texts end in a NUL. */
struct arguments {
    struct LIST(struct given_flag) flags; /* in the order given */
    struct str_list operands;
    struct str_list after_dashes; /* what follows `--` */
};

/* `words` ends in NULL. It reads on after a mistake, so `arguments` holds all that was right. */
bool flags_parse(struct arena *arena, char *const *words, unsigned groups,
                 struct arguments *arguments, struct diags *diags);

bool flag_is_set(const struct arguments *arguments, enum flag_id id);

/* The last one given; empty when there is none. */
struct str flag_text(const struct arguments *arguments, enum flag_id id);

/* The same, with what holds when there is none. */
struct str flag_text_or(const struct arguments *arguments, enum flag_id id, struct str otherwise);

/* Every one given, in order. */
struct str_list flag_texts(struct arena *arena, const struct arguments *arguments, enum flag_id id);

/* Zero unless the text is a number from 1 to `most`. */
size_t flag_count_up_to(struct str text, size_t most);

#endif
