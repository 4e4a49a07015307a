/* Dates and times. */
#include <ctype.h>
#include <float.h>

#include "eval/functions/textual.h"
#include "eval/timestamp.h"

enum { HALF_DAY = 12, SHORT_NAME = 3, LONG_NAME = 4 };

/* The size of the most negative duration; the most positive is one nanosecond shorter. */
#define LONGEST_DURATION ((uint64_t)INT64_MAX + 1)

static bool timestamp_argument(struct call *call, size_t index, enum timestamp_syntax syntax,
                               struct timestamp *timestamp)
{
    struct str text = call->args[index]->string;

    return timestamp_parse(text, syntax, timestamp) ||
           call_fail(call, "\"%.*s\" is not a timestamp such as 2030-01-31T12:00:00Z",
                     STR_ARG(text));
}

static bool add_number(struct buffer *out, int number, size_t width)
{
    buffer_format(out, width == 2 ? "%02d" : "%d", number);
    return width <= 2;
}

/* The program never sets a locale, so strftime's names are English. */
static bool add_name(struct buffer *out, const struct tm *fields, bool of_month, size_t width)
{
    char name[sizeof "Wednesday"];
    size_t size = strftime(name, sizeof name, of_month ? "%B" : "%A", fields);

    buffer_add(out, (struct str){name, width == SHORT_NAME ? SHORT_NAME : size});
    return width == SHORT_NAME || width == LONG_NAME;
}

static bool add_zone(struct buffer *out, struct timestamp timestamp, size_t width)
{
    if (!timestamp.zone && width <= SHORT_NAME)
        buffer_add(out, width == 1 ? STR("Z") : STR("UTC"));
    else
        timestamp_add_zone(out, timestamp, width == SHORT_NAME || width == LONG_NAME ? "" : ":");
    return width != 2 && width <= STR("ZZZZZ").len;
}

/* A verb is one letter, `width` times. False if there is no such verb. */
static bool add_verb(struct buffer *out, struct timestamp timestamp, char letter, size_t width)
{
    struct tm fields = timestamp_fields(timestamp);
    int year = fields.tm_year + FIRST_YEAR_OF_TM;

    switch (letter) {
    case 'Y':
        buffer_format(out, width == 2 ? "%02d" : "%04d", width == 2 ? year % 100 : year);
        return width == 2 || width == 4;
    case 'M':
        return width <= 2 ? add_number(out, fields.tm_mon + 1, width)
                          : add_name(out, &fields, true, width);
    case 'D':
        return add_number(out, fields.tm_mday, width);
    case 'E':
        return add_name(out, &fields, false, width);
    case 'h':
        return add_number(out, fields.tm_hour, width);
    case 'H':
        return add_number(out, (fields.tm_hour + HALF_DAY - 1) % HALF_DAY + 1, width);
    case 'A':
        buffer_add(out, fields.tm_hour < HALF_DAY ? STR("AM") : STR("PM"));
        return width == 2;
    case 'a':
        buffer_add(out, fields.tm_hour < HALF_DAY ? STR("am") : STR("pm"));
        return width == 2;
    case 'm':
        return add_number(out, fields.tm_min, width);
    case 's':
        return add_number(out, fields.tm_sec, width);
    default:
        return letter == 'Z' && add_zone(out, timestamp, width);
    }
}

/* After an apostrophe. Two together stand for one, within quoted text and outside it. */
static bool add_quoted(struct buffer *out, struct str *rest)
{
    if (str_skip(rest, STR("'"))) {
        buffer_add_char(out, '\'');
        return true;
    }
    while (str_contains(*rest, STR("'"))) {
        buffer_add(out, str_take(rest, '\''));
        if (!str_skip(rest, STR("'")))
            return true;
        buffer_add_char(out, '\'');
        /* Terraform takes a pair at the very end for the closing one too. */
        if (!rest->len)
            return true;
    }
    return false;
}

static const struct value *fn_formatdate(struct call *call)
{
    struct buffer out = {.arena = call->arena};
    struct timestamp timestamp;

    if (!timestamp_argument(call, 1, TIMESTAMP_STRICT, &timestamp))
        return NULL;
    for (struct str rest = call->args[0]->string; rest.len;) {
        struct str first = str_slice(rest, 0, 1);
        size_t width = 0;

        if (str_skip(&rest, STR("'"))) {
            if (!add_quoted(&out, &rest))
                return call_fail(call, "quoted text in the format is not closed");
            continue;
        }
        while (str_skip(&rest, first))
            width++;
        if (!isalpha((unsigned char)first.ptr[0]))
            buffer_repeat(&out, first.ptr[0], width);
        else if (!add_verb(&out, timestamp, first.ptr[0], width))
            return call_fail(call, "the format has a verb that does not exist: %.*s", (int)width,
                             first.ptr);
    }
    return call_string(call, buffer_text(&out));
}

