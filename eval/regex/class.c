#define PCRE2_CODE_UNIT_WIDTH 8
#include "eval/regex/class.h"

#include <ctype.h>
#include <pcre2.h>

#include "core/text.h"

enum {
    ASCII_END = 0x80,
    /* The only code points beyond ASCII that are another case of an ASCII letter. */
    LONG_S = 0x17F,
    KELVIN_SIGN = 0x212A,
    FIRST_SURROGATE = 0xD800,
    LAST_SURROGATE = 0xDFFF,
    LAST_CODE_POINT = 0x10FFFF,
};

/* `ranges` holds the first and the last character of each range. */
struct ascii_class {
    const char *name;
    const char *negation;
    struct str ranges;
};

#define POSIX_CLASS(name, ranges) "[:" name ":]", "[:^" name ":]", STR_INIT(ranges)

static const struct ascii_class perl_classes[] = {
    {"\\d", "\\D", STR_INIT("09")},
    {"\\s", "\\S", STR_INIT("\t\n\f\r  ")},
    {"\\w", "\\W", STR_INIT("09AZ__az")},
};

static const struct ascii_class posix_classes[] = {
    {POSIX_CLASS("alnum", "09AZaz")},  {POSIX_CLASS("alpha", "AZaz")},
    {POSIX_CLASS("ascii", "\0\177")},  {POSIX_CLASS("blank", "\t\t  ")},
    {POSIX_CLASS("digit", "09")},      {POSIX_CLASS("cntrl", "\0\37\177\177")},
    {POSIX_CLASS("graph", "!~")},      {POSIX_CLASS("lower", "az")},
    {POSIX_CLASS("print", " ~")},      {POSIX_CLASS("punct", "!/:@[`{~")},
    {POSIX_CLASS("space", "\t\r  ")},  {POSIX_CLASS("upper", "AZ")},
    {POSIX_CLASS("word", "09AZ__az")}, {POSIX_CLASS("xdigit", "09AFaf")},
};

/* Unicode's general categories: each short name, then its long names. */
static const char categories[] =
    "any c:other cc:control:cntrl cf:format cn:unassigned co:privateuse cs:surrogate l:letter "
    "lc:casedletter ll:lowercaseletter lm:modifierletter lo:otherletter lt:titlecaseletter "
    "lu:uppercaseletter m:mark:combiningmark mc:spacingmark me:enclosingmark mn:nonspacingmark "
    "n:number nd:decimalnumber:digit nl:letternumber no:othernumber p:punctuation:punct "
    "pc:connectorpunctuation pd:dashpunctuation pe:closepunctuation pf:finalpunctuation "
    "pi:initialpunctuation po:otherpunctuation ps:openpunctuation s:symbol sc:currencysymbol "
    "sk:modifiersymbol sm:mathsymbol so:othersymbol z:separator zl:lineseparator "
    "zp:paragraphseparator zs:spaceseparator";

bool regex_accept(struct regex_reader *reader, const char *head)
{
    return str_skip(&reader->rest, str_of(head));
}

bool regex_refuse(struct regex_reader *reader, const char *problem)
{
    reader->problem = problem;
    return false;
}

static bool is_surrogate(int32_t code_point)
{
    return code_point >= FIRST_SURROGATE && code_point <= LAST_SURROGATE;
}

/* PCRE2 refuses to name surrogates, which no text holds. */
static void add_range(struct regex_reader *reader, int32_t first, int32_t last)
{
    first = is_surrogate(first) ? LAST_SURROGATE + 1 : first;
    last = is_surrogate(last) ? FIRST_SURROGATE - 1 : last;
    if (first > last)
        buffer_add(&reader->out, STR("\\p{Cs}"));
    else
        buffer_format(&reader->out, "\\x{%x}-\\x{%x}", (unsigned)first, (unsigned)last);
}

static bool ranges_hold(struct str ranges, int character)
{
    for (size_t i = 0; i < ranges.len; i += 2)
        if (character >= ranges.ptr[i] && character <= ranges.ptr[i + 1])
            return true;
    return false;
}

static bool class_holds(const struct regex_reader *reader, struct str ranges, int character)
{
    return ranges_hold(ranges, character) ||
           (reader->ignores_case && isalpha(character) && ranges_hold(ranges, character ^ ' '));
}

