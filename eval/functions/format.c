/* `format` and `formatlist`. Strings are padded by Terraform's own rules, numbers by those of Go's
 * big numbers, and the two differ from each other and from printf. */
#include <ctype.h>

#include "core/text.h"
#include "eval/convert.h"
#include "eval/forms.h"
#include "eval/functions/json.h"
#include "eval/partial/cases.h"
#include "eval/partial/contents.h"
#include "eval/partial/functions.h"
#include "eval/partial/pieces.h"

enum { DEFAULT_PRECISION = 6 };

/* In the order of `flag_characters`. */
enum { FLAG_ZERO = 1, FLAG_SHARP = 2, FLAG_MINUS = 4, FLAG_PLUS = 8, FLAG_SPACE = 16 };
static const char flag_characters[] = "0#-+ ";

struct verb {
    struct call *call;
    struct buffer *out;
    unsigned flags;
    size_t width;
    size_t precision;
    bool has_precision;
    size_t argument; /* from 1 */
    char letter;
};

static bool skip_flag(struct str *rest, unsigned *flags)
{
    for (unsigned i = 0; flag_characters[i]; i++) {
        if (str_skip(rest, (struct str){&flag_characters[i], 1})) {
            *flags |= 1U << i;
            return true;
        }
    }
    return false;
}

/* After the percent sign. */
static bool read_verb(struct str *rest, struct verb *verb)
{
    while (skip_flag(rest, &verb->flags))
        continue;
    verb->width = str_to_count(str_take_digits(rest));
    verb->has_precision = str_skip(rest, STR("."));
    verb->precision = str_to_count(str_take_digits(rest));
    if (str_skip(rest, STR("["))) {
        struct str digits = str_take_digits(rest);

        if (!digits.len || digits.ptr[0] == '0' || !str_skip(rest, STR("]")))
            return false;
        verb->argument = str_to_count(digits);
    }
    if (!rest->len)
        return false;
    verb->letter = rest->ptr[0];
    *rest = str_slice(*rest, 1, rest->len);
    return verb->letter && strchr("vtbdoxXeEfgGsq", verb->letter);
}

static size_t shortfall(size_t wanted, size_t present)
{
    return wanted > present ? wanted - present : 0;
}

static bool add_padded(const struct verb *verb, struct str text, char padding)
{
    size_t missing = verb->width ? shortfall(verb->width, text_count_graphemes(text)) : 0;
    bool on_the_right = verb->flags & FLAG_MINUS;

    buffer_repeat(verb->out, padding, on_the_right ? 0 : missing);
    if (!call_append(verb->call, verb->out, text))
        return false;
    buffer_repeat(verb->out, padding, on_the_right ? missing : 0);
    return true;
}

static bool add_text(const struct verb *verb, struct str text)
{
    return add_padded(verb, text, verb->flags & FLAG_ZERO ? '0' : ' ');
}

static bool add_json(const struct verb *verb, const struct value *value)
{
    struct buffer json = {.arena = verb->call->arena};

    return call_append_json(verb->call, &json, value) && add_text(verb, buffer_text(&json));
}

static bool add_string(const struct verb *verb, struct str text)
{
    if (verb->precision) {
        struct str rest = text;

        text = text_take_graphemes(&rest, verb->precision);
    }
    return verb->letter == 'q' ? add_json(verb, value_string(verb->call->arena, text))
                               : add_text(verb, text);
}

/* Takes the sign off the digits, and gives the one to write. */
static const char *take_sign(const struct verb *verb, struct str *digits)
{
    bool infinite = str_skip(digits, STR("+"));

    if (str_skip(digits, STR("-")))
        return "-";
    if (infinite)
        return verb->flags & FLAG_SPACE ? " " : "+";
    if (verb->flags & FLAG_PLUS)
        return "+";
    return verb->flags & FLAG_SPACE ? " " : "";
}

