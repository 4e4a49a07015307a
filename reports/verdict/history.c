#include "reports/verdict/history.h"

#include <time.h>

#include "core/disk.h"
#include "reports/verdict/approval.h"
#include "reports/verdict/receipt.h"

struct entry {
    struct str order; /* the time, then the file's path */
    struct str path;
    struct str text;
    struct verdict verdict;
};

struct history {
    struct arena *arena;
    struct LIST(struct entry) entries;
    struct table receipts; /* the one that counts, by `receipt_key` */
};

static struct str receipt_key(struct arena *arena, struct str plan, struct str verdict_file)
{
    return str_format(arena, "%.*s%.*s", STR_ARG(plan), STR_ARG(verdict_file));
}

/* A plan stays applied when it is tried again, and Terraform refuses it as stale. */
static const char *add_receipt(struct history *history, const struct statement *statement)
{
    struct receipt receipt;
    const char *problem = receipt_of(history->arena, statement, &receipt);

    if (problem)
        return problem;
    struct receipt *kept = table_ensure(
        &history->receipts, receipt_key(history->arena, receipt.subject, receipt.verdict_file),
        sizeof *kept);
    if (kept->succeeded == receipt.succeeded ? receipt.time >= kept->time : receipt.succeeded)
        *kept = receipt;
    return NULL;
}

static const char *add_verdict(struct history *history, const struct statement *statement,
                               struct entry entry)
{
    struct arena *arena = history->arena;
    const char *problem = verdict_of(arena, statement, &entry.verdict);

    if (problem)
        return problem;
    entry.order =
        str_format(arena, "%s%s", time_text(arena, entry.verdict.time).ptr, entry.path.ptr);
    LIST_PUSH(arena, &history->entries, entry);
    return NULL;
}

/* A draft is what a run that was killed while writing leaves behind. */
static bool read_if_statement(struct arena *arena, struct str path, struct str *text,
                              struct diags *diags)
{
    return !str_ends_with(path, STR(".tmp")) && disk_kind(arena, path) == DISK_FILE &&
           disk_read(arena, path, text, diags) && verdict_is_claimed(*text);
}

static struct history read_folder(struct arena *arena, struct str folder, const struct key *key,
                                  struct diags *diags)
{
    struct history history = {.arena = arena, .receipts = {.arena = arena}};
    struct str_list paths = {0};

    disk_walk(arena, folder, &paths, diags);
    for (size_t i = 0; i < paths.count; i++) {
        struct entry entry = {.path = paths.items[i]};
        struct statement statement;
        const char *problem;

        if (!read_if_statement(arena, entry.path, &entry.text, diags))
            continue;
        if (statement_read(arena, entry.text, key, &statement, &problem) == VERDICT_READ)
            problem = statement_is_receipt(&statement) ? add_receipt(&history, &statement)
                                                       : add_verdict(&history, &statement, entry);
        if (problem && !approval_is_claimed(arena, entry.text))
            diag_error_in(diags, entry.path, "%s", problem);
    }
    LIST_SORT(&history.entries, str_compare_items);
    return history;
}

static struct member recalled(const struct value *from, const char *name)
{
    const struct value *value = value_member(from, str_of(name));

    return (struct member){str_of(name), value ? value : &value_unknown};
}

static const struct value *value_of_receipt(struct arena *arena, const struct receipt *receipt)
{
    if (!receipt)
        return &value_null;
    const struct member members[] = {
        {STR("result"), value_string(arena, receipt->result)},
        {STR("state"), value_string(arena, receipt->state_result)},
        {STR("time"), value_string(arena, time_text(arena, receipt->time))},
        {STR("age"), value_integer(arena, time(NULL) - receipt->time)},
    };
    return value_record(arena, members, COUNT_OF(members));
}

static const struct value *value_of(const struct history *history, const struct entry *entry)
{
    struct arena *arena = history->arena;
    const struct verdict *verdict = &entry->verdict;
    const struct value *predicate = verdict->predicate;
    struct digest file = verdict_file_digest(arena, entry->text);
    const struct receipt *receipt =
        table_get(&history->receipts, receipt_key(arena, verdict->subject, str_of(file.hex)));
    const struct member members[] = {
        {STR("age"), value_integer(arena, time(NULL) - verdict->time)},
        {STR("file_sha256"), value_string(arena, str_copy(arena, str_of(file.hex)))},
        {STR("sha256"), value_string(arena, verdict->subject)},
        {STR("policy_sha256"), value_string(arena, verdict->policy)},
        {STR("applied"), value_bool(verdict->passed && receipt && receipt->succeeded)},
        {STR("receipt"), value_of_receipt(arena, receipt)},
        recalled(value_member(predicate, STR("policy")), "stage"),
        recalled(predicate, "time"),
        recalled(predicate, "result"),
        recalled(predicate, "kind"),
        recalled(predicate, "changes_sha256"),
        recalled(predicate, "plan"),
        recalled(predicate, "changes"),
        recalled(predicate, "records"),
        recalled(predicate, "run"),
    };

    return value_record(arena, members, COUNT_OF(members));
}

const struct value *history_read(struct arena *arena, struct str folder, const struct key *key,
                                 struct diags *diags)
{
    size_t earlier_errors = diags->errors;
    struct history history = read_folder(arena, folder, key, diags);
    struct value_list values = {0};

    for (size_t i = 0; i < history.entries.count; i++)
        LIST_PUSH(arena, &values, value_of(&history, &history.entries.items[i]));
    return diags->errors == earlier_errors ? value_tuple(arena, &values) : NULL;
}

struct str history_find(struct arena *arena, struct str folder, struct str subject,
                        struct str policy, struct diags *diags)
{
    struct history history = read_folder(arena, folder, NULL, diags);
    struct str newest = STR("");

    for (size_t i = history.entries.count; i-- > 0;) {
        const struct entry *entry = &history.entries.items[i];

        if (!str_equal(entry->verdict.subject, subject))
            continue;
        if (str_equal(entry->verdict.policy, policy))
            return entry->path;
        newest = newest.len ? newest : entry->path;
    }
    return newest;
}

struct table history_index(struct arena *arena, struct str folder, struct diags *diags)
{
    struct history history = read_folder(arena, folder, NULL, diags);
    struct table index = {.arena = arena};

    for (size_t i = history.entries.count; i-- > 0;) {
        const struct entry *entry = &history.entries.items[i];
        struct str_list *paths = table_ensure(&index, entry->verdict.subject, sizeof *paths);

        LIST_PUSH(arena, paths, entry->path);
    }
    return index;
}
