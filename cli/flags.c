#include "cli/flags.h"

#include <ctype.h>

#include "core/nearest.h"

/* clang-format off */
const struct flag flags[FLAG_COUNT] = {
    [FLAG_POLICY] = {"policy", "PATH", "run the rules in a file or a folder", FLAGS_POLICY | FLAGS_EVAL | FLAGS_MIGRATE, 'p'},
    [FLAG_PACK] = {"pack", "NAME", "run a built-in pack", FLAGS_POLICY | FLAGS_EVAL | FLAGS_MIGRATE},
    [FLAG_RULE] = {"rule", "ID", "run only this rule; * matches any text", FLAGS_POLICY},
    [FLAG_CONTROL] = {"control", "GLOB", "run only the rules for this control, such as fsbp:IAM.*", FLAGS_POLICY},
    [FLAG_PARAM] = {"param", "PACK.NAME=VALUE", "set a parameter", FLAGS_POLICY | FLAGS_EVAL},
    [FLAG_FAIL_ON] = {"fail-on", "LEVEL", "block on error (default), warning or note", FLAGS_POLICY, .choices = "error warning note"},
    [FLAG_STRICT] = {"strict", NULL, "block what would only pass in part", FLAGS_POLICY},
    [FLAG_CONFIG] = {"config", "FILE", "use this configuration instead of the repository's; repeat it for layers", FLAGS_POLICY | FLAGS_ROOTS | FLAGS_SYNC | FLAGS_MIGRATE},
    [FLAG_STAGE] = {"stage", "NAME", "lay a stage of the configuration over the rest", FLAGS_POLICY},
    [FLAG_BASELINE] = {"baseline", "FILE", "block only findings that this baseline lacks", FLAGS_POLICY},
    [FLAG_CHANGED] = {"changed", NULL, "check the roots that these files, and staged deletions, reach", FLAGS_CHECK},
    [FLAG_DELETED] = {"deleted", NULL, "the same, but a folder or a plan stands for itself", FLAGS_CHECK},
    [FLAG_EXCLUDE] = {"exclude", "GLOB", "leave out the folders and files that match", FLAGS_CHECK | FLAGS_AUDIT | FLAGS_ROOTS | FLAGS_FIX | FLAGS_MIGRATE},
    [FLAG_ENVIRONMENT] = {"environment", "NAME", "the environment of a plan; of source, the only one to judge", FLAGS_INPUT | FLAGS_ROOTS | FLAGS_FIX},
    [FLAG_ROOTS_FORMAT] = {"format", "FORMAT", "text or json", FLAGS_ROOTS, .choices = "text json"},
    [FLAG_STATE] = {"state", NULL, "accept state as an input", FLAGS_INPUT},
    [FLAG_VAR] = {"var", "NAME=VALUE", "set a variable of the source", FLAGS_INPUT | FLAGS_FIX},
    [FLAG_VAR_FILE] = {"var-file", "FILE", "read variables of the source", FLAGS_INPUT | FLAGS_FIX},
    [FLAG_FACT] = {"fact", "NAME=VALUE", "give rules facts.NAME; NAME=@FILE reads JSON or YAML", FLAGS_INPUT | FLAGS_FIX | FLAGS_LSP},
    [FLAG_SOURCE] = {"source", "DIR", "the source of a plan or of state, when it is not found", FLAGS_INPUT},
    [FLAG_NO_SOURCE] = {"no-source", NULL, "do not look for the source of a plan", FLAGS_INPUT},
    [FLAG_SCHEMA] = {"schema", "FILE", "read provider schemas: compact, or as Terraform prints them", FLAGS_INPUT | FLAGS_LINT | FLAGS_TEST | FLAGS_FIX | FLAGS_LSP},
    [FLAG_VIA] = {"via", "PROGRAM", "read a saved plan through terraform or tofu", FLAGS_INPUT, .choices = "terraform tofu"},
    [FLAG_HISTORY] = {"history", "DIR", "give rules the earlier verdicts in a folder", FLAGS_INPUT},
    [FLAG_HISTORY_KEY] = {"history-key", "KEY", "require those to be signed with this key", FLAGS_INPUT},
    [FLAG_FORMAT] = {"format", "FORMAT", "write the report in this format", FLAGS_REPORT | FLAGS_MERGE},
    [FLAG_OUTPUT] = {"output", "FILE", "write the report of the --format before it, or the approval, here", FLAGS_REPORT | FLAGS_MERGE | FLAGS_TEST | FLAGS_APPROVE, 'o'},
    [FLAG_VERBOSE] = {"verbose", NULL, "list what reports fold, with all changes, and explain more", FLAGS_REPORT | FLAGS_MERGE, 'v'},
    [FLAG_BY_CONTROL] = {"by-control", NULL, "also report by compliance control, with those that no rule covers", FLAGS_REPORT | FLAGS_MERGE},
    [FLAG_EXPLAIN] = {"explain", "RULE", "show what each clause of a rule gave; * matches any text", FLAGS_CHECK},
    [FLAG_CHANGES_DIGEST] = {"changes-digest", NULL, "show the digest that ties a waiver to these changes", FLAGS_REPORT},
    [FLAG_WRITE_BASELINE] = {"write-baseline", "FILE", "record the findings as a new baseline", FLAGS_REPORT},
    [FLAG_VERDICT] = {"verdict", "FILE", "write the verdict, for a failure too; in a folder, as a new file", FLAGS_VERDICT},
    [FLAG_RECEIPT] = {"receipt", "FILE", "record how the apply ended; in a folder, as a new file", FLAGS_RECEIPT},
    [FLAG_SIGN] = {"sign", "KEY", "sign it with a private key: a file, or env://NAME", FLAGS_VERDICT | FLAGS_RECEIPT | FLAGS_APPROVE},
    [FLAG_KEY] = {"key", "KEY", "require this public key's signature: a file, or env://NAME", FLAGS_VERIFY | FLAGS_APPROVE},
    [FLAG_MAX_AGE] = {"max-age", "TIME", "refuse a signed verdict older than this, such as 2h", FLAGS_VERIFY},
    [FLAG_POLICY_SHA256] = {"policy-sha256", "HEX", "expect this policy instead of the one at hand", FLAGS_VERIFY},
    [FLAG_LAYER_SHA256] = {"layer-sha256", "HEX", "expect that this layer ran whole, whatever else did", FLAGS_VERIFY},
    [FLAG_APPROVAL] = {"approval", "FILE", "accept the findings that this signed approval lists", FLAGS_VERDICT},
    [FLAG_REASON] = {"reason", "TEXT", "why the findings are accepted", FLAGS_APPROVE},
    [FLAG_EXPIRES] = {"expires", "DAY", "the last day on which it holds, in UTC; by default tomorrow", FLAGS_APPROVE},
    [FLAG_UPDATE] = {"update", NULL, "record a digest that differs, instead of refusing it", FLAGS_SYNC},
    [FLAG_WITH] = {"with", "PROGRAM", "run this instead of terraform, such as tofu or terragrunt", FLAGS_WRAPPER, .choices = "terraform tofu terragrunt"},
    [FLAG_OUT] = {"out", "FILE", "save the plan here; by default in tfplan", FLAGS_PLAN},
    [FLAG_TYPE] = {"type", "TYPE", "ed25519 (default) or p256", FLAGS_KEYGEN, .choices = "ed25519 p256"},
    [FLAG_REVEAL] = {"reveal", NULL, "print secrets too", FLAGS_EVAL},
    [FLAG_FILTER] = {"filter", "TEXT", "run the tests whose pack or title holds this text", FLAGS_TEST},
    [FLAG_COVERAGE] = {"coverage", NULL, "require each check to be seen both passing and failing", FLAGS_TEST},
    [FLAG_TEST_FORMAT] = {"format", "FORMAT", "text or junit", FLAGS_TEST, .choices = "text junit"},
    [FLAG_TEST_VERBOSE] = {"verbose", NULL, "list the tests that passed too", FLAGS_TEST, 'v'},
    [FLAG_LISTING_FORMAT] = {"format", "FORMAT", "text, json or markdown", FLAGS_LISTING, .choices = "text json markdown"},
    [FLAG_CHECK] = {"check", NULL, "change nothing; exit 1 if a file would change", FLAGS_FMT},
    [FLAG_SCHEMA_OUTPUT] = {"output", "FILE", "write here instead; - is standard output", FLAGS_SCHEMA, 'o'},
    [FLAG_DRY_RUN] = {"dry-run", NULL, "change nothing, and print a diff", FLAGS_FIX},
    [FLAG_REPLACE] = {"replace", NULL, "also apply the fixes that replace a resource which exists", FLAGS_FIX},
    [FLAG_STDIO] = {"stdio", NULL, "talk over standard input and output, as it always does", FLAGS_LSP},
    [FLAG_JOBS] = {"jobs", "N", "judge this many inputs at once; by default one for each core", FLAGS_CHECK | FLAGS_AUDIT, 'j'},
    [FLAG_SHARD] = {"shard", "I/N", "judge only the Ith of N parts, for `merge`", FLAGS_AUDIT},
    [FLAG_HELP] = {"help", NULL, "show this help", FLAGS_ALWAYS, 'h'},
};
/* clang-format on */

