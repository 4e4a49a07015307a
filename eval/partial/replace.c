/* Functions that look for a part of a partly known text: `replace`, `split` and `indent`. */
#include "eval/forms.h"
#include "eval/partial/cases.h"
#include "eval/partial/compare.h"
#include "eval/partial/contents.h"
#include "eval/partial/functions.h"
#include "eval/partial/pieces.h"
#include "eval/regex/automaton.h"

/* Longer parts are not looked for across pieces. */
enum { LONGEST_PART = 256 };

/* A search for a known part in a partly known text. */
struct search {
    struct call *call;
    struct str part;
    const struct value *replacement;
};

/* The text is cut into stretches. In a plain one every occurrence of the part lies within a known
 * piece. In a doubtful one an occurrence may touch an unknown. None lies across two stretches. */
struct stretch {
    struct pieces pieces;
    bool is_doubtful;
};

struct stretches LIST(struct stretch);

/* How much of one end of a known piece could belong to an occurrence that goes on beyond it. */
static size_t margin(struct str known, struct str part, bool at_start)
{
    if (known.len < part.len && str_contains(part, known))
        return known.len;
    for (size_t size = part.len; size-- > 1;)
        if (at_start ? str_starts_with(known, str_slice(part, part.len - size, part.len))
                     : str_ends_with(known, str_slice(part, 0, size)))
            return size;
    return 0;
}

static void add_slice(struct pieces *pieces, const struct value *known, size_t start, size_t end)
{
    pieces_add(pieces,
               value_inherit(pieces->arena,
                             value_string(pieces->arena, str_slice(known->string, start, end)),
                             known));
}

static void add_stretch(const struct search *search, struct stretches *all,
                        const struct pieces *pieces, bool has_unknown)
{
    struct arena *arena = search->call->arena;
    bool is_doubtful = has_unknown && pieces_match(search->call->evaluator, pieces_value(pieces),
                                                   regex_quote(arena, search->part)) != TRUTH_FALSE;

    if (is_doubtful || !all->count || all->items[all->count - 1].is_doubtful)
        LIST_PUSH(arena, all, (struct stretch){{.arena = arena}, is_doubtful});
    for (size_t i = 0; i < pieces->list.count; i++)
        pieces_add(&all->items[all->count - 1].pieces, pieces->list.items[i]);
}

/* Where occurrences can overlap, one in an unknown shifts all that follow. */
static bool overlaps_itself(struct str part)
{
    for (size_t size = 1; size < part.len; size++)
        if (str_ends_with(part, str_slice(part, 0, size)))
            return true;
    return false;
}

static struct stretches stretches_of(const struct search *search, const struct value *text)
{
    struct arena *arena = search->call->arena;
    struct pieces given = pieces_of(search->call->evaluator, text);
    struct pieces around = {.arena = arena}; /* an unknown and its margins */
    struct stretches all = {0};

    for (size_t i = 0; i < given.list.count; i++) {
        const struct value *piece = given.list.items[i];

        if (piece->kind != VALUE_STRING) {
            pieces_add(&around, piece);
            continue;
        }
        size_t size = piece->string.len;
        size_t start = i ? margin(piece->string, search->part, true) : 0;
        size_t end =
            size - (i + 1 < given.list.count ? margin(piece->string, search->part, false) : 0);
        add_slice(&around, piece, 0, start < end ? start : size);
        if (start >= end)
            continue;
        add_stretch(search, &all, &around, i > 0);
        around = (struct pieces){.arena = arena};
        add_slice(&around, piece, start, end);
        add_stretch(search, &all, &around, false);
        around = (struct pieces){.arena = arena};
        add_slice(&around, piece, end, size);
    }
    add_stretch(search, &all, &around, around.list.count > 0);
    if (all.count > 1 && overlaps_itself(search->part))
        all = (struct stretches){
            arena_copy(arena, &(struct stretch){given, true}, sizeof(struct stretch)), 1, 0};
    return all;
}

/* Adds the known piece up to the part's next occurrence, and leaves in `rest` what follows that. */
static bool take_until_part(const struct search *search, const struct value *known,
                            struct str *rest, struct pieces *to)
{
    size_t offset = known->string.len - rest->len;
    size_t found = str_find(*rest, search->part);

