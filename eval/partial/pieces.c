#include "eval/partial/pieces.h"

#include "core/buffer.h"
#include "core/origin.h"
#include "eval/equality.h"
#include "eval/forms.h"
#include "eval/partial/cases.h"
#include "eval/regex/automaton.h"

/* Templates can hold one another twice over, so what lies past this is one unknown piece. */
enum { MOST_PIECES = 4096, MOST_BYTES = 16 << 20 };

/* How deep alternatives within the pieces of alternatives are followed. */
enum { MOST_NESTED_CASES = 32 };

static const struct value *last_piece(const struct pieces *pieces)
{
    return pieces->list.count ? pieces->list.items[pieces->list.count - 1] : NULL;
}

static void add_known(struct pieces *pieces, const struct value *known)
{
    struct arena *arena = pieces->arena;
    const struct value *last = last_piece(pieces);
    struct str text = scalar_spelling(arena, known);

    if (!text.len)
        return;
    if (last && last->kind == VALUE_STRING) {
        struct buffer *joined = pieces->joined;

        if (!joined || buffer_text(joined).ptr != last->string.ptr ||
            joined->len != last->string.len) {
            joined = pieces->joined = NEW(arena, struct buffer);
            joined->arena = arena;
            buffer_add(joined, last->string);
        }
        buffer_add(joined, text);
        pieces->list.count--;
        known =
            value_mark(arena, value_string(arena, buffer_text(joined)), last->marks | known->marks);
    } else if (known->kind != VALUE_STRING) {
        known = value_inherit(arena, value_string(arena, text), known);
    }
    LIST_PUSH(arena, &pieces->list, known);
}

void pieces_add(struct pieces *pieces, const struct value *value)
{
    struct refinement known = value_refinement(value);

    pieces->marks |= value->marks;
    if (known.pieces && known.is_flat) {
        for (size_t i = 0; i < value_count(known.pieces); i++)
            pieces_add(pieces, value_mark(pieces->arena, value_child(known.pieces, i),
                                          value->marks | known.pieces->marks));
    } else if (value->kind >= VALUE_BOOL && value->kind <= VALUE_STRING) {
        add_known(pieces, value);
    } else {
        LIST_PUSH(pieces->arena, &pieces->list,
                  value->kind == VALUE_UNKNOWN ? value : &value_unknown);
    }
}

void pieces_add_text(struct pieces *pieces, struct str text)
{
    add_known(pieces, value_mark(pieces->arena, value_string(pieces->arena, text), pieces->marks));
}

struct pieces pieces_of(struct evaluator *evaluator, const struct value *text)
{
    struct pieces pieces = {.arena = evaluator->arena};

    pieces_add(&pieces, partial_resolve(evaluator, text));
    return pieces;
}

static const struct value *template_of(struct arena *arena, struct items parts, bool is_flat)
{
    const struct value *pieces = value_sequence(arena, VALUE_TUPLE, NULL, parts.at, parts.count);

    return value_refine(
        arena, value_unknown_of(arena, &type_string),
        (struct refinement){.not_null = true, .is_flat = is_flat, .pieces = pieces});
}

const struct value *pieces_template(struct arena *arena, struct items parts)
{
    return template_of(arena, parts, false);
}

const struct value *pieces_value(const struct pieces *pieces)
{
    struct arena *arena = pieces->arena;
    const struct value *only = pieces->list.count == 1 ? last_piece(pieces) : NULL;

    if (!pieces->list.count)
        return value_mark(arena, value_string(arena, STR("")), pieces->marks);
    if (only &&
        (only->kind == VALUE_STRING || (only->type == &type_string && value_is_not_null(only))))
        return only;
    return template_of(arena, (struct items){pieces->list.items, pieces->list.count}, true);
}

const struct value *pieces_flatten(struct evaluator *evaluator, const struct value *unknown)
{
    struct arena *arena = evaluator->arena;
    const struct value *parts = unknown->refinement->pieces;
    struct pieces pieces = {.arena = arena};
    size_t memory_before = arena_size(arena);

    for (size_t i = 0; i < value_count(parts); i++) {
        if (pieces.list.count > MOST_PIECES || arena_size(arena) - memory_before > MOST_BYTES) {
            pieces_add(&pieces, &value_unknown);
            break;
        }
        pieces_add(&pieces,
                   value_mark(arena, partial_resolve_not_null(evaluator, value_child(parts, i)),
                              parts->marks | unknown->marks));
    }
    evaluator->session->steps += pieces.list.count;
    const struct value *flat = pieces_value(&pieces);
    if (!value_refinement(flat).pieces)
        return flat;
    return value_refine(arena, unknown, value_refinement(flat));
}

