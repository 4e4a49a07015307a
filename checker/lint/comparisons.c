/* Comparisons: the words that they may hold, and what they tell of an instance's type. */
#include "checker/lint/linter.h"
#include "eval/equality.h"

static void check_vocabulary(const struct lint_site *site, const struct variant *text,
                             struct name word)
{
    struct arena *arena = site->linter->arena;
    struct nearest search = {.wanted = word.text};
    struct complaint complaint = {word.span, TOPIC_WORD, .is_suspicion = true};

    if (str_list_has(text->words, word.text)) {
        complaints_clear(&site->linter->complaints, word.span, TOPIC_WORD);
        return;
    }
    for (size_t i = 0; i < text->words->count; i++)
        nearest_offer(&search, text->words->items[i]);
    complaint.message =
        str_format(arena, "%.*s is never \"%.*s\"", STR_ARG(text->noun), STR_ARG(word.text));
    complaint.hint = search.best.len ? nearest_hint(arena, &search)
                                     : str_format(arena, "it is one of %s",
                                                  str_join(arena, text->words, STR(", ")).ptr);
    site_complain(site, complaint);
}

void check_words(const struct lint_site *site, const struct shape *known, const struct shape *other)
{
    bool is_free = false;

    for (size_t i = 0; i < known->count; i++)
        is_free |= variant_kinds(&known->items[i]) & MAY_BE_STRING && !known->items[i].words &&
                   !known->items[i].selection.subject;
    for (size_t at = 0; at < known->count; at++) {
        const struct variant *each = &known->items[at];

        if (is_free || !(each->item || each->form == FORM_STRING))
            continue;
        for (size_t i = 0; i < other->count; i++) {
            struct name word = variant_word(&other->items[i]);

            if (each->item && other->items[i].item && known->count == 1)
                check_words(site, each->item, other->items[i].item);
            else if (word.span.file && each->words)
                check_vocabulary(site, each, word);
            else if (word.span.file && each->selection.subject)
                type_check(site, word, ANY_MODE);
        }
    }
}

static bool is_type_name(const struct shape *shape)
{
    for (size_t i = 0; i < shape->count; i++)
        if (shape->items[i].form != FORM_NULL &&
            (shape->items[i].form != FORM_STRING || !shape->items[i].selection.subject))
            return false;
    return shape_kinds(shape) & MAY_BE_STRING;
}

/* False when the shape may be anything but these. */
static bool list_words(struct arena *arena, const struct shape *shape, struct str_list *words)
{
    for (size_t i = 0; i < shape->count; i++)
        if (variant_word(&shape->items[i]).span.file)
            LIST_PUSH(arena, words, variant_word(&shape->items[i]).text);
    return words->count == shape->count;
}

static enum truth candidate_matches(const struct linter *linter, struct candidate candidate,
                                    const struct str_list *patterns)
{
    bool is_glob = !candidate.node && str_contains(candidate.type, STR("*"));
    enum truth matches = TRUTH_FALSE;

    for (size_t i = 0; i < patterns->count; i++) {
        struct str pattern = patterns->items[i];

        if (!is_glob)
            matches = truth_or(matches, truth_of(str_glob(pattern, candidate.type)));
        else if (!type_is_covered(linter, pattern) &&
                 (str_contains(pattern, STR("*")) || str_glob(candidate.type, pattern)))
            matches = truth_or(matches, TRUTH_UNKNOWN);
    }
    return matches;
}

/* The condition that a type's name matches one of the patterns. */
static const struct shape *type_test(const struct lint_site *site, const struct shape *name,
                                     const struct str_list *patterns)
{
    struct arena *arena = site->linter->arena;
    const struct premise *if_true = NULL;
    const struct premise *if_false = NULL;

    for (size_t at = 0; at < name->count; at++) {
        const struct variant *each = &name->items[at];
        struct type_selection matching = {.subject = each->selection.subject};
        struct type_selection others = matching;

        for (size_t i = 0; i < each->selection.count; i++) {
            enum truth matches =
                candidate_matches(site->linter, each->selection.items[i], patterns);

            if (matches != TRUTH_FALSE)
                LIST_PUSH(arena, &matching, each->selection.items[i]);
            if (matches != TRUTH_TRUE)
                LIST_PUSH(arena, &others, each->selection.items[i]);
        }
        if (!matching.subject)
            continue;
        if_true = premise_and(arena, if_true, premise_of(arena, matching));
        if_false = premise_and(arena, if_false, premise_of(arena, others));
    }
    return shape_condition(arena, if_true, if_false);
}