/* `head` is the sign and the prefix of the base. */
static bool add_numeral(const struct verb *verb, struct str head, size_t zeros, struct str digits)
{
    struct buffer numeral = {.arena = verb->call->arena};

    buffer_add(&numeral, head);
    buffer_repeat(&numeral, '0', zeros);
    buffer_add(&numeral, digits);
    for (size_t i = 0; isupper((unsigned char)verb->letter) && i < numeral.len; i++)
        if (!str_is(digits, "Inf"))
            numeral.ptr[i] = (char)toupper((unsigned char)numeral.ptr[i]);
    return add_padded(verb, buffer_text(&numeral), ' ');
}

static bool add_integer(const struct verb *verb, struct number number, int base, const char *prefix)
{
    struct arena *arena = verb->call->arena;
    struct str digits = number_whole_text(arena, number, base);
    size_t zeros = 0;

    if (!digits.len)
        return call_fail(verb->call, "%%%c needs a whole number", verb->letter);
    const char *sign = take_sign(verb, &digits);
    struct str head = str_format(arena, "%s%s", sign, verb->flags & FLAG_SHARP ? prefix : "");
    if (verb->has_precision && !verb->precision && str_is(digits, "0"))
        return true;
    if (verb->has_precision)
        zeros = shortfall(verb->precision, digits.len);
    else if (verb->flags & FLAG_ZERO && !(verb->flags & FLAG_MINUS))
        zeros = shortfall(verb->width, head.len + digits.len);
    return add_numeral(verb, head, zeros, digits);
}

static bool add_real(const struct verb *verb, struct number number)
{
    char form = (char)tolower((unsigned char)verb->letter);
    int unstated = form == 'g' ? NUMBER_SHORTEST : DEFAULT_PRECISION;
    struct str digits = number_format(verb->call->arena, number, form,
                                      verb->has_precision ? (int)verb->precision : unstated);
    struct str sign = str_of(take_sign(verb, &digits));
    bool zero_padded = verb->flags & FLAG_ZERO && !number_is_infinite(number);

    return add_numeral(verb, sign, zero_padded ? shortfall(verb->width, sign.len + digits.len) : 0,
                       digits);
}

static bool add_as_it_is(const struct verb *verb, const struct value *value)
{
    if (verb->flags & FLAG_SHARP)
        return add_json(verb, value);
    if (value->kind == VALUE_NUMBER)
        return add_text(verb,
                        number_format(verb->call->arena, value->number, 'g', NUMBER_SHORTEST));
    return value->kind == VALUE_STRING ? add_text(verb, value->string) : add_json(verb, value);
}

static const struct value *convert_for(const struct verb *verb, const struct value *value)
{
    const struct type *type = strchr("sq", verb->letter) ? &type_string : &type_number;
    struct str problem = STR("it must not be null");

    if (verb->letter == 't')
        type = &type_bool;
    value = value->kind == VALUE_NULL ? NULL : convert(verb->call->arena, value, type, &problem);
    return value ? value
                 : call_fail(verb->call, "wrong value for %%%c: %.*s", verb->letter,
                             STR_ARG(problem));
}

static bool add_value(const struct verb *verb, const struct value *value)
{
    if (verb->letter != 't' && !call_may_build(verb->call, 1, verb->width))
        return false;
    if (verb->letter == 'v')
        return add_as_it_is(verb, value);
    value = convert_for(verb, value);
    if (!value)
        return false;
    if (value->kind == VALUE_BOOL)
        return call_append_json(verb->call, verb->out, value);
    if (value->kind == VALUE_STRING)
        return add_string(verb, value->string);
    if (!call_may_build(verb->call, 1, verb->precision) ||
        !evaluator_spend(verb->call->evaluator, verb->call->expr->span,
                         verb->precision * STEPS_PER_DIGIT))
        return false;
    switch (verb->letter) {
    case 'b':
        return add_integer(verb, value->number, 2, "0b");
    case 'o':
        return add_integer(verb, value->number, 8, "0");
    case 'd':
        return add_integer(verb, value->number, 10, "");
    case 'x':
    case 'X':
        return add_integer(verb, value->number, 16, "0x");
    default:
        return add_real(verb, value->number);
    }
}