/* False says nothing. */
static bool is_never_empty(const struct value *text)
{
    struct refinement known = value_refinement(text);

    for (size_t i = 0; known.pieces && i < value_count(known.pieces); i++)
        if (is_never_empty(value_child(known.pieces, i)))
            return true;
    if (known.encoded && known.encoding != ENCODING_JOINED)
        return known.encoding != ENCODING_BASE64 || is_never_empty(known.encoded);
    return text->kind == VALUE_STRING && text->string.len;
}

/* NULL when the piece could be any text. */
static const struct text_form *form_of(const struct value *piece)
{
    static const struct text_form number = {STR_INIT("[-+]?([0-9][0-9.e+-]*|Inf)")};
    static const struct text_form boolean = {STR_INIT("true|false")};
    static const struct text_form json = {STR_INIT("(?s)[\"\\[{a-z0-9-](.*[\"\\]}a-z0-9])?")};
    static const struct text_form some_text = {STR_INIT("(?s).+")};
    static const struct text_form gzip = {STR_INIT("H4sI[A-Za-z0-9+/]+={0,2}")};
    struct refinement known = value_refinement(piece);
    enum type_kind kind = piece->type ? piece->type->kind : TYPE_ANY;

    if (known.encoded && known.encoding <= ENCODING_YAML)
        return known.encoding == ENCODING_JSON ? &json : &some_text;
    if (known.encoded && known.encoding == ENCODING_GZIP)
        return &gzip;
    if (known.encoded && is_never_empty(piece))
        return &some_text;
    if (!known.form && (kind == TYPE_NUMBER || kind == TYPE_BOOL))
        return kind == TYPE_NUMBER ? &number : &boolean;
    return known.form;
}

static struct automaton_run read_text(struct evaluator *evaluator, struct automaton_run run,
                                      const struct value *text)
{
    struct pieces pieces = pieces_of(evaluator, text);

    for (size_t i = 0; i < pieces.list.count; i++) {
        const struct value *piece = pieces.list.items[i];

        if (piece->kind == VALUE_STRING) {
            run = automaton_read(run, piece->string);
        } else if (!value_refinement(piece).alternatives ||
                   evaluator->session->traces > MOST_NESTED_CASES) {
            run = automaton_read_form(run, form_of(piece));
        } else {
            struct items cases = partial_cases(evaluator->arena, piece);
            struct automaton_run after = {run.arena, run.automaton};

            evaluator->session->traces++;
            for (size_t j = 0; j < cases.count; j++)
                after = automaton_either(after, read_text(evaluator, run, cases.at[j]));
            evaluator->session->traces--;
            run = after;
        }
    }
    return run;
}

enum truth pieces_match(struct evaluator *evaluator, const struct value *text, struct str pattern)
{
    return automaton_matched(
        read_text(evaluator, automaton_start(evaluator->session, evaluator->arena, pattern), text));
}

static bool is_same_piece(struct arena *arena, const struct value *a, const struct value *b)
{
    return a->kind == b->kind && equal_in_content(arena, a, b) == TRUTH_TRUE;
}

/* Takes off the pieces with which both begin. */
static void drop_common_start(struct pieces *a, struct pieces *b)
{
    while (a->list.count && b->list.count &&
           is_same_piece(a->arena, a->list.items[0], b->list.items[0])) {
        a->list = (struct value_list){a->list.items + 1, a->list.count - 1, 0};
        b->list = (struct value_list){b->list.items + 1, b->list.count - 1, 0};
    }
}

/* A regular expression for each text that the pieces may turn into. */
static struct str pattern_of(const struct pieces *pieces, bool as_glob)
{
    struct buffer out = {.arena = pieces->arena};

    buffer_add(&out, STR("(?s)^"));
    for (size_t i = 0; i < pieces->list.count; i++) {
        const struct value *piece = pieces->list.items[i];
        struct str rest = piece->kind == VALUE_STRING ? piece->string : STR("");

        if (piece->kind != VALUE_STRING)
            buffer_add(&out, STR(".*"));
        for (size_t star; as_glob && (star = str_find(rest, STR("*"))) != STR_NOT_FOUND;) {
            buffer_format(&out, "%s.*", regex_quote(out.arena, str_slice(rest, 0, star)).ptr);
            rest = str_slice(rest, star + 1, rest.len);
        }
        buffer_add(&out, regex_quote(out.arena, rest));
    }
    buffer_add_char(&out, '$');
    return buffer_text(&out);
}