/* RE2 adds the other cases first and negates after that. */
static void add_ascii_class(struct regex_reader *reader, struct str ranges, bool negated)
{
    for (int first = 0; first < ASCII_END; first++) {
        int end = first;

        while (end < ASCII_END && class_holds(reader, ranges, end) != negated)
            end++;
        if (end > first)
            add_range(reader, first, end - 1);
        first = end;
    }
    if (negated && reader->ignores_case && class_holds(reader, ranges, 'k')) {
        add_range(reader, ASCII_END, LONG_S - 1);
        add_range(reader, LONG_S + 1, KELVIN_SIGN - 1);
        add_range(reader, KELVIN_SIGN + 1, LAST_CODE_POINT);
    } else if (negated) {
        add_range(reader, ASCII_END, LAST_CODE_POINT);
    }
}

static bool accept_ascii_class(struct regex_reader *reader, const struct ascii_class *classes,
                               size_t count)
{
    for (size_t i = 0; i < count; i++) {
        bool negated = regex_accept(reader, classes[i].negation);

        if (negated || regex_accept(reader, classes[i].name)) {
            add_ascii_class(reader, classes[i].ranges, negated);
            return true;
        }
    }
    return false;
}

static struct str find_category(struct str name)
{
    for (struct str rest = str_of(categories); rest.len;) {
        struct str names = str_take(&rest, ' ');
        struct str short_name = str_take(&names, ':');

        if (str_equal(name, short_name) || str_equal(name, str_take(&names, ':')) ||
            str_equal(name, names))
            return short_name;
    }
    return STR("");
}

/* Case, spaces, hyphens and underscores make no difference in the name of a property. */
static struct str loosen(struct arena *arena, struct str name)
{
    struct buffer out = {.arena = arena};

    for (size_t i = 0; i < name.len; i++) {
        int character = (unsigned char)name.ptr[i];

        if (isalpha(character))
            buffer_add_char(&out, (char)tolower(character));
        else if (character != ' ' && character != '-' && character != '_')
            return STR("");
    }
    return buffer_text(&out);
}

/* A name that is no category is taken for a script, and PCRE2 tells whether there is one. */
static void add_property(struct regex_reader *reader, struct str written, bool negated)
{
    /* From 10.40 on, a bare name would take in the signs that a script shares with others. Before
     * that PCRE2 has no `sc:`, and wants every name as Unicode spells it. */
    const bool has_prefix = PCRE2_MINOR >= 40;
    struct str name = loosen(reader->out.arena, written);
    struct str category = find_category(name);
    bool has_case = str_is(category, "lu") || str_is(category, "ll") || str_is(category, "lt");

    if (str_is(category, "lc") || (has_case && reader->ignores_case))
        category = STR("L&");
    if (str_is(name, "ascii"))
        add_ascii_class(reader, STR("\0\177"), negated);
    else if (str_is(name, "assigned"))
        buffer_format(&reader->out, "\\%c{Cn}", negated ? 'p' : 'P');
    else if (category.len)
        buffer_format(&reader->out, "\\%c{%c%.*s}", negated ? 'P' : 'p', toupper(category.ptr[0]),
                      STR_ARG(str_slice(category, 1, category.len)));
    else
        buffer_format(&reader->out, "\\%c{%s%.*s}", negated ? 'P' : 'p', has_prefix ? "sc:" : "",
                      STR_ARG(has_prefix ? name : written));
}

static bool read_property(struct regex_reader *reader, bool negated)
{
    struct str name;

    if (regex_accept(reader, "{")) {
        if (!str_contains(reader->rest, STR("}")))
            return regex_refuse(reader, "a Unicode class lacks its closing brace");
        name = str_take(&reader->rest, '}');
    } else {
        name = text_take_grapheme(&reader->rest);
    }
    negated ^= str_skip(&name, STR("^"));
    if (!loosen(reader->out.arena, name).len)
        return regex_refuse(reader, "it names a Unicode class that does not exist");
    add_property(reader, name, negated);
    return true;
}

static bool at_class_escape(const struct regex_reader *reader)
{
    struct str rest = reader->rest;

    return rest.len > 1 && rest.ptr[0] == '\\' && rest.ptr[1] && strchr("dDsSwWpP", rest.ptr[1]);
}

static bool read_class_escape(struct regex_reader *reader)
{
    bool negated = regex_accept(reader, "\\P");

    if (negated || regex_accept(reader, "\\p"))
        return read_property(reader, negated);
    return accept_ascii_class(reader, perl_classes, COUNT_OF(perl_classes));
}