/* The condition that `value` is one of `others`, which are all there when `is_exact`. */
static const struct shape *among(const struct lint_site *site, const struct shape *value,
                                 const struct shape *others, bool is_exact)
{
    struct arena *arena = site->linter->arena;
    struct str_list words = {0};

    if (is_type_name(value) && list_words(arena, others, &words)) {
        const struct shape *test = type_test(site, value, &words);

        if (is_exact)
            return test;
        site_doubt(site, value);
        return shape_condition(arena, test->if_true, NULL);
    }
    if (is_exact && !(shape_kinds(others) & MAY_BE_NULL))
        return shape_condition(arena, shape_if_set(arena, value), NULL);
    site_doubt(site, value);
    site_doubt(site, others);
    return &shape_bool;
}

static bool may_equal(struct arena *arena, const struct shape *a, const struct shape *b)
{
    unsigned of_a = shape_kinds(a) & ~(unsigned)MAY_BE_NULL;
    unsigned of_b = shape_kinds(b) & ~(unsigned)MAY_BE_NULL;

    return !of_a || !of_b || of_a & of_b ||
           (of_a & MAY_BE_STRING && shape_converts(arena, a, of_b)) ||
           (of_b & MAY_BE_STRING && shape_converts(arena, b, of_a));
}

static void check_comparison(const struct lint_site *site, struct span span, const struct shape *a,
                             const struct shape *b)
{
    struct arena *arena = site->linter->arena;

    check_words(site, a, b);
    check_words(site, b, a);
    if (may_equal(arena, a, b)) {
        complaints_clear(&site->linter->complaints, span, TOPIC_KIND);
        return;
    }
    /* A func may compare whatever it is given with each way of being empty. */
    if (site->call)
        return;
    struct str message = str_format(arena, "this compares %.*s with %.*s, and they are never equal",
                                    STR_ARG(kinds_name(arena, shape_kinds(a))),
                                    STR_ARG(kinds_name(arena, shape_kinds(b))));
    site_complain(site, (struct complaint){span, TOPIC_KIND, message, .is_suspicion = true});
}

const struct shape *equality_shape(const struct lint_site *site, const struct expr *expr,
                                   const struct shape *left, const struct shape *right)
{
    struct arena *arena = site->linter->arena;
    bool is_mirrored = shape_literal(left) || is_type_name(right);
    const struct shape *value = is_mirrored ? right : left;
    const struct shape *other = is_mirrored ? left : right;
    const struct value *literal = shape_literal(other);

    check_comparison(site, expr->span, left, right);
    if (literal && shape_literal(value)) {
        bool is_equal = equal_in_content(arena, literal, shape_literal(value)) == TRUTH_TRUE;

        return shape_condition(arena, is_equal ? NULL : &premise_never,
                               is_equal ? &premise_never : NULL);
    }
    if (literal && literal->kind == VALUE_NULL)
        return shape_condition(arena, NULL, shape_if_set(arena, value));
    if (literal && literal->kind == VALUE_BOOL && (value->if_true || value->if_false))
        return literal->boolean ? shape_condition(arena, value->if_true, NULL)
                                : shape_condition(arena, value->if_false, NULL);
    return among(site, value, other, literal);
}

const struct shape *contains_shape(const struct lint_site *site, const struct expr *expr,
                                   const struct shape *list, const struct shape *value)
{
    struct arena *arena = site->linter->arena;
    const struct variant *only = list->count == 1 ? list->items : &(const struct variant){0};
    const struct shape *items = items_shape(arena, list, true);

    if (only->keys_of && !is_type_name(value)) {
        const struct shape *member = index_shape(site, only->keys_of, value, expr->span);

        return shape_condition(arena,
                               only->keys_of->count == 1 &&
                                       only->keys_of->items->form == FORM_ATTRIBUTE
                                   ? shape_if_set(arena, member)
                                   : NULL,
                               NULL);
    }
    if (shape_kinds(list) & MAY_BE_SEQUENCE)
        check_comparison(site, expr->span, items, value);
    site_doubt(site, list);
    return among(site, value, items, only->is_exact);
}

const struct shape *glob_shape(const struct lint_site *site, const struct shape *text,
                               const struct shape *pattern, const char *before, const char *after)
{
    struct arena *arena = site->linter->arena;
    struct str_list globs = {0};

    for (size_t i = 0; is_type_name(text) && i < pattern->count; i++) {
        struct name word = variant_word(&pattern->items[i]);

        word.text = str_format(arena, "%s%.*s%s", before, STR_ARG(word.text), after);
        if (word.span.file && type_check(site, word, ANY_MODE))
            LIST_PUSH(arena, &globs, word.text);
    }
    if (globs.count == 1 && pattern->count == 1)
        return type_test(site, text, &globs);
    site_doubt(site, text);
    return &shape_bool;
}
