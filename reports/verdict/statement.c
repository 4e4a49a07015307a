#include "reports/verdict/statement.h"

#include "core/json/decode.h"

json_t *predicate_new(struct arena *arena, const char *result, const struct clock *clock)
{
    return json_make(arena, "{ss ss sb s{ss ss}}", "result", result, "time",
                     time_text(arena, clock->stated).ptr, "postdated", clock->stated > clock->real,
                     "tool", "name", "tfverdict", "version", TFVERDICT_VERSION);
}

struct str statement_text(struct arena *arena, const char *subject_name,
                          const struct digest *subject, const char *type, json_t *predicate)
{
    struct buffer out = {.arena = arena};

    json_write(&out,
               json_make(arena, "{ss s[{ss s{ss}}] ss so}", "_type", STATEMENT_TYPE, "subject",
                         "name", subject_name, "digest", "sha256", subject->hex, "predicateType",
                         type, "predicate", predicate),
               JSON_INDENT(2));
    buffer_add_char(&out, '\n');
    return buffer_text(&out);
}

static const struct value *decode(struct arena *arena, struct str text)
{
    struct json_error error;

    return json_decode(arena, file_skip_bom(text), &error);
}

/* NULL when all is well. */
static const char *read_parts(const struct value *document, struct statement *statement)
{
    struct items subjects = value_items(statement_part(document, "subject"));

    statement->type = value_member_text(document, STR("predicateType"));
    statement->predicate = statement_part(document, "predicate");
    if (!str_is(value_member_text(document, STR("_type")), STATEMENT_TYPE) ||
        !str_starts_with(statement->type, STR("urn:tfverdict:")))
        return "not a verdict of tfverdict";
    if (subjects.count != 1)
        return "a verdict has exactly one subject";
    statement->subject = value_member_text(statement_part(subjects.at[0], "digest"), STR("sha256"));
    return NULL;
}

enum verdict_reading statement_read(struct arena *arena, struct str text, const struct key *key,
                                    struct statement *statement, const char **problem)
{
    const struct value *document = decode(arena, text);
    struct envelope envelope;

    *statement = (struct statement){.is_signed = document && bundle_is_claimed(document)};
    if (statement->is_signed) {
        *problem = "the signed bundle is damaged";
        if (!bundle_open(arena, document, &envelope))
            return key ? VERDICT_UNPROVEN : VERDICT_MALFORMED;
        *problem = "the verdict was edited, or signed with another key";
        if (key && !envelope_is_signed_by(arena, &envelope, key))
            return VERDICT_UNPROVEN;
        document = decode(arena, envelope.payload);
    }
    *problem = document ? read_parts(document, statement) : "not a verdict: it is not JSON";
    if (*problem)
        return VERDICT_MALFORMED;
    *problem = "the verdict is not signed";
    return key && !statement->is_signed ? VERDICT_UNPROVEN : VERDICT_READ;
}

const struct value *statement_part(const struct value *object, const char *name)
{
    const struct value *member = value_member(object, str_of(name));

    return member ? member : &value_null;
}
