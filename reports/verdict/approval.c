#include "reports/verdict/approval.h"

#include "core/disk.h"
#include "core/json/decode.h"
#include "core/show.h"
#include "inputs/repository/deployment.h"

static struct str text_of(const struct value *object, const char *name)
{
    return value_member_text(object, str_of(name));
}

static bool blocks(const struct value *entry)
{
    const struct value *flag = statement_part(entry, "blocks");

    return flag->kind == VALUE_BOOL && flag->boolean;
}

const char *approvable_findings(struct arena *arena, const struct verdict *verdict,
                                struct value_list *findings)
{
    static const char *const beyond_findings[] = {"skipped", "partly_skipped", "not_checked"};
    struct items all = value_items(statement_part(verdict->predicate, "findings"));

    if (!digest_is_hex(text_of(verdict->predicate, "changes_sha256")))
        return "only a plan can be approved, and this verdict is about something else";
    if (verdict->passed)
        return "the verdict is a pass, so there is nothing to approve";
    for (size_t i = 0; i < COUNT_OF(beyond_findings); i++) {
        struct items entries = value_items(statement_part(verdict->predicate, beyond_findings[i]));

        for (size_t j = 0; j < entries.count; j++)
            if (blocks(entries.at[j]))
                return "the plan is blocked by something that was not checked, which nobody can "
                       "approve";
    }
    for (size_t i = 0; i < all.count; i++) {
        if (!blocks(all.at[i]))
            continue;
        if (str_is(text_of(all.at[i], "outcome"), outcome_name(OUTCOME_ERROR)))
            return "a rule ended in an error, which nobody can approve: it may have had more to "
                   "say";
        LIST_PUSH(arena, findings, all.at[i]);
    }
    return findings->count ? NULL : "no finding blocks this verdict, so no approval would help";
}

static json_t *copy_text(struct arena *arena, const struct value *object, const char *name)
{
    return json_from_text(arena, text_of(object, name));
}

struct str approval_statement(struct arena *arena, const struct verdict *verdict,
                              const struct value_list *findings, struct str reason,
                              struct str expires, const struct clock *clock)
{
    json_t *predicate = predicate_new(arena, "approved", clock);
    json_t *listed = json_make(arena, "[]");
    struct digest changes = {0};

    for (size_t i = 0; i < findings->count; i++) {
        const struct value *finding = findings->items[i];

        json_push(arena, listed,
                  json_make(arena, "{so so so so}", "rule", copy_text(arena, finding, "rule"),
                            "address", copy_text(arena, finding, "address"), "outcome",
                            copy_text(arena, finding, "outcome"), "message",
                            copy_text(arena, finding, "message")));
    }
    json_put(arena, predicate, "reason", json_from_text(arena, reason));
    json_put(arena, predicate, "expires", json_from_text(arena, expires));
    json_put(arena, predicate, "policy_sha256", json_from_text(arena, verdict->policy));
    json_put(arena, predicate, "environment",
             json_from_text(arena, environment_name(text_of(verdict->predicate, "environment"))));
    json_put(arena, predicate, "findings", listed);
    memcpy(changes.hex, text_of(verdict->predicate, "changes_sha256").ptr, sizeof changes.hex - 1);
    return statement_text(arena, "changes", &changes, APPROVAL_TYPE, predicate);
}

static bool statement_is_approval(struct arena *arena, struct str text, struct statement *statement)
{
    const char *problem;

    return statement_read(arena, text, NULL, statement, &problem) == VERDICT_READ &&
           str_starts_with(statement->type, STR(APPROVAL_FAMILY));
}

bool approval_is_claimed(struct arena *arena, struct str text)
{
    return statement_is_approval(arena, text, &(struct statement){0});
}

/* Returns what is wrong with it, or NULL. */
static const char *read_bundle(struct arena *arena, struct signed_approval *read)
{
    struct statement statement;

    if (!read->bundle)
        return "not an approval: it is not JSON";
    if (!bundle_open(arena, read->bundle, &read->envelope) ||
        !statement_is_approval(arena, read->envelope.payload, &statement) || statement.is_signed)
        return "not an approval that `tfverdict approve` signed";
    if (!str_is(statement.type, APPROVAL_TYPE))
        return "this release reads only approvals of the type " APPROVAL_TYPE;
    struct items findings = value_items(statement_part(statement.predicate, "findings"));

    read->policy = text_of(statement.predicate, "policy_sha256");
    read->environment = text_of(statement.predicate, "environment");
    read->approval = (struct approval){.reason = text_of(statement.predicate, "reason"),
                                       .expires = text_of(statement.predicate, "expires"),
                                       .changes = statement.subject,
                                       .findings = {.arena = arena}};
    for (size_t i = 0; i < findings.count; i++)
        table_add(&read->approval.findings,
                  approved_finding_key(
                      arena, text_of(findings.at[i], "rule"), text_of(findings.at[i], "address"),
                      text_of(findings.at[i], "outcome"), text_of(findings.at[i], "message")));
    return str_is(text_of(statement.predicate, "result"), "approved") &&
                   digest_is_hex(statement.subject) && read->approval.reason.len &&
                   day_is_valid(arena, read->approval.expires)
               ? NULL
               : "the approval lacks its result, its changes, its reason or its expiry";
}

