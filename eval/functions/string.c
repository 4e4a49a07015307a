/* Strings. Terraform counts graphemes where it speaks of characters, but maps case, splits and
 * trims by code point. */
#include <utf8proc.h>

#include "core/text.h"
#include "eval/access.h"
#include "eval/forms.h"
#include "eval/functions/textual.h"
#include "eval/partial/functions.h"

enum { ASCII_END = 0x80, NEXT_LINE = 0x85, SHARP_S = 0xDF };

/* utf8proc maps ß to ẞ, which Unicode's simple mapping, and so Go, does not. */
static int32_t to_upper(int32_t code_point)
{
    return code_point == SHARP_S ? code_point : utf8proc_toupper(code_point);
}

static const struct value *map_code_points(struct call *call, int32_t (*map)(int32_t))
{
    struct buffer out = {.arena = call->arena};

    for (struct str rest = call->args[0]->string; rest.len;)
        text_add_code_point(&out, map(text_take_code_point(&rest)));
    return call_string(call, buffer_text(&out));
}

static const struct value *fn_lower(struct call *call)
{
    struct str text = call->args[0]->string;

    return text_is_ascii(text) ? value_string(call->arena, str_lower_ascii(call->arena, text))
                               : map_code_points(call, utf8proc_tolower);
}

static const struct value *fn_upper(struct call *call)
{
    return map_code_points(call, to_upper);
}