static bool is_known(const struct pieces *pieces)
{
    return !pieces->list.count ||
           (pieces->list.count == 1 && pieces->list.items[0]->kind == VALUE_STRING);
}

/* With unknowns in the pattern, only a text that fits none of its readings is settled. */
static enum truth fit(struct evaluator *evaluator, const struct pieces *pattern,
                      const struct pieces *text, bool as_glob)
{
    enum truth fits = pieces_match(evaluator, pieces_value(text), pattern_of(pattern, as_glob));

    return is_known(pattern) || fits == TRUTH_FALSE ? fits : TRUTH_UNKNOWN;
}

enum truth pieces_equal(struct evaluator *evaluator, const struct value *a, const struct value *b)
{
    struct pieces left = pieces_of(evaluator, a);
    struct pieces right = pieces_of(evaluator, b);

    drop_common_start(&left, &right);
    if (is_known(&left) || is_known(&right))
        return is_known(&left) ? fit(evaluator, &left, &right, false)
                               : fit(evaluator, &right, &left, false);
    /* Two bare unknowns are the commonest case by far, and nothing tells them apart. */
    if (left.list.count == 1 && right.list.count == 1)
        return TRUTH_UNKNOWN;
    enum truth equal = fit(evaluator, &left, &right, false);
    return equal == TRUTH_UNKNOWN ? fit(evaluator, &right, &left, false) : equal;
}

enum truth pieces_glob(struct evaluator *evaluator, const struct value *pattern,
                       const struct value *text)
{
    struct pieces wanted = pieces_of(evaluator, pattern);
    struct pieces given = pieces_of(evaluator, text);
    enum truth fits = fit(evaluator, &wanted, &given, true);

    /* What is the same on both sides fits, but a `*` in it might also have taken in more. */
    drop_common_start(&wanted, &given);
    if (fits == TRUTH_UNKNOWN && fit(evaluator, &wanted, &given, true) == TRUTH_TRUE)
        return TRUTH_TRUE;
    return fits;
}

/* False when the text could hold any character. */
static bool add_alphabet(struct evaluator *evaluator, struct symbols *alphabet,
                         const struct value *text)
{
    struct items cases = partial_cases(evaluator->arena, partial_resolve(evaluator, text));

    for (size_t i = 0; i < cases.count; i++) {
        struct pieces pieces = {.arena = evaluator->arena};

        pieces_add(&pieces, cases.at[i]);
        for (size_t j = 0; j < pieces.list.count; j++) {
            const struct value *piece = pieces.list.items[j];

            if (piece->kind == VALUE_STRING) {
                for (size_t at = 0; at < piece->string.len; at++)
                    symbols_add(alphabet, symbol_of((unsigned char)piece->string.ptr[at]));
            } else if (form_of(piece)) {
                automaton_add_alphabet(evaluator->session, form_of(piece), alphabet);
            } else if (piece == cases.at[i] || !value_refinement(piece).alternatives ||
                       !add_alphabet(evaluator, alphabet, piece)) {
                return false;
            }
        }
    }
    return true;
}

const struct value *pieces_blur(struct evaluator *evaluator, struct items texts)
{
    struct buffer pattern = {.arena = evaluator->arena};
    struct symbols alphabet = {0};

    for (size_t i = 0; i < texts.count; i++)
        if (!add_alphabet(evaluator, &alphabet, texts.at[i]))
            return unknown_not_null(evaluator->arena, &type_string);
    for (unsigned symbol = 0; symbol < SYMBOL_OTHER; symbol++)
        if (symbols_have(&alphabet, symbol))
            buffer_format(&pattern, "\\x%02x", symbol);
    if (symbols_have(&alphabet, SYMBOL_OTHER))
        buffer_add(&pattern, STR("\\x{80}-\\x{10ffff}"));
    if (!pattern.len)
        return value_string(evaluator->arena, STR(""));
    return partial_of_form(
        evaluator->arena,
        (struct text_form){str_format(evaluator->arena, "[%s]*", buffer_text(&pattern).ptr)});
}