/* Ends the known piece that is being written, and adds one for a value that is not known. */
static void add_unknown(const struct verb *verb, struct value_list *pieces,
                        const struct value *value)
{
    struct arena *arena = verb->call->arena;
    bool is_plain = !verb->flags && !verb->width && !verb->has_precision;
    bool is_text = partial_is_text(partial_resolve(verb->call->evaluator, value));
    const struct value *piece =
        evaluator_derive(verb->call->evaluator, &value_unknown, OPERANDS(value));
    struct str problem;

    if (is_plain && (verb->letter == 's' || (verb->letter == 'v' && is_text)))
        piece = value;
    else if (is_plain && verb->letter == 'd' && convert(arena, value, &type_number, &problem))
        piece = convert(arena, value, &type_number, &problem);
    else if (is_plain && verb->letter == 'q' && convert(arena, value, &type_string, &problem))
        piece =
            partial_encoded(arena, ENCODING_JSON, convert(arena, value, &type_string, &problem));
    else if (is_plain && verb->letter == 'v' && value_is_collection(value))
        piece = partial_encoded(arena, ENCODING_JSON, value);
    LIST_PUSH(arena, pieces, call_string(verb->call, buffer_text(verb->out)));
    LIST_PUSH(arena, pieces, piece);
    *verb->out = (struct buffer){.arena = arena};
}

/* A string, or a template if some value is not known. */
static const struct value *format_values(struct call *call, struct items values)
{
    struct buffer out = {.arena = call->arena};
    struct str format = call->args[0]->string;
    struct str rest = format;
    struct value_list pieces = {0};
    size_t next = 1;
    size_t used = 0;

    for (size_t percent; (percent = str_find(rest, STR("%"))) != STR_NOT_FOUND;) {
        struct verb verb = {.call = call, .out = &out, .argument = next};
        size_t offset = format.len - rest.len + percent;

        buffer_add(&out, str_take(&rest, '%'));
        if (str_skip(&rest, STR("%"))) {
            buffer_add_char(&out, '%');
            continue;
        }
        if (!read_verb(&rest, &verb))
            return call_fail(call, "the verb at byte %zu of the format is not valid", offset);
        if (verb.argument > values.count)
            return call_fail(call, "the verb at byte %zu of the format has no value", offset);
        if (!value_is_wholly_known(values.at[verb.argument - 1]))
            add_unknown(&verb, &pieces, values.at[verb.argument - 1]);
        else if (!add_value(&verb, values.at[verb.argument - 1]))
            return NULL;
        used = verb.argument > used ? verb.argument : used;
        next = verb.argument + 1;
    }
    if (used < values.count)
        return call_fail(call, "the format uses only %zu of %zu values", used, values.count);
    buffer_add(&out, rest);
    if (!pieces.count)
        return call_string(call, buffer_text(&out));
    LIST_PUSH(call->arena, &pieces, call_string(call, buffer_text(&out)));
    return pieces_template(call->arena, (struct items){pieces.items, pieces.count});
}

static const struct value *fn_format(struct call *call)
{
    return format_values(call, (struct items){call->args + 1, call->count - 1});
}

static const struct value *partial_format(struct call *call)
{
    return call->args[0]->kind == VALUE_STRING ? fn_format(call) : NULL;
}

static struct value_list format_parts(struct call *call)
{
    struct value_list parts = {0};
    struct verb verb = {0};

    if (call->args[0]->kind != VALUE_STRING)
        return parts;
    for (struct str rest = call->args[0]->string; rest.len;) {
        struct str text = str_take(&rest, '%');

        if (text.len)
            LIST_PUSH(call->arena, &parts, value_string(call->arena, text));
        if (!rest.len)
            break;
        if (str_skip(&rest, STR("%"))) {
            LIST_PUSH(call->arena, &parts, value_string(call->arena, STR("%")));
            continue;
        }
        verb = (struct verb){.argument = verb.argument + 1};
        if (!read_verb(&rest, &verb) || verb.argument >= call->count)
            return (struct value_list){0};
        LIST_PUSH(call->arena, &parts, call->args[verb.argument]);
    }
    return parts;
}

