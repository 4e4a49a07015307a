#include "eval/partial/ingredients.h"

#include "eval/partial/cases.h"
#include "eval/partial/contents.h"
#include "eval/partial/pieces.h"

/* Past these the list could hold anything. */
enum { DEEPEST = 64, MOST_VISITS = 100000 };

struct search {
    struct evaluator *evaluator;
    struct contents found;
    size_t visits;
    unsigned depth;
};

static void add_value(struct search *search, const struct value *value, enum truth is_there);

/* Each arm is joined with the known text on both sides, since a word can span them. */
static void add_arms(struct search *search, const struct value_list *pieces, size_t at)
{
    struct arena *arena = search->found.arena;
    struct items arms = partial_cases(arena, pieces->items[at]);

    for (size_t i = 0; i < arms.count; i++) {
        struct value_list joined = {0};

        if (at && pieces->items[at - 1]->kind == VALUE_STRING)
            LIST_PUSH(arena, &joined, pieces->items[at - 1]);
        LIST_PUSH(arena, &joined, arms.at[i]);
        if (at + 1 < pieces->count && pieces->items[at + 1]->kind == VALUE_STRING)
            LIST_PUSH(arena, &joined, pieces->items[at + 1]);
        add_value(search, pieces_template(arena, (struct items){joined.items, joined.count}),
                  TRUTH_UNKNOWN);
    }
}

static void add_pieces(struct search *search, const struct value *text, enum truth is_there)
{
    struct pieces pieces = pieces_of(search->evaluator, text);

    for (size_t i = 0; i < pieces.list.count; i++) {
        if (value_refinement(pieces.list.items[i]).alternatives)
            add_arms(search, &pieces.list, i);
        else
            add_value(search, pieces.list.items[i], is_there);
    }
}

static void add_items(struct search *search, const struct value *collection, enum truth is_there)
{
    struct contents contents = contents_of(search->evaluator, collection);

    for (size_t i = 0; i < contents_count(&contents); i++)
        add_value(search, contents_item(&contents, i),
                  truth_and(is_there, contents_has_item(&contents, i)));
    if (contents.is_open)
        contents_add(&search->found, collection, is_there);
}

static void add_resolved(struct search *search, const struct value *value, enum truth is_there)
{
    struct arena *arena = search->found.arena;
    struct refinement known = value_refinement(value);

    if (known.alternatives) {
        struct items arms = partial_cases(arena, value);

        for (size_t i = 0; i < arms.count; i++)
            add_value(search, arms.at[i], arms.count == 1 ? is_there : TRUTH_UNKNOWN);
    } else if (known.pieces) {
        add_pieces(search, value, is_there);
    } else if (known.encoded) {
        add_value(search, value_inherit(arena, known.encoded, value), is_there);
    } else if (known.certain_items || value_is_collection(value)) {
        add_items(search, value, is_there);
    } else if (value->kind == VALUE_STRING || value->kind == VALUE_UNKNOWN) {
        contents_add(&search->found, value, is_there);
    }
}

static void add_value(struct search *search, const struct value *value, enum truth is_there)
{
    if (search->depth == DEEPEST || ++search->visits > MOST_VISITS) {
        search->found.is_open = true;
        return;
    }
    search->depth++;
    add_resolved(search, partial_resolve(search->evaluator, value), is_there);
    search->depth--;
}

const struct value *ingredients_of(struct evaluator *evaluator, const struct value *text)
{
    struct search search = {evaluator, {evaluator->arena}};

    add_value(&search, text, TRUTH_TRUE);
    evaluator->session->steps += search.visits;
    return contents_value(&search.found);
}
