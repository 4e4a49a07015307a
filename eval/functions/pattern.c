/* Searching and replacing by pattern. */
#include "core/text.h"
#include "eval/functions/textual.h"
#include "eval/partial/functions.h"
#include "eval/regex/regex.h"

static bool begin_search(struct regex_search *search, struct call *call, struct str pattern,
                         struct str text)
{
    *search =
        (struct regex_search){.call = call, .regex = regex_compile(call, pattern), .text = text};
    return search->regex;
}

/* Also finds the type of one match: a string, a tuple of groups or an object of named groups. */
static const struct type *begin_capturing(struct regex_search *search, struct call *call)
{
    if (!begin_search(search, call, call->args[0]->string, call->args[1]->string))
        return NULL;
    struct str_list names = *regex_group_names(search->regex);
    if (!names.count)
        return &type_string;
    bool named = names.items[0].len;
    for (size_t i = 1; i < names.count; i++) {
        if ((names.items[i].len > 0) != named) {
            call_fail(call, "a pattern cannot have both named and unnamed groups");
            return NULL;
        }
    }
    if (named) {
        names.items = arena_copy(call->arena, names.items, names.count * sizeof *names.items);
        str_list_sort_unique(&names);
    }
    struct type_field *fields = NEW_ARRAY(call->arena, struct type_field, names.count);
    for (size_t i = 0; i < names.count; i++)
        fields[i] = (struct type_field){.name = names.items[i], .type = &type_string};
    return type_structure(call->arena, named ? TYPE_OBJECT : TYPE_TUPLE, fields, names.count);
}

static const struct value *group_value(const struct regex_search *search, size_t group)
{
    struct str text = regex_group(search, group);

    return text.ptr ? call_string(search->call, text)
                    : value_null_of(search->call->arena, &type_string);
}

static const struct value *match_value(const struct regex_search *search, const struct type *type)
{
    const struct str_list *names = regex_group_names(search->regex);
    struct arena *arena = search->call->arena;
    struct member_list members = {0};
    struct value_list items = {0};

    if (type->kind == TYPE_STRING)
        return group_value(search, 0);
    for (size_t i = 0; i < names->count; i++) {
        const struct value *group = group_value(search, i + 1);

        if (type->kind == TYPE_OBJECT)
            LIST_PUSH(arena, &members, (struct member){names->items[i], group});
        else
            LIST_PUSH(arena, &items, group);
    }
    return type->kind == TYPE_OBJECT ? value_object(arena, &members) : value_tuple(arena, &items);
}

static const struct value *fn_regex(struct call *call)
{
    struct regex_search search;
    const struct type *type = begin_capturing(&search, call);

    if (!type)
        return NULL;
    if (regex_next(&search))
        return match_value(&search, type);
    return search.failed ? NULL : call_fail(call, "the pattern matches no part of the string");
}

static const struct value *fn_regexall(struct call *call)
{
    struct regex_search search;
    const struct type *type = begin_capturing(&search, call);
    struct value_list matches = {0};

    if (!type)
        return NULL;
    while (regex_next(&search)) {
        if (!call_may_build(call, matches.count, (type->count + 1) * sizeof(struct value)))
            return NULL;
        LIST_PUSH(call->arena, &matches, match_value(&search, type));
    }
    return search.failed
               ? NULL
               : value_sequence(call->arena, VALUE_LIST, type, matches.items, matches.count);
}

/* Takes the `name` or `{name}` that follows a dollar sign. */
static bool take_reference(struct str *template, struct str *name)
{
    struct str rest = *template;
    bool braced = str_skip(&rest, STR("{"));

    *name = str_slice(rest, 0, 0);
    for (struct str ahead = rest; ahead.len; rest = ahead) {
        int32_t code_point = text_take_code_point(&ahead);

        if (code_point != '_' && !text_is_letter_or_digit(code_point))
            break;
        name->len += rest.len - ahead.len;
    }
    if (!name->len || (braced && !str_skip(&rest, STR("}"))))
        return false;
    *template = rest;
    return true;
}

/* A group that does not exist, or took no part, gives nothing. */
static struct str referenced_text(const struct regex_search *search, struct str name)
{
    const struct str_list *names = regex_group_names(search->regex);
    struct str rest = name;
    struct str digits = str_take_digits(&rest);

