#include "eval/regex/syntax.h"

#include <ctype.h>

#include "core/limits.h"
#include "eval/regex/class.h"

/* RE2's bound on a count in braces, and on the product of counts within one another. */
enum { MOST_REPEATS = 1000, UNBOUNDED = -1 };

enum { FLAG_IGNORE_CASE = 1, FLAG_MULTILINE = 2, FLAG_DOT_ALL = 4, FLAG_UNGREEDY = 8 };

/* Something that a repetition can apply to, or a whole group's content. */
struct piece {
    size_t start; /* in the output */
    int copies;   /* the largest product of counts within it */
    bool exists;
    bool is_character;
    bool can_be_empty;
    bool needs_group; /* before PCRE2 lets it repeat */
};

struct translator {
    struct regex_reader reader;
    struct regex_translation result;
    unsigned flags;
    unsigned depth;
    bool marks_choices;
    bool loops_on_nothing;
};

struct repetition {
    int least;
    int most;
    bool lazy;
};

static bool read_alternatives(struct translator *translator, struct piece *whole);

static void set_flags(struct translator *translator, unsigned flags)
{
    translator->flags = flags;
    translator->reader.ignores_case = flags & FLAG_IGNORE_CASE;
}

static bool take_count(struct str *rest, int *count)
{
    struct str digits = str_take_digits(rest);

    *count = str_to_count(digits) > MOST_REPEATS ? MOST_REPEATS + 1 : (int)str_to_count(digits);
    return digits.len == 1 || (digits.len > 1 && digits.ptr[0] != '0');
}

/* A brace that starts no well-formed count is an ordinary character. */
static bool accept_repetition(struct regex_reader *reader, struct repetition *repetition)
{
    struct str rest = reader->rest;

    if (str_skip(&rest, STR("*"))) {
        *repetition = (struct repetition){.least = 0, .most = UNBOUNDED};
    } else if (str_skip(&rest, STR("+"))) {
        *repetition = (struct repetition){.least = 1, .most = UNBOUNDED};
    } else if (str_skip(&rest, STR("?"))) {
        *repetition = (struct repetition){.least = 0, .most = 1};
    } else {
        if (!str_skip(&rest, STR("{")) || !take_count(&rest, &repetition->least))
            return false;
        repetition->most = repetition->least;
        if (str_starts_with(rest, STR(",}")))
            repetition->most = UNBOUNDED;
        if (str_skip(&rest, STR(",")) && repetition->most != UNBOUNDED &&
            !take_count(&rest, &repetition->most))
            return false;
        if (!str_skip(&rest, STR("}")))
            return false;
    }
    reader->rest = rest;
    return true;
}

static void insert(struct buffer *out, size_t at, struct str text)
{
    buffer_reserve(out, text.len);
    memmove(out->ptr + at + text.len, out->ptr + at, out->len - at);
    memcpy(out->ptr + at, text.ptr, text.len);
    out->len += text.len;
}

/* Writes a loop with the choices that Go compiles it to. */
static void write_marked_loop(struct buffer *out, const struct piece *piece, struct str body,
                              struct repetition count)
{
    size_t entry = out->len;

    if (!count.least)
        buffer_add(out, STR(REGEX_CHOICE));
    buffer_format(out, "(?:%.*s", STR_ARG(body));
    /* To enter `x*` and to go round again are one choice, unless x can be empty. */
    buffer_format(out, "(?C{%zu}))%c%s", count.least || piece->can_be_empty ? 0 : out->len - entry,
                  count.least ? '+' : '*', count.lazy ? "?" : "");
}

/* Writes `x{2,}` as `xx+` and `x{1,3}` as `x(xx?)?`, so that each turn has choices of its own. */
static void write_marked_turns(struct buffer *out, const struct piece *piece,
                               struct repetition count)
{
    struct str body = str_copy(out->arena, str_slice(buffer_text(out), piece->start, out->len));

    out->len = piece->start;
    for (int turn = count.most == UNBOUNDED; turn < count.least; turn++)
        buffer_add(out, body);
    if (count.most == UNBOUNDED)
        write_marked_loop(out, piece, body, count);
    for (int turn = count.least; turn < count.most; turn++)
        buffer_format(out, REGEX_CHOICE "(?:%.*s", STR_ARG(body));
    for (int turn = count.least; turn < count.most; turn++)
        buffer_add(out, count.lazy ? STR(")??") : STR(")?"));
}

