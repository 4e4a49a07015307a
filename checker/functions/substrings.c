#include "checker/functions/substrings.h"

#include "core/table.h"

struct lengths LIST(size_t);

/* Texts to search for. A search tries each length that occurs among those with the same head. */
struct candidates {
    size_t head_length; /* that of the shortest */
    struct table whole; /* to the string value */
    struct table heads; /* to `struct lengths` */
};

static void add_candidate(struct candidates *candidates, const struct value *part)
{
    struct str text = part->string;
    struct lengths *lengths = table_ensure(
        &candidates->heads, str_slice(text, 0, candidates->head_length), sizeof *lengths);

    *table_slot(&candidates->whole, text) = value_copy(candidates->whole.arena, part);
    for (size_t i = 0; i < lengths->count; i++)
        if (lengths->items[i] == text.len)
            return;
    LIST_PUSH(candidates->heads.arena, lengths, text.len);
}

/* NULL unless every item is a string that is not empty. */
static struct candidates *index_candidates(struct arena *arena, struct items items)
{
    struct candidates *candidates = NEW(arena, struct candidates);

    *candidates = (struct candidates){SIZE_MAX, {.arena = arena}, {.arena = arena}};
    for (size_t i = 0; i < items.count; i++) {
        if (items.at[i]->kind != VALUE_STRING || !items.at[i]->string.len)
            return NULL;
        if (items.at[i]->string.len < candidates->head_length)
            candidates->head_length = items.at[i]->string.len;
    }
    for (size_t i = 0; i < items.count; i++)
        add_candidate(candidates, items.at[i]);
    return candidates;
}

/* NULL after a failure. */
static const struct value *parts_within(struct call *call, const struct candidates *candidates,
                                        struct str text)
{
    struct value_list found = {0};
    struct table seen = {.arena = call->arena};

    for (size_t at = 0; candidates->head_length <= text.len - at; at++) {
        const struct lengths *lengths =
            table_get(&candidates->heads, str_slice(text, at, at + candidates->head_length));

        if (!evaluator_spend(call->evaluator, call->expr->span, lengths ? lengths->count : 0))
            return NULL;
        for (size_t i = 0; lengths && i < lengths->count; i++) {
            const struct value *part =
                lengths->items[i] <= text.len - at
                    ? table_get(&candidates->whole, str_slice(text, at, at + lengths->items[i]))
                    : NULL;

            if (part && table_add(&seen, part->string))
                LIST_PUSH(call->arena, &found, part);
        }
    }
    return value_tuple(call->arena, &found);
}

const struct value *find_substrings(struct call *call)
{
    struct members texts = value_members(call->args[0]);
    const struct candidates *candidates = index_candidates(call->arena, value_items(call->args[1]));
    struct member_list found = {0};

    if (!value_is_mapping(call->args[0]))
        return call_fail(call, "the texts must be a map");
    if (!value_is_sequence(call->args[1]) || !candidates)
        return call_fail(call, "the parts must be a list of strings that are not empty");
    for (size_t i = 0; i < texts.count; i++) {
        const struct value *text = texts.at[i].value;
        const struct value *parts = text->kind == VALUE_STRING
                                        ? parts_within(call, candidates, text->string)
                                        : call_fail(call, "each of the texts must be a string");

        if (!parts)
            return NULL;
        /* Which parts a text holds tells of both. */
        LIST_PUSH(
            call->arena, &found,
            (struct member){texts.at[i].name,
                            value_mark(call->arena, parts, text->marks | call->args[1]->marks)});
    }
    return value_object(call->arena, &found);
}