    add_slice(to, known, offset, found == STR_NOT_FOUND ? known->string.len : offset + found);
    if (found != STR_NOT_FOUND)
        *rest = str_slice(*rest, found + search->part.len, rest->len);
    return found != STR_NOT_FOUND;
}

static bool is_all_of(struct str text, const char *characters)
{
    for (size_t i = 0; i < text.len; i++)
        if (!text.ptr[i] || !strchr(characters, text.ptr[i]))
            return false;
    return true;
}

/* Whether replacing in JSON text is the same as replacing in each of its strings. */
static bool stays_within_json_strings(const struct search *search)
{
    struct evaluator *evaluator = search->call->evaluator;
    const struct value *part = value_string(search->call->arena, search->part);
    struct str escaped = STR("[\"\\\\<>&\\x00-\\x1f]|[^\\x00-\\x7f]");

    /* The second list is what stands between strings, and the third what an escape holds. */
    return pieces_match(evaluator, part, escaped) == TRUTH_FALSE &&
           pieces_match(evaluator, search->replacement, escaped) == TRUTH_FALSE &&
           !is_all_of(search->part, "{}[]:, 0123456789+-.eEtrufalsn") &&
           !is_all_of(search->part, "0123456789abcdefnrtu");
}

static const struct value *replace_in_text(const struct search *search, const struct value *text);

static const struct value *replace_in_strings(const struct search *search,
                                              const struct value *value)
{
    struct evaluator *evaluator = search->call->evaluator;
    struct arena *arena = evaluator->arena;
    struct items cases = partial_cases(arena, partial_resolve(evaluator, value));
    struct refinement known = value_refinement(cases.at[0]);
    struct value_list changed = {0};

    for (size_t i = 0; cases.count > 1 && i < cases.count; i++)
        LIST_PUSH(arena, &changed, replace_in_strings(search, cases.at[i]));
    if (changed.count)
        return partial_one_of(arena, (struct items){changed.items, changed.count});
    value = cases.at[0];
    if (value->kind == VALUE_STRING || known.pieces || known.form)
        return replace_in_text(search, value);
    if (!value_is_collection(value) && !known.certain_items)
        return value->kind == VALUE_UNKNOWN ? &value_unknown : value;
    struct contents given = contents_as_described(arena, value);
    struct contents result = contents_like(&given);
    for (size_t i = 0; i < contents_count(&given); i++)
        contents_add(&result, replace_in_strings(search, contents_item(&given, i)),
                     contents_has_item(&given, i));
    return given.is_mapping ? contents_mapping(evaluator, &result, false) : contents_value(&result);
}

/* NULL unless the text is JSON in which the replacement leaves the structure alone. */
static const struct value *replace_in_json(const struct search *search, const struct value *text)
{
    struct refinement known = value_refinement(text);
    const struct value *by = search->replacement;

    if (!known.encoded || known.encoding != ENCODING_JSON)
        return NULL;
    /* A line can only end between its values, where space means nothing. */
    if (is_all_of(search->part, "\r\n") && by->kind == VALUE_STRING &&
        is_all_of(by->string, " \t\r\n"))
        return partial_encoded(search->call->arena, ENCODING_JSON, known.encoded);
    if (!stays_within_json_strings(search))
        return NULL;
    return partial_encoded(search->call->arena, ENCODING_JSON,
                           replace_in_strings(search, known.encoded));
}

static void add_doubtful(const struct search *search, struct pieces *result,
                         const struct pieces *stretch)
{
    const struct value *text = pieces_value(stretch);
    const struct value *json = replace_in_json(search, text);

    pieces_add(result,
               json ? value_inherit(result->arena, json, text)
                    : pieces_blur(search->call->evaluator, OPERANDS(text, search->replacement)));
}

static const struct value *replace_in_text(const struct search *search, const struct value *text)
{
    struct stretches all = stretches_of(search, text);
    struct pieces result = {.arena = search->call->arena};

    for (size_t i = 0; i < all.count; i++) {
        const struct value_list *pieces = &all.items[i].pieces.list;

        if (all.items[i].is_doubtful)
            add_doubtful(search, &result, &all.items[i].pieces);
        for (size_t j = 0; !all.items[i].is_doubtful && j < pieces->count; j++) {
            const struct value *piece = pieces->items[j];
            struct str rest = piece->kind == VALUE_STRING ? piece->string : STR("");

            if (piece->kind != VALUE_STRING)
                pieces_add(&result, piece);
            while (rest.len && take_until_part(search, piece, &rest, &result)) {
                if (!evaluator_spend(search->call->evaluator, search->call->expr->span,
                                     value_bytes(search->replacement)))
                    return &value_unknown;
                pieces_add(&result, search->replacement);
            }
        }
    }
    return pieces_value(&result);
}