static void write_count(struct buffer *out, const struct piece *piece, struct repetition count)
{
    if (piece->is_character && count.most == UNBOUNDED && count.least == 1) {
        /* As `xx*`: for `x+`, PCRE2's one-pass matcher would keep a state for each length. */
        buffer_add(out, str_copy(out->arena, str_slice(buffer_text(out), piece->start, out->len)));
        count.least = 0;
    } else if (piece->needs_group) {
        insert(out, piece->start, STR("(?:"));
        buffer_add_char(out, ')');
    }
    buffer_format(out, "{%d,", count.least);
    if (count.most != UNBOUNDED)
        buffer_format(out, "%d", count.most);
    buffer_add(out, count.lazy ? STR("}?") : STR("}"));
}

static bool repeat(struct translator *translator, struct piece *piece, struct repetition count)
{
    struct regex_reader *reader = &translator->reader;
    int factor = count.most != UNBOUNDED ? count.most : count.least ? count.least : 1;
    struct repetition another;

    count.lazy = regex_accept(reader, "?") != !!(translator->flags & FLAG_UNGREEDY);
    if (!piece->exists)
        return regex_refuse(reader, "a repetition has nothing to repeat");
    if (accept_repetition(reader, &another))
        return regex_refuse(reader, "a repetition follows another; possessive ones are not "
                                    "supported");
    piece->copies = factor ? piece->copies * factor : 1;
    if (piece->copies > MOST_REPEATS || (count.most != UNBOUNDED && count.least > count.most))
        return regex_refuse(reader, "a repeat count is out of order or above 1000");
    translator->loops_on_nothing |= piece->can_be_empty && count.most == UNBOUNDED;
    /* No choice that follows a required character is met twice at one place. */
    if (translator->marks_choices && count.most && !(piece->is_character && count.least))
        write_marked_turns(&reader->out, piece, count);
    else
        write_count(&reader->out, piece, count);
    piece->can_be_empty |= count.least == 0;
    piece->is_character = false;
    piece->needs_group = true;
    return true;
}

/* Reads up to the `:` or `)` that ends the flags. */
static bool read_flags(struct regex_reader *reader, unsigned *flags)
{
    static const char letters[] = "imsU";
    bool clearing = false;
    bool needs_letter = false;

    for (; reader->rest.len; reader->rest = str_slice(reader->rest, 1, reader->rest.len)) {
        char next = reader->rest.ptr[0];
        const char *letter = next ? strchr(letters, next) : NULL;

        if (letter) {
            unsigned flag = 1U << (letter - letters);

            *flags = clearing ? *flags & ~flag : *flags | flag;
            needs_letter = false;
        } else if (next == '-' && !clearing) {
            clearing = needs_letter = true;
        } else if ((next == ':' || next == ')') && !needs_letter) {
            return true;
        } else {
            break;
        }
    }
    return regex_refuse(reader, "it has a (? form that is not supported, such as look-around");
}

static bool read_group_name(struct regex_reader *reader, struct str *name)
{
    bool valid = str_contains(reader->rest, STR(">"));

    if (regex_accept(reader, "=") || regex_accept(reader, "!"))
        return regex_refuse(reader, "look-behind is not supported");
    *name = str_take(&reader->rest, '>');
    for (size_t i = 0; i < name->len; i++)
        valid &= isalnum((unsigned char)name->ptr[i]) || name->ptr[i] == '_';
    return (valid && name->len) || regex_refuse(reader, "a group has a bad name");
}

static bool read_group_content(struct translator *translator, struct piece *piece, unsigned flags)
{
    unsigned outer_flags = translator->flags;

    if (++translator->depth > LIMIT_NESTING)
        return regex_refuse(&translator->reader, "it nests too deeply");
    set_flags(translator, flags);
    if (!read_alternatives(translator, piece))
        return false;
    set_flags(translator, outer_flags);
    translator->depth--;
    buffer_add_char(&translator->reader.out, ')');
    return regex_accept(&translator->reader, ")") ||
           regex_refuse(&translator->reader, "a ( is not closed");
}

/* After the opening parenthesis. Flags alone leave no piece. */
static bool read_group(struct translator *translator, struct piece *piece)
{
    struct regex_reader *reader = &translator->reader;
    struct str_list *names = &translator->result.group_names;
    unsigned flags = translator->flags;
    struct str name = {0};

    if (regex_accept(reader, "?P<") || regex_accept(reader, "?<")) {
        if (!read_group_name(reader, &name))
            return false;
    } else if (regex_accept(reader, "?")) {
        if (!read_flags(reader, &flags))
            return false;
        piece->exists = regex_accept(reader, ":");
        if (!piece->exists) {
            set_flags(translator, flags);
            return regex_accept(reader, ")");
        }
        buffer_add(&reader->out, STR("(?:"));
        return read_group_content(translator, piece, flags);
    }
    LIST_PUSH(reader->out.arena, names, name);
    buffer_format(&reader->out, "(?<g%zu>", names->count);
    return read_group_content(translator, piece, flags);
}