/* Returns how many digits it took. It stops early at a value that is too large. */
static size_t read_digits(struct regex_reader *reader, int base, size_t most, int32_t *value)
{
    size_t count = 0;

    for (*value = 0; count < most && reader->rest.len && *value <= LAST_CODE_POINT; count++) {
        int digit = str_digit_value(reader->rest.ptr[0]);

        if (digit >= base)
            break;
        *value = *value * base + digit;
        reader->rest = str_slice(reader->rest, 1, reader->rest.len);
    }
    return count;
}

static bool read_hexadecimal(struct regex_reader *reader, int32_t *code_point)
{
    bool valid = regex_accept(reader, "{")
                     ? read_digits(reader, 16, SIZE_MAX, code_point) && regex_accept(reader, "}")
                     : read_digits(reader, 16, 2, code_point) == 2;

    return (valid && *code_point <= LAST_CODE_POINT) ||
           regex_refuse(reader, "it has a bad \\x escape");
}

static bool read_code_point(struct regex_reader *reader, int32_t *code_point)
{
    static const char letters[] = "afnrtv";
    static const char controls[] = "\a\f\n\r\t\v";

    if (!regex_accept(reader, "\\")) {
        *code_point = text_take_code_point(&reader->rest);
        return true;
    }
    if (!reader->rest.len)
        return regex_refuse(reader, "it ends in a backslash");
    if (regex_accept(reader, "x"))
        return read_hexadecimal(reader, code_point);
    char first = reader->rest.ptr[0];
    if (isdigit((unsigned char)first))
        return read_digits(reader, 8, 3, code_point) > 1 || first == '0' ||
               regex_refuse(reader, "backreferences are not supported");
    const char *letter = first ? strchr(letters, first) : NULL;
    *code_point = text_take_code_point(&reader->rest);
    if (letter)
        *code_point = (unsigned char)controls[letter - letters];
    else if (*code_point >= ASCII_END || isalpha((unsigned char)first))
        return regex_refuse(reader, "it has an escape that does not exist");
    return true;
}

static bool read_class_item(struct regex_reader *reader)
{
    int32_t first;

    if (accept_ascii_class(reader, posix_classes, COUNT_OF(posix_classes)))
        return true;
    if (str_starts_with(reader->rest, STR("[:")) &&
        str_contains(str_slice(reader->rest, 2, reader->rest.len), STR(":]")))
        return regex_refuse(reader, "it names a character class that does not exist");
    if (at_class_escape(reader))
        return read_class_escape(reader);
    if (!read_code_point(reader, &first))
        return false;
    int32_t last = first;
    if (reader->rest.len > 1 && reader->rest.ptr[1] != ']' && regex_accept(reader, "-") &&
        !read_code_point(reader, &last))
        return false;
    if (last < first)
        return regex_refuse(reader, "a range of characters runs backwards");
    add_range(reader, first, last);
    return true;
}

static bool read_class_items(struct regex_reader *reader)
{
    if (regex_accept(reader, "^"))
        buffer_add_char(&reader->out, '^');
    do {
        if (!reader->rest.len)
            return regex_refuse(reader, "a [ is not closed");
        if (!read_class_item(reader))
            return false;
    } while (!regex_accept(reader, "]"));
    return true;
}

static void add_literal(struct regex_reader *reader, int32_t code_point)
{
    if (code_point < 0 || is_surrogate(code_point))
        buffer_add(&reader->out, STR("\\p{Cs}"));
    else
        buffer_format(&reader->out, reader->ignores_case ? "(?i:\\x{%x})" : "\\x{%x}",
                      (unsigned)code_point);
}

void regex_read_literal(struct regex_reader *reader)
{
    add_literal(reader, text_take_code_point(&reader->rest));
}

bool regex_read_character(struct regex_reader *reader)
{
    bool bracketed = regex_accept(reader, "[");
    int32_t code_point;

    if (bracketed || at_class_escape(reader)) {
        buffer_add(&reader->out, reader->ignores_case ? STR("(?i:[") : STR("["));
        bool valid = bracketed ? read_class_items(reader) : read_class_escape(reader);
        buffer_add(&reader->out, reader->ignores_case ? STR("])") : STR("]"));
        return valid;
    }
    if (!read_code_point(reader, &code_point))
        return false;
    add_literal(reader, code_point);
    return true;
}