static bool is_searchable(const struct value *part)
{
    return part->kind == VALUE_STRING && part->string.len && part->string.len <= LONGEST_PART;
}

const struct value *partial_replace(struct call *call)
{
    const struct value *text = call->args[0];
    struct str part = is_searchable(call->args[1]) ? call->args[1]->string : STR("//");
    bool is_pattern = part.len > 1 && part.ptr[0] == '/' && part.ptr[part.len - 1] == '/';

    if (!is_pattern)
        return replace_in_text(&(struct search){call, part, call->args[2]}, text);
    if (pieces_match(call->evaluator, text, str_slice(part, 1, part.len - 1)) == TRUTH_FALSE)
        return text;
    return pieces_blur(call->evaluator, OPERANDS(text, call->args[2]));
}

const struct value *partial_indent(struct call *call)
{
    const struct value *line_end = value_string(call->arena, STR("\n"));

    if (call->args[0]->kind != VALUE_NUMBER)
        return NULL;
    const struct value *indented = call_run_on(call, OPERANDS(call->args[0], line_end));
    return indented ? replace_in_text(&(struct search){call, STR("\n"), indented}, call->args[1])
                    : NULL;
}

/* An item of which a doubtful stretch is part may be any number of items. */
static void add_item(struct call *call, struct contents *items, struct pieces *item,
                     bool *is_doubtful)
{
    const struct value *text = pieces_value(item);

    if (*is_doubtful) {
        text = pieces_blur(call->evaluator, OPERANDS(text));
        contents_add(items, text, TRUTH_UNKNOWN);
    }
    contents_add(items, text, TRUTH_TRUE);
    *item = (struct pieces){.arena = call->arena};
    *is_doubtful = false;
}

static struct contents split_text(const struct search *search, const struct value *text)
{
    struct stretches all = stretches_of(search, text);
    struct contents items = {search->call->arena};
    struct pieces item = {.arena = items.arena};
    bool is_doubtful = false;

    for (size_t i = 0; i < all.count; i++) {
        for (size_t j = 0; j < all.items[i].pieces.list.count; j++) {
            const struct value *piece = all.items[i].pieces.list.items[j];
            bool is_whole = all.items[i].is_doubtful || piece->kind != VALUE_STRING;
            struct str rest = is_whole ? STR("") : piece->string;

            is_doubtful |= all.items[i].is_doubtful;
            if (is_whole)
                pieces_add(&item, piece);
            while (rest.len && take_until_part(search, piece, &rest, &item))
                add_item(search->call, &items, &item, &is_doubtful);
        }
    }
    add_item(search->call, &items, &item, &is_doubtful);
    return items;
}

const struct value *partial_split(struct call *call)
{
    struct arena *arena = call->arena;
    struct refinement known = value_refinement(call->args[1]);

    if (!is_searchable(call->args[0]))
        return NULL;
    struct search search = {call, call->args[0]->string};
    if (!known.encoded || known.encoding != ENCODING_JOINED || search.part.len > 1 ||
        partial_equal(call->evaluator, pair_key(arena, known.encoded), call->args[0]) !=
            TRUTH_TRUE) {
        struct contents items = split_text(&search, call->args[1]);

        return contents_value(&items);
    }
    struct contents joined = contents_of(call->evaluator, pair_value(arena, known.encoded));
    struct contents items = contents_like(&joined);
    for (size_t i = 0; i < contents_count(&joined); i++) {
        struct contents parts = split_text(&search, contents_item(&joined, i));

        contents_add_all(&items, &parts, contents_has_item(&joined, i));
    }
    /* An empty list joins to the empty text, which splits into one item. */
    if (!joined.certain.count)
        contents_add(&items, value_string(arena, STR("")), TRUTH_UNKNOWN);
    return contents_value(&items);
}