static bool is_space(int32_t code_point)
{
    utf8proc_category_t category = utf8proc_category(code_point);

    return (code_point >= '\t' && code_point <= '\r') || code_point == NEXT_LINE ||
           (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

static bool separates_words(int32_t code_point)
{
    if (code_point < ASCII_END)
        return code_point != '_' && !text_is_letter_or_digit(code_point);
    return is_space(code_point);
}

static const struct value *fn_title(struct call *call)
{
    struct buffer out = {.arena = call->arena};
    int32_t before = ' ';

    for (struct str rest = call->args[0]->string; rest.len;) {
        int32_t code_point = text_take_code_point(&rest);
        bool raised = separates_words(before) && code_point != SHARP_S;

        text_add_code_point(&out, raised ? utf8proc_totitle(code_point) : code_point);
        before = code_point;
    }
    return call_string(call, buffer_text(&out));
}

static const struct value *fn_startswith(struct call *call)
{
    struct str prefix = call->args[1]->string;

    if (call->args[0]->kind == VALUE_UNKNOWN)
        return prefix.len ? call_unknown(call, &type_bool) : &value_true;
    return value_bool(str_starts_with(call->args[0]->string, prefix));
}

static const struct value *fn_endswith(struct call *call)
{
    return value_bool(str_ends_with(call->args[0]->string, call->args[1]->string));
}

static const struct value *fn_strcontains(struct call *call)
{
    return value_bool(str_contains(call->args[0]->string, call->args[1]->string));
}

static const struct value *fn_strrev(struct call *call)
{
    struct str rest = call->args[0]->string;
    size_t size = rest.len;
    char *bytes = arena_bytes(call->arena, size + 1);

    while (rest.len) {
        struct str grapheme = text_take_grapheme(&rest);

        memcpy(bytes + rest.len, grapheme.ptr, grapheme.len);
    }
    return call_string(call, (struct str){bytes, size});
}

static const struct value *fn_substr(struct call *call)
{
    struct str rest = call->args[0]->string;
    int64_t offset;
    int64_t length;

    if (!call_integer(call, 1, &offset) || !call_integer(call, 2, &length))
        return NULL;
    /* Terraform takes all the rest for a length of zero too, but only from a negative offset. */
    bool to_end = length < 0 || (length == 0 && offset < 0);
    if (offset < 0)
        offset += (int64_t)text_count_graphemes(rest);
    if (offset > 0)
        text_take_graphemes(&rest, (size_t)offset);
    return call_string(call, to_end ? rest : text_take_graphemes(&rest, (size_t)length));
}

static const struct value *fn_join(struct call *call)
{
    struct str separator = call->args[0]->string;
    struct str_list parts = {0};

    if (call->count < 2)
        return call_fail(call, "it needs at least one list");
    for (size_t i = 1; i < call->count; i++) {
        struct items items = value_items(call->args[i]);

        for (size_t j = 0; j < items.count; j++) {
            if (items.at[j]->kind == VALUE_NULL)
                return call_fail(call, "item %zu is null", j);
            LIST_PUSH(call->arena, &parts, items.at[j]->string);
        }
    }
    if (!call_may_build(call, parts.count, separator.len))
        return NULL;
    return call_string(call, str_join(call->arena, &parts, separator));
}

static struct value_list join_parts(struct call *call)
{
    const struct value *separator = call->args[0];
    struct value_list parts = {0};

    if (call->count != 2 || separator->kind != VALUE_STRING || !separator->string.len)
        return parts;
    for (size_t i = 0; i < value_items(call->args[1]).count; i++) {
        if (i)
            LIST_PUSH(call->arena, &parts, separator);
        LIST_PUSH(call->arena, &parts, access_child(call->arena, call->args[1], i));
    }
    return parts;
}

static const struct value *fn_split(struct call *call)
{
    struct str separator = call->args[0]->string;
    struct str rest = call->args[1]->string;
    struct str_list parts = {0};

    for (bool more = separator.len || rest.len; more;) {
        struct str part = rest;

        if (separator.len) {
            size_t found = str_find(rest, separator);

            more = found != STR_NOT_FOUND;
            part.len = more ? found : rest.len;
            rest = str_slice(rest, more ? found + separator.len : rest.len, rest.len);
        } else {
            text_take_code_point(&rest);
            part.len -= rest.len;
            more = rest.len;
        }
        if (!call_may_build(call, parts.count, sizeof(struct value)))
            return NULL;
        LIST_PUSH(call->arena, &parts, text_normalize(call->arena, part));
    }
    return value_strings(call->arena, &parts);
}

static const struct value *fn_indent(struct call *call)
{
    struct str rest = call->args[1]->string;
    struct buffer out = {.arena = call->arena};
    int64_t spaces;

    if (!call_integer(call, 0, &spaces))
        return NULL;
    if (spaces < 0)
        return call_fail(call, "the number of spaces is negative");
    for (size_t end; (end = str_find(rest, STR("\n"))) != STR_NOT_FOUND;) {
        if (!call_may_build(call, 1, out.len + (size_t)spaces))
            return NULL;
        buffer_add(&out, str_slice(rest, 0, end + 1));
        buffer_repeat(&out, ' ', (size_t)spaces);
        rest = str_slice(rest, end + 1, rest.len);
    }
    buffer_add(&out, rest);
    return call_string(call, buffer_text(&out));
}

static const struct value *fn_chomp(struct call *call)
{
    struct str text = call->args[0]->string;

    while (str_ends_with(text, STR("\n")) || str_ends_with(text, STR("\r")))
        text.len--;
    return call_string(call, text);
}

/* Trims the code points in `cutset`, or white space when there is none. */
static const struct value *trim(struct call *call, const struct str *cutset)
{
    struct str text = call->args[0]->string;
    size_t start = text.len;
    size_t end = text.len;

    for (struct str rest = text; rest.len;) {
        size_t offset = text.len - rest.len;
        int32_t code_point = text_take_code_point(&rest);
        struct str encoded = str_slice(text, offset, text.len - rest.len);

        if (cutset ? str_contains(*cutset, encoded) : is_space(code_point))
            continue;
        start = offset < start ? offset : start;
        end = offset + encoded.len;
    }
    return call_string(call, str_slice(text, start, end));
}

static const struct value *fn_trim(struct call *call)
{
    const struct str *cutset = &call->args[1]->string;
    uint64_t steps = call->args[0]->string.len * (cutset->len / BYTES_PER_STEP);

    return evaluator_spend(call->evaluator, call->expr->span, steps) ? trim(call, cutset) : NULL;
}

static const struct value *fn_trimspace(struct call *call)
{
    return trim(call, NULL);
}

static const struct value *fn_trimprefix(struct call *call)
{
    struct str text = call->args[0]->string;

    str_skip(&text, call->args[1]->string);
    return call_string(call, text);
}

static const struct value *fn_trimsuffix(struct call *call)
{
    struct str text = call->args[0]->string;

    if (str_ends_with(text, call->args[1]->string))
        text.len -= call->args[1]->string.len;
    return call_string(call, text);
}

static const struct function rows[] = {
    {"chomp",
     fn_chomp,
     &type_string,
     {TEXT("string")},
     .partial = partial_chomp,
     .summary = "Drops the line endings at the end of a string."},
    {"endswith",
     fn_endswith,
     &type_bool,
     {TEXT("string"), TEXT("suffix")},
     .partial = partial_endswith,
     .summary = "Whether a string ends with another."},
    {"indent",
     fn_indent,
     &type_string,
     {NUMBER("spaces"), TEXT("string")},
     .partial = partial_indent,
     .summary = "Puts spaces before every line but the first."},
    {"join",
     fn_join,
     &type_string,
     {TEXT("separator"), {"lists", &type_list_of_string, REPEATS}},
     .partial = partial_join,
     .summary = "The items of lists as one string, with a separator between them.",
     .parts = join_parts},
    {"lower",
     fn_lower,
     &type_string,
     {TEXT("string")},
     .partial = partial_change_case,
     .summary = "The string in lower case."},
    {"split",
     fn_split,
     &type_list_of_string,
     {TEXT("separator"), TEXT("string")},
     .partial = partial_split,
     .summary = "The parts of a string between separators."},
    {"startswith",
     fn_startswith,
     &type_bool,
     {{"string", &type_string, TAKES_UNKNOWN}, TEXT("prefix")},
     .partial = partial_startswith,
     .summary = "Whether a string starts with another."},
    {"strcontains",
     fn_strcontains,
     &type_bool,
     {TEXT("string"), TEXT("part")},
     .partial = partial_strcontains,
     .summary = "Whether a string occurs in another."},
    {"strrev",
     fn_strrev,
     &type_string,
     {TEXT("string")},
     .partial = partial_substring,
     .summary = "The characters of a string in reverse order."},
    {"substr",
     fn_substr,
     &type_string,
     {TEXT("string"), NUMBER("offset"), NUMBER("length")},
     .partial = partial_substring,
     .summary = "A run of characters; a negative offset counts from the end, and a negative length "
                "takes all the rest."},
    {"title",
     fn_title,
     &type_string,
     {TEXT("string")},
     .summary = "Makes the first letter of each word a capital."},
    {"trim",
     fn_trim,
     &type_string,
     {TEXT("string"), TEXT("characters")},
     .partial = partial_trim,
     .summary = "Drops any of the given characters from both ends."},
    {"trimprefix",
     fn_trimprefix,
     &type_string,
     {TEXT("string"), TEXT("prefix")},
     .partial = partial_trimprefix,
     .summary = "Drops a prefix once, if it is there."},
    {"trimspace",
     fn_trimspace,
     &type_string,
     {TEXT("string")},
     .partial = partial_trimspace,
     .summary = "Drops white space from both ends."},
    {"trimsuffix",
     fn_trimsuffix,
     &type_string,
     {TEXT("string"), TEXT("suffix")},
     .partial = partial_trimsuffix,
     .summary = "Drops a suffix once, if it is there."},
    {"upper",
     fn_upper,
     &type_string,
     {TEXT("string")},
     .partial = partial_change_case,
     .summary = "The string in upper case."},
};

const struct function_family string_functions = {"Strings", rows, COUNT_OF(rows)};