    if (!rest.len && (digits.len == 1 || digits.ptr[0] != '0')) {
        size_t group = str_to_count(digits);

        return group <= names->count ? regex_group(search, group) : STR("");
    }
    for (size_t i = 0; i < names->count; i++)
        if (str_equal(names->items[i], name) && regex_group(search, i + 1).ptr)
            return regex_group(search, i + 1);
    return STR("");
}

static bool expand(struct buffer *out, const struct regex_search *search, struct str template)
{
    while (template.len) {
        size_t dollar = str_find(template, STR("$"));
        struct str piece = str_slice(template, 0, dollar == STR_NOT_FOUND ? template.len : dollar);
        struct str name;

        template = str_slice(template, piece.len, template.len);
        if (!piece.len && str_skip(&template, STR("$")))
            piece = !str_skip(&template, STR("$")) && take_reference(&template, &name)
                        ? referenced_text(search, name)
                        : STR("$");
        if (!call_append(search->call, out, piece))
            return false;
    }
    return true;
}

static const struct value *replace_matches(struct call *call, struct str text, struct str pattern,
                                           struct str template)
{
    struct buffer out = {.arena = call->arena};
    struct regex_search search;
    size_t copied = 0;

    if (!begin_search(&search, call, pattern, text))
        return NULL;
    while (regex_next(&search)) {
        struct str match = regex_group(&search, 0);
        size_t start = (size_t)(match.ptr - text.ptr);

        buffer_add(&out, str_slice(text, copied, start));
        if (!expand(&out, &search, template))
            return NULL;
        copied = start + match.len;
    }
    buffer_add(&out, str_slice(text, copied, text.len));
    return search.failed ? NULL : call_string(call, buffer_text(&out));
}

static const struct value *fn_replace(struct call *call)
{
    struct str text = call->args[0]->string;
    struct str part = call->args[1]->string;
    struct str replacement = call->args[2]->string;
    struct buffer out = {.arena = call->arena};

    if (part.len > 1 && part.ptr[0] == '/' && part.ptr[part.len - 1] == '/')
        return replace_matches(call, text, str_slice(part, 1, part.len - 1), replacement);
    for (size_t found; (found = str_find(text, part)) != STR_NOT_FOUND;) {
        buffer_add(&out, str_slice(text, 0, found));
        if (!call_append(call, &out, replacement))
            return NULL;
        text = str_slice(text, found + part.len, text.len);
        if (!text.len)
            break;
        /* The empty string is found before each code point. */
        if (!part.len)
            text_add_code_point(&out, text_take_code_point(&text));
    }
    buffer_add(&out, text);
    return call_string(call, buffer_text(&out));
}

static const struct value *fn_matches(struct call *call)
{
    struct regex_search search;

    if (!begin_search(&search, call, call->args[0]->string, call->args[1]->string))
        return NULL;
    bool found = regex_next(&search);
    return search.failed ? NULL : value_bool(found);
}

static const struct value *fn_glob(struct call *call)
{
    return value_bool(str_glob(call->args[0]->string, call->args[1]->string));
}

static const struct function rows[] = {
    {"regex",
     fn_regex,
     NULL,
     {TEXT("pattern"), TEXT("string")},
     .summary = "The first match of a regular expression, or its groups; no match is an error."},
    {"regexall",
     fn_regexall,
     &type_list_of_any,
     {TEXT("pattern"), TEXT("string")},
     .summary = "Every match of a regular expression, each as `regex` would give it."},
    {"replace",
     fn_replace,
     &type_string,
     {TEXT("string"), TEXT("part"), TEXT("replacement")},
     .partial = partial_replace,
     .summary = "Replaces each occurrence of a part, which is a regular expression when it stands "
                "between slashes."},
};

static const struct function rule_rows[] = {
    {"glob",
     fn_glob,
     &type_bool,
     {TEXT("pattern"), TEXT("text")},
     .partial = partial_fits_glob,
     .summary = "Whether the whole text fits a pattern in which only `*` is special."},
    {"matches",
     fn_matches,
     &type_bool,
     {TEXT("pattern"), TEXT("text")},
     .partial = partial_matches,
     .summary = "Whether a regular expression matches any part of the text."},
};

const struct function_family pattern_functions = {"Patterns", rows, COUNT_OF(rows)};
const struct function_family rule_pattern_functions = {"Patterns in rules", rule_rows,
                                                       COUNT_OF(rule_rows)};
