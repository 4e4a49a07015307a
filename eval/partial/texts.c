/* Tests of a partly known text, and the functions that change its ends or its case. */
#include "core/buffer.h"
#include "eval/forms.h"
#include "eval/partial/cases.h"
#include "eval/partial/contents.h"
#include "eval/partial/functions.h"
#include "eval/partial/pieces.h"
#include "eval/regex/automaton.h"

static bool is_known(const struct call *call, size_t index)
{
    return call->args[index]->kind == VALUE_STRING;
}

static enum truth holds_part(struct call *call, const char *before, const char *after)
{
    struct pieces pattern = {.arena = call->arena};

    if (is_known(call, 1))
        return pieces_match(call->evaluator, call->args[0],
                            str_format(call->arena, "%s%s%s", *before ? "" : "^",
                                       regex_quote(call->arena, call->args[1]->string).ptr,
                                       *after ? "" : "$"));
    /* A `*` in the part would be taken for a wildcard. */
    if (pieces_match(call->evaluator, call->args[1], STR("\\*")) != TRUTH_FALSE)
        return TRUTH_UNKNOWN;
    pieces_add_text(&pattern, str_of(before));
    pieces_add(&pattern, call->args[1]);
    pieces_add_text(&pattern, str_of(after));
    return pieces_glob(call->evaluator, pieces_value(&pattern), call->args[0]);
}

const struct value *partial_startswith(struct call *call)
{
    return value_of_truth(holds_part(call, "", "*"));
}

const struct value *partial_endswith(struct call *call)
{
    return value_of_truth(holds_part(call, "*", ""));
}

const struct value *partial_strcontains(struct call *call)
{
    return value_of_truth(holds_part(call, "*", "*"));
}

const struct value *partial_matches(struct call *call)
{
    if (!is_known(call, 0))
        return NULL;
    return value_of_truth(pieces_match(call->evaluator, call->args[1], call->args[0]->string));
}

const struct value *partial_fits_glob(struct call *call)
{
    return value_of_truth(pieces_glob(call->evaluator, call->args[0], call->args[1]));
}

static const struct value *blur_with(struct call *call, const char *added)
{
    return pieces_blur(call->evaluator,
                       OPERANDS(call->args[0], value_string(call->arena, str_of(added))));
}

const struct value *partial_substring(struct call *call)
{
    return blur_with(call, "");
}

/* Of an empty path, both `basename` and `dirname` give a dot. */
const struct value *partial_dirname(struct call *call)
{
    return blur_with(call, ".");
}

static const struct value *case_changed(struct call *call, const struct value *text);

static const struct value *piece_in_other_case(struct call *call, const struct value *piece)
{
    struct arena *arena = call->arena;
    const struct text_form *form = value_refinement(piece).form;
    struct items cases = partial_cases(arena, piece);
    struct value_list changed = {0};

    if (piece->kind == VALUE_STRING)
        return value_inherit(arena, call_run_on(call, OPERANDS(piece)), piece);
    if (form && pieces_match(call->evaluator, piece, STR("[^\\x00-\\x7f]")) == TRUTH_FALSE)
        return partial_of_form(
            arena, (struct text_form){str_format(arena, "(?i:%.*s)", STR_ARG(form->pattern)),
                                      form->except, .is_ascii = true});
    for (size_t i = 0; cases.at[0] != piece && i < cases.count; i++)
        LIST_PUSH(arena, &changed, case_changed(call, cases.at[i]));
    return partial_one_of(arena, (struct items){changed.items, changed.count});
}

static const struct value *case_changed(struct call *call, const struct value *text)
{
    struct pieces given = pieces_of(call->evaluator, text);
    struct pieces changed = {.arena = call->arena};

    for (size_t i = 0; i < given.list.count; i++)
        pieces_add(&changed, piece_in_other_case(call, given.list.items[i]));
    return pieces_value(&changed);
}

const struct value *partial_change_case(struct call *call)
{
    return case_changed(call, call->args[0]);
}

/* Trims one end of a known piece, by letting the function trim it beside a character that stays. */
static struct str trim_end(struct call *call, struct str text, bool at_start)
{
    struct str stays = STR("\xEF\xA3\xB0");
    struct buffer guarded = {.arena = call->arena};
    const struct value *arguments[] = {NULL, call->args[call->count - 1]};

    buffer_add(&guarded, at_start ? text : stays);
    buffer_add(&guarded, at_start ? stays : text);
    arguments[0] = value_string(call->arena, buffer_text(&guarded));
    const struct value *result = call_run_on(call, (struct items){arguments, call->count});
    struct str trimmed = result ? result->string : arguments[0]->string;
    return at_start ? str_slice(trimmed, 0, trimmed.len - stays.len)
                    : str_slice(trimmed, stays.len, trimmed.len);
}

/* `trimmed` is a regular expression for one character. What may or may not be trimmed becomes one
 * unknown piece. */