/* `-` is standard input, and `-1` an expression. */
static bool is_flag(struct str word)
{
    return word.len > 1 && word.ptr[0] == '-' &&
           (word.ptr[1] == '-' || isalpha((unsigned char)word.ptr[1]));
}

/* FLAG_COUNT after an error. `spelling` is what stands before any `=`. */
static enum flag_id find_flag(struct str spelling, unsigned groups, struct diags *diags)
{
    bool is_long = spelling.ptr[1] == '-';
    struct nearest search = {.wanted = str_slice(spelling, is_long ? 2 : 1, spelling.len)};

    for (enum flag_id id = 0; id < FLAG_COUNT; id++) {
        const struct flag *flag = &flags[id];

        if (!flag_is_among(flag, groups))
            continue;
        if (is_long ? str_is(search.wanted, flag->name)
                    : spelling.len == 2 && spelling.ptr[1] == flag->letter)
            return id;
        nearest_offer(&search, str_of(flag->name));
    }
    struct diag *diag =
        diag_error_in(diags, STR(""), "this command has no flag %.*s", STR_ARG(spelling));
    if (search.best.len)
        diag_hint(diags, diag, "did you mean --%.*s?", STR_ARG(search.best));
    return FLAG_COUNT;
}

/* Returns how many words it took. */
static size_t parse_flag(struct arena *arena, char *const *words, unsigned groups,
                         struct arguments *arguments, struct diags *diags)
{
    struct str text = str_of(words[0]);
    bool has_own_value = str_contains(text, STR("="));
    enum flag_id id = find_flag(str_take(&text, '='), groups, diags);