/* Whether an argument is, or may turn out to be, a sequence whose length is not known. */
static bool has_unknown_length(const struct value *value)
{
    enum type_kind kind = value->type ? value->type->kind : TYPE_ANY;

    if (value->kind == VALUE_UNKNOWN)
        return kind == TYPE_ANY || kind == TYPE_LIST || kind == TYPE_SET || kind == TYPE_TUPLE;
    return value->kind == VALUE_SET && value_count(value) > 1 && !value_is_wholly_known(value);
}

static const struct value *format_row(struct call *call, size_t row)
{
    const struct value **values = NEW_ARRAY(call->arena, const struct value *, call->count - 1);
    struct items operands = {values, call->count - 1};
    bool known = true;

    for (size_t i = 0; i < operands.count; i++) {
        const struct value *argument = call->args[i + 1];

        values[i] = value_is_sequence(argument) ? value_child(argument, row) : argument;
        known = known && value_is_wholly_known(values[i]);
    }
    const struct value *text = format_values(call, operands);
    call->evaluator->postponed |= !known;
    if (!text && !known && !must_stop(call->evaluator, text))
        text = unknown_not_null(call->arena, &type_string);
    return text ? evaluator_derive(call->evaluator, text, operands) : NULL;
}

static const struct value *fn_formatlist(struct call *call)
{
    const struct value *first_sequence = NULL;
    struct value_list texts = {0};
    bool undecided = false;
    size_t size = 0;

    for (size_t i = 1; i < call->count; i++) {
        const struct value *argument = call->args[i];

        if (has_unknown_length(argument))
            undecided = true;
        else if (value_is_sequence(argument) && !first_sequence)
            first_sequence = argument;
        else if (value_is_sequence(argument) &&
                 value_count(argument) != value_count(first_sequence))
            return call_fail(call, "the lists differ in length");
    }
    if (undecided)
        return call_unknown(call, &type_list_of_string);
    for (size_t row = 0; row < (first_sequence ? value_count(first_sequence) : 1); row++) {
        const struct value *text = format_row(call, row);

        if (!text)
            return NULL;
        size += text->kind == VALUE_STRING ? text->string.len : 0;
        if (!call_may_build(call, 1, size))
            return NULL;
        LIST_PUSH(call->arena, &texts, text);
    }
    return value_sequence(call->arena, VALUE_LIST, &type_string, texts.items, texts.count);
}

/* With one list among the values, each of its items makes one text. */
static const struct value *partial_formatlist(struct call *call)
{
    const struct value **values = arena_copy(call->arena, call->args, call->count * sizeof *values);
    size_t list = 0;

    for (size_t i = 1; i < call->count; i++) {
        if (partial_is_text(values[i]) ||
            !(has_unknown_length(values[i]) || value_is_sequence(values[i])))
            continue;
        if (list)
            return NULL;
        list = i;
    }
    if (!list || values[0]->kind != VALUE_STRING)
        return NULL;
    struct contents given = contents_of(call->evaluator, values[list]);
    struct contents texts = contents_like(&given);
    for (size_t i = 0; i < contents_count(&given) && !given.is_mapping; i++) {
        values[list] = contents_item(&given, i);
        const struct value *text = format_values(call, (struct items){values + 1, call->count - 1});

        contents_add(&texts, text ? value_inherit(call->arena, text, values[list]) : &value_unknown,
                     contents_has_item(&given, i));
    }
    return given.is_mapping ? NULL : contents_value(&texts);
}

static const struct function rows[] = {
    {"format",
     fn_format,
     &type_string,
     {TEXT("format"), {"values", NULL, TAKES_NULL | REPEATS}},
     .partial = partial_format,
     .summary = "Writes values into a text at verbs such as `%s`, `%d` and `%.2f`.",
     .parts = format_parts},
    {"formatlist",
     fn_formatlist,
     &type_list_of_string,
     {TEXT("format"), {"values", NULL, TAKES_NULL | TAKES_UNKNOWN | REPEATS}},
     .partial = partial_formatlist,
     .summary = "`format` once for each position in the lists among the values."},
};

const struct function_family format_functions = {"Formatting", rows, COUNT_OF(rows)};