/* In nanoseconds; 0 when there is no such unit. */
static uint64_t take_unit(struct str *rest)
{
    static const struct {
        const char *name;
        uint64_t size;
    } units[] = {
        {"ns", 1},       {"us", 1000},      {"\u00b5s", 1000},  {"\u03bcs", 1000},
        {"ms", 1000000}, {"s", 1000000000}, {"m", 60000000000}, {"h", 3600000000000},
    };

    for (size_t i = 0; i < COUNT_OF(units); i++)
        if (str_skip(rest, str_of(units[i].name)))
            return units[i].size;
    return 0;
}

/* Computed in doubles from the digits that fit 63 bits, so as to round as Go does. */
static uint64_t fraction_of(uint64_t unit, struct str digits)
{
    double scale = 1;
    size_t kept = 0;

    for (; kept < digits.len && str_to_count(str_slice(digits, 0, kept + 1)) <= LONGEST_DURATION &&
           kept <= DBL_MAX_10_EXP;
         kept++)
        scale *= 10;
    return (uint64_t)((double)str_to_count(str_slice(digits, 0, kept)) * ((double)unit / scale));
}

static bool parse_duration(struct str text, int64_t *nanoseconds)
{
    bool negative = !str_skip(&text, STR("+")) && str_skip(&text, STR("-"));
    uint64_t total = 0;

    if (str_is(text, "0"))
        text = STR("0s");
    do {
        struct str whole = str_take_digits(&text);
        struct str fraction = str_skip(&text, STR(".")) ? str_take_digits(&text) : STR("");
        uint64_t unit = take_unit(&text);

        if ((!whole.len && !fraction.len) || !unit ||
            str_to_count(whole) > LONGEST_DURATION / unit ||
            __builtin_add_overflow(total, str_to_count(whole) * unit + fraction_of(unit, fraction),
                                   &total) ||
            total > LONGEST_DURATION - !negative)
            return false;
    } while (text.len);
    *nanoseconds = (int64_t)(negative ? -total : total);
    return true;
}

static const struct value *fn_timeadd(struct call *call)
{
    struct timestamp timestamp;
    int64_t duration;

    if (!timestamp_argument(call, 0, TIMESTAMP_STRICT, &timestamp))
        return NULL;
    if (!parse_duration(call->args[1]->string, &duration))
        return call_fail(call, "\"%.*s\" is not a duration such as 1h30m",
                         STR_ARG(call->args[1]->string));
    int64_t nanoseconds = timestamp.nanoseconds + duration % NANOSECONDS_PER_SECOND;
    timestamp.seconds += duration / NANOSECONDS_PER_SECOND +
                         (nanoseconds >= NANOSECONDS_PER_SECOND) - (nanoseconds < 0);
    return value_string(call->arena, timestamp_text(call->arena, timestamp));
}

static const struct value *fn_timecmp(struct call *call)
{
    struct timestamp a;
    struct timestamp b;

    if (!timestamp_argument(call, 0, TIMESTAMP_LOOSE, &a) ||
        !timestamp_argument(call, 1, TIMESTAMP_LOOSE, &b))
        return NULL;
    int64_t lead = a.seconds == b.seconds ? a.nanoseconds - b.nanoseconds : a.seconds - b.seconds;
    return value_integer(call->arena, (lead > 0) - (lead < 0));
}

static const struct function rows[] = {
    {"formatdate",
     fn_formatdate,
     &type_string,
     {TEXT("format"), TEXT("timestamp")},
     .summary = "Writes a timestamp in a format such as `YYYY-MM-DD hh:mm`."},
    {"plantimestamp", call_unknowable, &type_string,
     .summary = "Always unknown: the time of the plan."},
    {"timeadd",
     fn_timeadd,
     &type_string,
     {TEXT("timestamp"), TEXT("duration")},
     .summary = "A timestamp moved by a duration such as `-1h30m`."},
    {"timecmp",
     fn_timecmp,
     &type_number,
     {TEXT("a"), TEXT("b")},
     .summary = "-1, 0 or 1 as one timestamp is before, at or after another."},
    {"timestamp", call_unknowable, &type_string,
     .summary = "Always unknown: the time of the apply."},
};

const struct function_family time_functions = {"Dates and times", rows, COUNT_OF(rows)};