static bool accept_assertion(struct translator *translator)
{
    static const struct {
        const char *written, *plain, *multiline;
    } assertions[] = {
        {"^", "\\A", "(?<![^\\n])"}, {"$", "\\z", "(?![^\\n])"}, {"\\A", "\\A", "\\A"},
        {"\\z", "\\z", "\\z"},       {"\\b", "\\b", "\\b"},      {"\\B", "\\B", "\\B"},
    };

    for (size_t i = 0; i < COUNT_OF(assertions); i++) {
        if (regex_accept(&translator->reader, assertions[i].written)) {
            bool multiline = translator->flags & FLAG_MULTILINE;

            buffer_add(&translator->reader.out,
                       str_of(multiline ? assertions[i].multiline : assertions[i].plain));
            return true;
        }
    }
    return false;
}

static bool read_piece(struct translator *translator, struct piece *piece)
{
    struct regex_reader *reader = &translator->reader;

    *piece = (struct piece){.start = reader->out.len, .copies = 1, .exists = true};
    if (regex_accept(reader, "("))
        return read_group(translator, piece);
    piece->is_character = !accept_assertion(translator);
    if (!piece->is_character) {
        piece->can_be_empty = piece->needs_group = true;
    } else if (regex_accept(reader, ".")) {
        buffer_add(&reader->out, translator->flags & FLAG_DOT_ALL ? STR(".") : STR("[^\\n]"));
    } else if (regex_accept(reader, "\\Q")) {
        /* A repetition after the quoted text applies to its last character. */
        for (piece->exists = false; reader->rest.len && !regex_accept(reader, "\\E");) {
            piece->start = reader->out.len;
            piece->exists = true;
            regex_read_literal(reader);
        }
    } else {
        return regex_read_character(reader);
    }
    return true;
}

static void take_in(struct piece *sequence, const struct piece *piece)
{
    if (piece->exists && !piece->can_be_empty)
        sequence->can_be_empty = false;
    if (piece->copies > sequence->copies)
        sequence->copies = piece->copies;
}

static bool read_sequence(struct translator *translator, struct piece *sequence)
{
    struct regex_reader *reader = &translator->reader;
    struct piece last = {0};

    while (reader->rest.len && reader->rest.ptr[0] != '|' && reader->rest.ptr[0] != ')') {
        struct repetition count;
        struct piece next;

        if (accept_repetition(reader, &count)) {
            if (!repeat(translator, &last, count))
                return false;
        } else if (!read_piece(translator, &next)) {
            return false;
        } else if (next.exists) {
            take_in(sequence, &last);
            last = next;
        }
    }
    take_in(sequence, &last);
    return true;
}

static bool read_alternatives(struct translator *translator, struct piece *whole)
{
    struct buffer *out = &translator->reader.out;
    size_t start = out->len;
    bool several = false;

    for (;;) {
        struct piece sequence = {.copies = whole->copies, .can_be_empty = true};
        size_t first = out->len;

        if (!read_sequence(translator, &sequence))
            return false;
        if (translator->depth == 0)
            translator->result.anchored &=
                str_starts_with(str_slice(buffer_text(out), first, out->len), STR("\\A"));
        whole->copies = sequence.copies;
        whole->can_be_empty |= sequence.can_be_empty;
        if (!regex_accept(&translator->reader, "|"))
            break;
        buffer_add_char(out, '|');
        several = true;
    }
    if (several && translator->marks_choices) {
        insert(out, start, STR(REGEX_CHOICE "(?:"));
        buffer_add_char(out, ')');
    }
    return true;
}

static struct translator translate(struct arena *arena, struct str pattern, bool marks_choices)
{
    struct translator translator = {.reader = {.rest = pattern, .out = {.arena = arena}},
                                    .result = {.anchored = true},
                                    .marks_choices = marks_choices};

    if (read_alternatives(&translator, &(struct piece){0}) && translator.reader.rest.len)
        regex_refuse(&translator.reader, "a ) closes nothing");
    return translator;
}

struct regex_translation regex_translate(struct arena *arena, struct str pattern)
{
    struct translator translator = translate(arena, pattern, false);

    if (translator.loops_on_nothing && !translator.reader.problem)
        translator = translate(arena, pattern, true);
    translator.result.pattern = buffer_text(&translator.reader.out);
    translator.result.problem = translator.reader.problem;
    return translator.result;
}
