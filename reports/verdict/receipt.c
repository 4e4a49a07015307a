#include "reports/verdict/receipt.h"

#include "reports/json.h"

const char *apply_ending_name(enum apply_ending ending)
{
    static const char *const names[] = {
        [APPLY_UNFINISHED] = "unfinished",
        [APPLY_SUCCESS] = "success",
        [APPLY_FAILURE] = "failure",
        [APPLY_INTERRUPTED] = "interrupted",
    };

    return names[ending];
}

static json_t *json_of_state(struct arena *arena, const struct apply_record *record)
{
    const struct input_result *state = record->state;

    if (!state)
        return json_make(arena, "{ss ss}", "result", "unknown", "reason", record->why_unjudged);
    return json_make(arena, "{ss ss so so}", "result", state->blocked ? "fail" : "pass", "sha256",
                     state->digest.hex, "summary", json_of_summary(arena, &state->summary),
                     "findings", verdict_findings(arena, state));
}

struct str receipt_statement(struct arena *arena, const struct apply_record *record,
                             const struct clock *clock)
{
    const struct verdict *verdict = record->verdict;
    json_t *predicate = predicate_new(arena, apply_ending_name(record->ending), clock);

    json_put(arena, predicate, "exit_status",
             record->ending == APPLY_UNFINISHED ? json_null()
                                                : json_make(arena, "i", record->status));
    json_put(arena, predicate, "verdict",
             json_make(arena, "{ss}", "sha256", record->verdict_file.hex));
    json_put(arena, predicate, "policy",
             json_make(arena, "{so so}", "sha256", json_from_text(arena, verdict->policy), "stage",
                       verdict->stage.len ? json_from_text(arena, verdict->stage) : json_null()));
    json_put(arena, predicate, "state", json_of_state(arena, record));
    return statement_text(arena, "saved-plan", &record->plan, RECEIPT_TYPE, predicate);
}

bool statement_is_receipt(const struct statement *statement)
{
    return str_starts_with(statement->type, STR(RECEIPT_FAMILY));
}

static bool names_ending(struct str text)
{
    for (enum apply_ending each = APPLY_UNFINISHED; each <= APPLY_INTERRUPTED; each++)
        if (str_is(text, apply_ending_name(each)))
            return true;
    return false;
}

const char *receipt_of(struct arena *arena, const struct statement *statement,
                       struct receipt *receipt)
{
    const struct value *predicate = statement->predicate;

    if (!str_is(statement->type, RECEIPT_TYPE))
        return "this release reads only receipts of the type " RECEIPT_TYPE;
    *receipt = (struct receipt){
        .subject = statement->subject,
        .verdict_file = value_member_text(statement_part(predicate, "verdict"), STR("sha256")),
        .result = value_member_text(predicate, STR("result")),
        .state_result = value_member_text(statement_part(predicate, "state"), STR("result")),
    };
    receipt->succeeded = str_is(receipt->result, apply_ending_name(APPLY_SUCCESS));
    if (!digest_is_hex(receipt->subject) || !digest_is_hex(receipt->verdict_file))
        return "the receipt lacks the digest of its plan or of its verdict";
    if (!names_ending(receipt->result) || !receipt->state_result.len)
        return "the receipt does not say how the apply ended, or what became of the state";
    if (!time_parse(arena, value_member_text(predicate, STR("time")), &receipt->time))
        return "the receipt lacks its time in UTC, written as 2027-03-01T09:30:00Z";
    return NULL;
}
