#include "checker/waivers/approvals.h"

#include "checker/judge.h"
#include "core/buffer.h"

struct str approved_finding_key(struct arena *arena, struct str rule, struct str address,
                                struct str outcome, struct str message)
{
    const struct str fields[] = {rule, address, outcome, message};
    struct buffer key = {.arena = arena};

    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        buffer_format(&key, "%zu:", fields[i].len);
        buffer_add(&key, fields[i]);
    }
    return buffer_text(&key);
}

static const struct approver *approver_for(const struct approver_list *approvers,
                                           const struct approval *approval, struct str rule)
{
    for (size_t i = 0; i < approvers->count; i++)
        if (str_list_has(&approval->signers, approvers->items[i].key_pin) &&
            settings_match(&approvers->items[i].rules, rule))
            return &approvers->items[i];
    return NULL;
}

static void apply_one(struct arena *arena, const struct approver_list *approvers,
                      const struct approval *approval, struct input_result *result)
{
    for (size_t i = 0; i < result->findings.count; i++) {
        struct finding *finding = &result->findings.items[i];
        const struct approver *approver = finding->blocks && finding_is_waivable(finding)
                                              ? approver_for(approvers, approval, finding->rule->id)
                                              : NULL;

        if (!approver || !table_get(&approval->findings,
                                    approved_finding_key(arena, finding->rule->id, finding->address,
                                                         str_of(outcome_name(finding->outcome)),
                                                         finding->message)))
            continue;
        struct waiver *waiver = NEW(arena, struct waiver);
        *waiver = (struct waiver){.rule = finding->rule->id,
                                  .address = finding->address,
                                  .reason = str_format(arena, "approved by %.*s: %.*s",
                                                       STR_ARG(approver->name.text),
                                                       STR_ARG(approval->reason)),
                                  .owner = approver->name.text,
                                  .expires = str_copy(arena, approval->expires),
                                  .changes = str_copy(arena, approval->changes),
                                  .origin = STR("approval")};
        finding_waive(finding, waiver);
        LIST_PUSH(arena, &result->comments, waiver);
    }
}

void approvals_apply(struct arena *arena, const struct approver_list *approvers,
                     const struct approval_list *approvals, struct input_result *result)
{
    for (size_t i = 0; i < approvals->count; i++)
        apply_one(arena, approvers, &approvals->items[i], result);
    judge_tally(result);
}
