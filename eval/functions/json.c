/* `jsonencode` and `jsondecode`. The text is part of what a plan holds, so it has Go's spelling of
 * escapes, which is not jansson's. */
#include "eval/functions/json.h"

#include <ctype.h>

#include "core/json/scan.h"
#include "core/text.h"
#include "eval/partial/functions.h"

enum { LINE_SEPARATOR = 0x2028, PARAGRAPH_SEPARATOR = 0x2029, REPLACEMENT_CHARACTER = 0xFFFD };

static bool needs_escape(int32_t code_point)
{
    return code_point < ' ' || code_point == '"' || code_point == '\\' || code_point == '<' ||
           code_point == '>' || code_point == '&' || code_point == LINE_SEPARATOR ||
           code_point == PARAGRAPH_SEPARATOR;
}

static void add_escape(struct buffer *out, int32_t code_point)
{
    static const char characters[] = "\"\\\b\f\n\r\t";
    static const char letters[] = "\"\\bfnrt";
    const char *found =
        code_point > 0 && code_point <= '\\' ? strchr(characters, code_point) : NULL;

    if (found)
        buffer_add(out, (struct str){(char[]){'\\', letters[found - characters]}, 2});
    else
        buffer_format(out, "\\u%04x",
                      code_point < 0 ? REPLACEMENT_CHARACTER : (unsigned)code_point);
}

static bool append_string(struct call *call, struct buffer *out, struct str text)
{
    size_t copied = 0;

    buffer_add_char(out, '"');
    for (struct str rest = text; rest.len;) {
        size_t offset = text.len - rest.len;
        int32_t code_point = text_take_code_point(&rest);

        if (!needs_escape(code_point))
            continue;
        if (!call_append(call, out, str_slice(text, copied, offset)))
            return false;
        add_escape(out, code_point);
        copied = text.len - rest.len;
    }
    buffer_add(out, str_slice(text, copied, text.len));
    return call_append(call, out, STR("\""));
}

static bool append_collection(struct call *call, struct buffer *out, const struct value *value)
{
    bool named = value_is_mapping(value);

    buffer_add_char(out, named ? '{' : '[');
    for (size_t i = 0, count = value_count(value); i < count; i++) {
        if (i)
            buffer_add_char(out, ',');
        if (named && !append_string(call, out, value_members(value).at[i].name))
            return false;
        if (named)
            buffer_add_char(out, ':');
        if (!call_append_json(call, out, value_child(value, i)))
            return false;
    }
    buffer_add_char(out, named ? '}' : ']');
    return true;
}

bool call_append_json(struct call *call, struct buffer *out, const struct value *value)
{
    if (value_is_collection(value))
        return append_collection(call, out, value);
    if (value->kind == VALUE_STRING)
        return append_string(call, out, value->string);
    if (value->kind == VALUE_BOOL)
        return call_append(call, out, value->boolean ? STR("true") : STR("false"));
    if (value->kind != VALUE_NUMBER)
        return call_append(call, out, STR("null"));
    if (number_is_infinite(value->number))
        return call_fail(call, "JSON has no infinity");
    return call_append(call, out, number_text(call->arena, value->number));
}

static const struct value *fn_jsonencode(struct call *call)
{
    const struct value *value = call->args[0];
    struct buffer out = {.arena = call->arena};

    if (!value_is_wholly_known(value))
        return value_refine(call->arena, call_unknown(call, &type_string),
                            (struct refinement){.not_null = true, .encoded = value});
    return call_append_json(call, &out, value) ? call_string(call, buffer_text(&out)) : NULL;
}

/* Terraform lets a key repeat only with values of one type. `value` is what `node` decodes to. */
static bool repeats_agree(struct arena *arena, const struct json_document *document,
                          struct json_node node, const struct value *value)
{
    size_t written = 0;
    size_t index = 0;