    if (id == FLAG_COUNT)
        return 1;
    bool takes_next = flags[id].value && !has_own_value && words[1];
    if (takes_next)
        text = str_of(words[1]);
    /* An empty value is nearly always a shell variable that was not set. */
    if (flags[id].value && !text.len)
        diag_error_in(diags, STR(""), "--%s needs a value: %s", flags[id].name, flags[id].value);
    else if (!flags[id].value && has_own_value)
        diag_error_in(diags, STR(""), "--%s takes no value", flags[id].name);
    else
        LIST_PUSH(arena, &arguments->flags, (struct given_flag){id, text});
    return takes_next ? 2 : 1;
}

bool flags_parse(struct arena *arena, char *const *words, unsigned groups,
                 struct arguments *arguments, struct diags *diags)
{
    size_t errors = diags->errors;

    while (*words && strcmp(*words, "--") != 0) {
        if (is_flag(str_of(*words))) {
            words += parse_flag(arena, words, groups, arguments, diags);
        } else {
            LIST_PUSH(arena, &arguments->operands, str_of(*words));
            words++;
        }
    }
    while (*words && *++words)
        LIST_PUSH(arena, &arguments->after_dashes, str_of(*words));
    return diags->errors == errors;
}

static const struct given_flag *last_given(const struct arguments *arguments, enum flag_id id)
{
    for (size_t i = arguments->flags.count; i-- > 0;)
        if (arguments->flags.items[i].id == id)
            return &arguments->flags.items[i];
    return NULL;
}

bool flag_is_set(const struct arguments *arguments, enum flag_id id)
{
    return last_given(arguments, id);
}

struct str flag_text(const struct arguments *arguments, enum flag_id id)
{
    return flag_text_or(arguments, id, STR(""));
}

struct str flag_text_or(const struct arguments *arguments, enum flag_id id, struct str otherwise)
{
    const struct given_flag *given = last_given(arguments, id);

    return given ? given->text : otherwise;
}

struct str_list flag_texts(struct arena *arena, const struct arguments *arguments, enum flag_id id)
{
    struct str_list texts = {0};

    for (size_t i = 0; i < arguments->flags.count; i++)
        if (arguments->flags.items[i].id == id)
            LIST_PUSH(arena, &texts, arguments->flags.items[i].text);
    return texts;
}

size_t flag_count_up_to(struct str text, size_t most)
{
    size_t count = str_to_count(str_take_digits(&text));

    return text.len || count > most ? 0 : count;
}