static struct pieces trim_side(struct call *call, struct pieces given, struct str trimmed,
                               bool at_start)
{
    struct arena *arena = call->arena;
    struct str at_edge = str_format(arena, at_start ? "^(%s|$)" : "(^|%s)$", trimmed.ptr);
    struct value_list doubtful = {0};
    struct pieces result = {.arena = arena};
    const struct value *edge = NULL;

    if (pieces_match(call->evaluator, pieces_value(&given),
                     str_format(arena, at_start ? "^(%s)" : "(%s)$", trimmed.ptr)) == TRUTH_FALSE)
        return given;
    while (given.list.count && !edge) {
        const struct value *piece = given.list.items[at_start ? 0 : given.list.count - 1];

        given.list = (struct value_list){given.list.items + at_start, given.list.count - 1, 0};
        if (piece->kind == VALUE_STRING) {
            struct str rest = trim_end(call, piece->string, at_start);

            if (doubtful.count && rest.len < piece->string.len)
                LIST_PUSH(arena, &doubtful, piece);
            edge = rest.len ? value_inherit(arena, value_string(arena, rest), piece) : NULL;
        } else if (pieces_match(call->evaluator, piece, at_edge) == TRUTH_FALSE) {
            edge = piece;
        } else {
            LIST_PUSH(arena, &doubtful, piece);
        }
    }
    const struct value *ends[] = {
        pieces_blur(call->evaluator, (struct items){doubtful.items, doubtful.count}),
        edge ? edge : value_string(arena, STR(""))};
    for (size_t i = 0; at_start && i < COUNT_OF(ends); i++)
        pieces_add(&result, ends[i]);
    for (size_t i = 0; i < given.list.count; i++)
        pieces_add(&result, given.list.items[i]);
    for (size_t i = COUNT_OF(ends); !at_start && i--;)
        pieces_add(&result, ends[i]);
    return result;
}

static bool is_json(const struct value *text)
{
    return value_refinement(text).encoded && value_refinement(text).encoding == ENCODING_JSON;
}

static const struct value *trim_sides(struct call *call, struct str trimmed, bool both)
{
    struct pieces pieces = pieces_of(call->evaluator, call->args[0]);

    if (both)
        pieces = trim_side(call, pieces, trimmed, true);
    pieces = trim_side(call, pieces, trimmed, false);
    return pieces_value(&pieces);
}

const struct value *partial_trimspace(struct call *call)
{
    return trim_sides(call, STR("[\\t-\\r ]|[^\\x00-\\x7f]"), true);
}

const struct value *partial_chomp(struct call *call)
{
    return trim_sides(call, STR("[\\r\\n]"), false);
}

const struct value *partial_trim(struct call *call)
{
    if (!is_known(call, 1) || is_json(call->args[0]) ||
        pieces_match(call->evaluator, call->args[1], STR("^[\\x00-\\x7f]+$")) != TRUTH_TRUE)
        return partial_substring(call);
    return trim_sides(
        call, str_format(call->arena, "[%s]", regex_quote(call->arena, call->args[1]->string).ptr),
        true);
}

static const struct value *trim_affix(struct call *call, bool at_start)
{
    struct pieces given = pieces_of(call->evaluator, call->args[0]);
    struct pieces trimmed = {.arena = call->arena};
    enum truth has = holds_part(call, at_start ? "" : "*", at_start ? "*" : "");

    if (has == TRUTH_FALSE || !given.list.count)
        return call->args[0];
    size_t edge = at_start ? 0 : given.list.count - 1;
    const struct value *piece = given.list.items[edge];
    if (!is_known(call, 1) || piece->kind != VALUE_STRING ||
        piece->string.len < call->args[1]->string.len)
        return partial_substring(call);
    given.list.items[edge] =
        value_inherit(call->arena, call_run_on(call, OPERANDS(piece, call->args[1])), piece);
    for (size_t i = 0; i < given.list.count; i++)
        pieces_add(&trimmed, given.list.items[i]);
    return pieces_value(&trimmed);
}

const struct value *partial_trimprefix(struct call *call)
{
    return trim_affix(call, true);
}

const struct value *partial_trimsuffix(struct call *call)
{
    return trim_affix(call, false);
}

const struct value *partial_join(struct call *call)
{
    struct arena *arena = call->arena;
    struct contents all = {arena};
    struct value_list parts = {0};

    for (size_t i = 1; i < call->count; i++) {
        struct contents list = contents_of(call->evaluator, call->args[i]);

        contents_add_all(&all, &list, TRUTH_TRUE);
    }
    const struct value *list = contents_value(&all);
    if (list->kind == VALUE_UNKNOWN) {
        for (size_t i = 0; i < contents_count(&all); i++)
            LIST_PUSH(arena, &parts, contents_item(&all, i));
        LIST_PUSH(arena, &parts, all.is_open ? &value_unknown : call->args[0]);
        const struct value *joined =
            partial_encoded(arena, ENCODING_JOINED, contents_pair(arena, call->args[0], list));
        struct refinement known = value_refinement(joined);

        known.form =
            value_refinement(pieces_blur(call->evaluator, (struct items){parts.items, parts.count}))
                .form;
        return value_refine(arena, joined, known);
    }
    for (size_t i = 0; i < all.certain.count; i++) {
        if (i)
            LIST_PUSH(arena, &parts, call->args[0]);
        LIST_PUSH(arena, &parts, all.certain.items[i]);
    }
    return partial_resolve(call->evaluator,
                           pieces_template(arena, (struct items){parts.items, parts.count}));
}