    if (!value_is_collection(value))
        return true;
    for (struct json_cursor at = json_enter(document, node); json_next(&at);)
        written++;
    for (struct json_cursor at = json_enter(document, node); json_next(&at); index++) {
        const struct value *kept = at.named
                                       ? value_member(value, json_text(arena, document, at.key))
                                       : value_child(value, index);
        const struct value *own =
            written == value_count(value) ? kept : json_node_value(arena, document, at.value);

        if (!own || (own != kept && !type_equal(value_type(arena, own), value_type(arena, kept))) ||
            !repeats_agree(arena, document, at.value, own))
            return false;
    }
    return true;
}

enum { ESCAPE_SIZE = sizeof "\\uffff" - 1 };

/* Whether the text starts with the escape of a surrogate whose second digit is one of these. */
static bool escapes_surrogate(struct str text, const char *digits)
{
    return text.len >= ESCAPE_SIZE &&
           (str_starts_with(text, STR("\\ud")) || str_starts_with(text, STR("\\uD"))) &&
           text.ptr[3] && strchr(digits, text.ptr[3]) && isxdigit((unsigned char)text.ptr[4]) &&
           isxdigit((unsigned char)text.ptr[5]);
}

/* Terraform reads half of a surrogate pair as U+FFFD, where a plan's reader would refuse it. */
static struct str mend_surrogates(struct arena *arena, struct str text)
{
    struct buffer out = {.arena = arena};

    if (!str_contains(text, STR("\\u")))
        return text;
    for (size_t at = 0, size; at < text.len; at += size) {
        struct str rest = str_slice(text, at, text.len);

        size = rest.ptr[0] == '\\' && rest.len > 1 ? 2 : 1;
        if (escapes_surrogate(rest, "89abAB") &&
            escapes_surrogate(str_slice(rest, ESCAPE_SIZE, rest.len), "cdefCDEF"))
            size = (size_t)ESCAPE_SIZE * 2;
        else if (escapes_surrogate(rest, "89abcdefABCDEF"))
            size = ESCAPE_SIZE;
        buffer_add(&out, size == ESCAPE_SIZE ? STR("\\ufffd") : str_slice(rest, 0, size));
    }
    return buffer_text(&out);
}

static const struct value *decode_text(struct call *call, struct str text);

/* Go stops reading at a closing bracket after the value. */
static const struct value *decode_invalid(struct call *call, struct str text,
                                          struct json_error error)
{
    struct str before = str_slice(text, 0, error.offset);
    struct str rest = str_slice(text, error.offset, text.len);

    if ((str_starts_with(rest, STR("]")) || str_starts_with(rest, STR("}"))) &&
        json_decode(call->arena, before, &(struct json_error){0}))
        return decode_text(call, before);
    call_fail(call, "the text is not JSON: %s at byte %zu", error.cause, error.offset);
    if (str_is(str_of(error.cause), JSON_TOO_DEEP))
        call->evaluator->failure.kind = FAILURE_LIMIT;
    return NULL;
}

static const struct value *decode_text(struct call *call, struct str text)
{
    struct json_document document;
    struct json_error error;

    text = mend_surrogates(call->arena, text);
    if (!json_scan(call->arena, text, 0, &document, &error))
        return decode_invalid(call, text, error);
    const struct value *value = json_node_value(call->arena, &document, document.root);
    if (!value)
        return call_fail(call, "a number is out of range");
    /* Rules read documents that providers took as they are. */
    if (call->evaluator->dialect == DIALECT_TERRAFORM &&
        !repeats_agree(call->arena, &document, document.root, value))
        return call_fail(call, "a key is repeated with a value of another type");
    return value;
}

static const struct value *fn_jsondecode(struct call *call)
{
    return decode_text(call, call->args[0]->string);
}

static const struct function rows[] = {
    {"jsondecode",
     fn_jsondecode,
     NULL,
     {TEXT("string")},
     .partial = partial_jsondecode,
     .summary = "The value that JSON text stands for."},
    {"jsonencode",
     fn_jsonencode,
     &type_string,
     {{"value", NULL, TAKES_NULL | TAKES_UNKNOWN}},
     .summary = "The value as compact JSON with sorted keys."},
};

const struct function_family json_functions = {"JSON", rows, COUNT_OF(rows)};
