#include "core/show.h"
#include "reports/verdict/approval.h"
#include "reports/verdict/receipt.h"

const char *verdict_of(struct arena *arena, const struct statement *statement,
                       struct verdict *verdict)
{
    const struct value *predicate = statement->predicate;
    const struct value *policy = statement_part(predicate, "policy");
    const struct value *postdated = statement_part(predicate, "postdated");
    struct str result = value_member_text(predicate, STR("result"));

    if (statement_is_receipt(statement))
        return "this is the receipt of an apply, not a verdict";
    if (str_starts_with(statement->type, STR(APPROVAL_FAMILY)))
        return "this is an approval, not a verdict; give it to `check` as --approval";
    if (!str_is(statement->type, PREDICATE_TYPE))
        return "this release reads only verdicts of the type " PREDICATE_TYPE;
    *verdict = (struct verdict){
        .is_signed = statement->is_signed,
        .predicate = predicate,
        .subject = statement->subject,
        .kind = value_member_text(predicate, STR("kind")),
        .policy = value_member_text(policy, STR("sha256")),
        .stage = value_member_text(policy, STR("stage")),
        .passed = str_is(result, "pass"),
        .postdated = postdated->kind != VALUE_BOOL || postdated->boolean,
    };
    if (!digest_is_hex(verdict->subject) || !digest_is_hex(verdict->policy))
        return "the verdict lacks the digest of its input or of its policy";
    if (!result.len || !value_is_sequence(statement_part(predicate, "waivers")) ||
        !time_parse(arena, value_member_text(predicate, STR("time")), &verdict->time))
        return "the verdict lacks its result, its waivers or its time";
    return NULL;
}

enum verdict_reading verdict_read(struct arena *arena, struct str text, const struct key *key,
                                  struct verdict *verdict, const char **problem)
{
    struct statement statement;
    enum verdict_reading reading = statement_read(arena, text, key, &statement, problem);

    *verdict = (struct verdict){0};
    if (reading != VERDICT_READ)
        return reading;
    *problem = verdict_of(arena, &statement, verdict);
    return *problem ? VERDICT_MALFORMED : VERDICT_READ;
}

struct digest verdict_file_digest(struct arena *arena, struct str text)
{
    struct hasher *hasher = hasher_new(arena);

    for (text = file_skip_bom(text); text.len;)
        hasher_add(hasher, str_take(&text, '\r'));
    return hasher_finish(hasher);
}

/* Within a JSON string, as in a plan that holds a verdict, the closing quotes would be escaped. */
bool verdict_is_claimed(struct str text)
{
    return str_starts_with(str_trim(file_skip_bom(text)), STR("{")) &&
           !str_contains(text, STR("\"terraform_version\"")) &&
           (str_contains(text, STR("\"" STATEMENT_TYPE "\"")) ||
            str_contains(text, STR("\"dsseEnvelope\"")));
}

/* Writes a part without the member `ignored`, or without that of each of its items. */
static void spell(struct buffer *out, const struct value *value, const char *ignored)
{
    struct members members = value_members(value);

    if (!ignored || !value_is_collection(value)) {
        show_json(out, value, SHOW_SAFELY);
        return;
    }
    for (size_t i = 0; i < value_items(value).count; i++)
        spell(out, value_child(value, i), ignored);
    for (size_t i = 0; i < members.count; i++) {
        if (!str_is(members.at[i].name, ignored)) {
            buffer_format(out, "%zu:%.*s", members.at[i].name.len, STR_ARG(members.at[i].name));
            show_json(out, members.at[i].value, SHOW_SAFELY);
        }
    }
    buffer_add_char(out, ';');
}

static bool agree_on(struct arena *arena, const struct verdict *a, const struct verdict *b,
                     struct str name)
{
    const struct value *ours = value_member(a->predicate, name);
    const struct value *theirs = value_member(b->predicate, name);
    struct buffer spelled[] = {{.arena = arena}, {.arena = arena}};
    /* The checks that passed count files beside the plan too, and an unused waiver may expire. */
    const char *ignored = str_is(name, "summary")   ? "pass"
                          : str_is(name, "waivers") ? "expired"
                                                    : NULL;

    /* A plan may be moved. What its root and environment decide shows in the policy and findings.
     */
    if (str_is(name, "time") || str_is(name, "postdated") || str_is(name, "tool") ||
        str_is(name, "materials") || str_is(name, "root") || str_is(name, "environment"))
        return true;
    /* A comment in a configuration changes its digest, and --layer-sha256 asks the new verdict. */
    if (str_is(name, "layers"))
        return true;
    /* A verdict need not have what was added to the format later. */
    if (!ours || !theirs)
        return str_is(name, "policy_parts") || str_is(name, "complete") ||
               str_is(name, "not_covered");
    spell(&spelled[0], ours, ignored);
    spell(&spelled[1], theirs, ignored);
    return str_equal(buffer_text(&spelled[0]), buffer_text(&spelled[1]));
}

struct str verdict_difference(struct arena *arena, const struct verdict *a, const struct verdict *b)
{
    struct members ours = value_members(a->predicate);
    struct members theirs = value_members(b->predicate);

    for (size_t i = 0; i < ours.count; i++)
        if (!agree_on(arena, a, b, ours.at[i].name))
            return ours.at[i].name;
    for (size_t i = 0; i < theirs.count; i++)
        if (!value_member(a->predicate, theirs.at[i].name) && !str_is(theirs.at[i].name, "layers"))
            return STR("fields");
    return STR("");
}