bool approvals_add_file(struct arena *arena, struct str path, struct signed_approval_list *list,
                        struct diags *diags)
{
    struct json_error error;
    struct str text;

    if (!disk_read(arena, path, &text, diags))
        return false;
    struct signed_approval read = {path, json_decode(arena, file_skip_bom(text), &error)};
    const char *problem = read_bundle(arena, &read);
    if (problem)
        diag_error_in(diags, path, "%s", problem);
    else
        LIST_PUSH(arena, list, read);
    return !problem;
}

struct signed_approval_list approvals_in_verdict(struct arena *arena, const struct verdict *verdict)
{
    struct items bundles = value_items(statement_part(verdict->predicate, "approvals"));
    struct signed_approval_list list = {0};

    for (size_t i = 0; i < bundles.count; i++) {
        struct signed_approval read = {STR("the approval in the verdict"), bundles.at[i]};

        if (!read_bundle(arena, &read))
            LIST_PUSH(arena, &list, read);
    }
    return list;
}

const struct signed_approval *approvals_signed_by(struct arena *arena,
                                                  const struct signed_approval_list *list,
                                                  const struct key *key)
{
    for (size_t i = 0; key && i < list->count; i++)
        if (envelope_is_signed_by(arena, &list->items[i].envelope, key))
            return &list->items[i];
    return NULL;
}

static struct str_list signers_of(const struct signed_approval *given,
                                  const struct approver_list *approvers, struct diags *diags)
{
    struct str_list pins = {0};

    for (size_t i = 0; i < approvers->count; i++) {
        const struct key *key = key_load(diags->arena, approvers->items[i].key, KEY_PUBLIC, diags);

        if (key && envelope_is_signed_by(diags->arena, &given->envelope, key))
            LIST_PUSH(diags->arena, &pins, approvers->items[i].key_pin);
    }
    return pins;
}

/* NULL when it holds. */
static const char *why_void(struct arena *arena, const struct signed_approval *given,
                            const struct approval *approval, int64_t now,
                            const struct input_result *result)
{
    if (!approval->signers.count)
        return "it was edited, or its key is not among the policy's `approvers`";
    if (!str_is(approval->changes, result->changes_digest.hex))
        return "it is for other changes";
    if (!str_is(given->policy, result->scope.policy_digest.hex))
        return "it was given under another policy or stage";
    if (!str_equal(given->environment, environment_name(result->scope.environment)))
        return "it is for another environment";
    return day_is_over(arena, approval->expires, now) ? "it has expired" : NULL;
}

struct approval_list approvals_honour(struct arena *arena, const struct signed_approval_list *list,
                                      const struct approver_list *approvers, int64_t now,
                                      struct input_result *result, struct diags *diags)
{
    struct approval_list held = {0};
    struct value_list bundles = {0};
    struct buffer json = {.arena = arena};

    for (size_t i = 0; i < list->count; i++) {
        struct approval approval = list->items[i].approval;
        size_t blocking = result->summary.blocking;

        approval.signers = signers_of(&list->items[i], approvers, diags);
        const char *why = why_void(arena, &list->items[i], &approval, now, result);
        if (!why)
            approvals_apply(arena, approvers, &(struct approval_list){&approval, 1, 1}, result);
        if (result->summary.blocking < blocking) {
            LIST_PUSH(arena, &held, approval);
            LIST_PUSH(arena, &bundles, list->items[i].bundle);
        } else if (why || blocking) {
            diag_warning(diags, (struct span){0}, "%.*s approves nothing: %s",
                         STR_ARG(list->items[i].name),
                         why ? why : "no finding that blocks is in it and its signer's to approve");
        }
    }
    if (bundles.count) {
        show_json(&json, value_tuple(arena, &bundles), SHOW_SAFELY);
        LIST_PUSH(arena, &result->records,
                  (struct detail){.name = STR("approvals"), .json = buffer_text(&json)});
    }
    return held;
}
