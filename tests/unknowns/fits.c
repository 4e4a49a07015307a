#include "tests/unknowns/fits.h"

#include "eval/convert.h"
#include "eval/equality.h"
#include "eval/library.h"
#include "eval/partial/cases.h"
#include "eval/partial/contents.h"

/* Trying every order of more items would take too long. */
enum { MOST_ARRANGED = 7 };

const struct value *library_call(struct evaluator *evaluator, const char *name, struct str first,
                                 const struct str *second)
{
    struct arena *arena = evaluator->arena;
    const struct function *function = function_find(library_families(DIALECT_RULES), str_of(name));
    const struct value *arguments[] = {value_string(arena, first),
                                       second ? value_string(arena, *second) : NULL};

    evaluator->session->steps = 0;
    return function->run(&(struct call){evaluator, arena, function, &(struct expr){0}, NULL,
                                        arguments, second ? 2 : 1});
}

static bool matches_whole(struct evaluator *evaluator, const char *flags, struct str pattern,
                          struct str text)
{
    pattern = str_format(evaluator->arena, "%s^(?:%.*s)$", flags, STR_ARG(pattern));
    return library_call(evaluator, "matches", pattern, &text)->boolean;
}

/* A template spells numbers and bools, so a piece may be either. */
static bool piece_fits(struct evaluator *evaluator, const struct value *piece, struct str text)
{
    struct arena *arena = evaluator->arena;
    struct number number;

    return value_fits(evaluator, piece, value_string(arena, text)) ||
           (number_parse(arena, text, &number) &&
            value_fits(evaluator, piece, value_number(arena, number))) ||
           ((str_is(text, "true") || str_is(text, "false")) &&
            value_fits(evaluator, piece, value_bool(str_is(text, "true"))));
}

static bool pieces_fit(struct evaluator *evaluator, struct items pieces, struct str text)
{
    if (pieces.count < 2)
        return pieces.count ? piece_fits(evaluator, pieces.at[0], text) : !text.len;
    struct items rest = {pieces.at + 1, pieces.count - 1};
    if (pieces.at[0]->kind == VALUE_STRING)
        return str_skip(&text, pieces.at[0]->string) && pieces_fit(evaluator, rest, text);
    for (size_t end = 0; end <= text.len; end++) {
        struct str after = str_slice(text, end, text.len);

        if ((after.len && (after.ptr[0] & 0xC0) == 0x80) ||
            (rest.at[0]->kind == VALUE_STRING && !str_starts_with(after, rest.at[0]->string)))
            continue;
        if (piece_fits(evaluator, pieces.at[0], str_slice(text, 0, end)) &&
            pieces_fit(evaluator, rest, after))
            return true;
    }
    return false;
}

/* What a join was made of shows when it is split again, which the expressions do. */
static bool encoding_fits(struct evaluator *evaluator, struct refinement known, struct str text)
{
    static const char *const decoders[] = {"jsondecode", "yamldecode", "base64decode",
                                           "base64gunzip"};

    if (known.encoding == ENCODING_JOINED)
        return true;
    const struct value *decoded = library_call(evaluator, decoders[known.encoding], text, NULL);
    return !decoded || value_fits(evaluator, known.encoded, decoded);
}

static bool text_fits(struct evaluator *evaluator, struct refinement known, struct str text)
{
    const struct text_form *form = known.form;

    if (form && (!matches_whole(evaluator, "", form->pattern, text) ||
                 (form->except.len && matches_whole(evaluator, "(?i)", form->except, text))))
        return false;
    return (!known.pieces || pieces_fit(evaluator, value_items(known.pieces), text)) &&
           (!known.encoded || encoding_fits(evaluator, known, text));
}

static bool fits_any(struct evaluator *evaluator, struct items claims, const struct value *actual)
{
    for (size_t i = 0; i < claims.count; i++)
        if (value_fits(evaluator, claims.at[i], actual))
            return true;
    return false;
}

/* Gives each certain item from `next` on an actual item, in every way. */
static bool items_fit(struct evaluator *evaluator, const struct contents *claimed,
                      const struct value_list *actual, size_t *uses, size_t next)
{
    struct items possible = {claimed->possible.items, claimed->possible.count};

    for (size_t i = 0; i < actual->count; i++) {
        if (next == claimed->certain.count) {
            if (!uses[i] && !claimed->is_open && !fits_any(evaluator, possible, actual->items[i]))
                return false;
        } else if ((!uses[i] || claimed->may_repeat) &&
                   value_fits(evaluator, claimed->certain.items[next], actual->items[i])) {
            uses[i]++;
            if (items_fit(evaluator, claimed, actual, uses, next + 1))
                return true;
            uses[i]--;
        }
    }
    return next == claimed->certain.count;
}

static bool collection_fits(struct evaluator *evaluator, const struct value *claimed,
                            const struct value *actual)
{
    struct contents claims = contents_as_described(evaluator->arena, claimed);
    struct contents held = contents_as_described(evaluator->arena, actual);

    if (!value_is_collection(actual) || claims.is_mapping != held.is_mapping)
        return false;
    if (claims.is_unordered)
        return held.certain.count > MOST_ARRANGED ||
               items_fit(evaluator, &claims, &held.certain,
                         NEW_ARRAY(evaluator->arena, size_t, held.certain.count), 0);
    for (size_t i = 0; i < claims.certain.count && i < held.certain.count; i++)
        if (!value_fits(evaluator, claims.certain.items[i], held.certain.items[i]))
            return false;
    return claims.certain.count == held.certain.count;
}

static bool unknown_fits(struct evaluator *evaluator, const struct value *claimed,
                         const struct value *actual)
{
    struct refinement known = value_refinement(claimed);

    if (known.alternatives && !fits_any(evaluator, value_items(known.alternatives), actual))
        return false;
    if (actual->kind == VALUE_NULL)
        return !value_is_not_null(claimed);
    if (known.at_least > 0) {
        const struct value *number =
            convert(evaluator->arena, actual, &type_number, &(struct str){0});

        return number && number_compare(number->number, number_of(known.at_least)) >= 0;
    }
    if (partial_is_text(claimed))
        return actual->kind == VALUE_STRING && text_fits(evaluator, known, actual->string);
    return !known.certain_items || collection_fits(evaluator, claimed, actual);
}

bool value_fits(struct evaluator *evaluator, const struct value *claimed,
                const struct value *actual)
{
    claimed = partial_resolve(evaluator, claimed);
    if (claimed->kind == VALUE_UNKNOWN)
        return unknown_fits(evaluator, claimed, actual);
    if (value_is_collection(claimed))
        return collection_fits(evaluator, claimed, actual);
    /* By content: without a schema, nothing tells that a number beside an unknown becomes a string.
     */
    return equal_in_content(evaluator->arena, claimed, actual) == TRUTH_TRUE;
}
