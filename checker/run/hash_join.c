#include "checker/run/hash_join.h"

#include "checker/run/host.h"
#include "eval/access.h"
#include "eval/equality.h"
#include "inputs/join.h"

struct positions LIST(size_t);

struct item_index {
    struct table by_key; /* to `struct positions` */
    struct positions doubtful;
    unsigned marks;
    /* The first target that was met. A pointer's keys hold for targets of its type only. */
    const struct instance *sample;
};

/* Whether it reads a local name whose depth, seen from the expression, lies in this range. */
static bool reads_depths(const struct expr *expr, uint64_t least, uint64_t most)
{
    const struct expr *child;

    if (expr->kind == EXPR_NAME)
        return expr->name.depth >= least && expr->name.depth <= most;
    for (size_t i = 0; (child = expr_child(expr, i)); i++) {
        uint32_t bound = i ? expr_names_bound(expr) : 0;

        if (reads_depths(child, least + bound, most + bound))
            return true;
    }
    return false;
}

static bool is_join(struct hash_join hash_join)
{
    return reads_depths(hash_join.wanted.expr, 1, UINT32_MAX) &&
           !reads_depths(hash_join.wanted.expr, 1, 1 + hash_join.binds_key) &&
           reads_depths(hash_join.of_item.expr, 1, 1) &&
           !reads_depths(hash_join.of_item.expr, 2, UINT32_MAX);
}

static bool is_call(const struct expr *expr, const char *name, size_t arguments)
{
    return expr->kind == EXPR_CALL && expr->call->function && !expr->call->expands &&
           expr->call->arguments.count == arguments &&
           strcmp(expr->call->function->name, name) == 0;
}

const struct hash_join *hash_join_find(struct arena *arena, const struct expr *collection,
                                       const struct expr *condition, bool binds_key)
{
    condition = expr_ungroup(condition);
    while (expr_is_binary(condition, OPERATOR_AND))
        condition = expr_ungroup(condition->operation.left);
    bool compares = expr_is_binary(condition, OPERATOR_EQUAL);

    if ((!compares && !is_call(condition, "refers", 2)) || reads_depths(collection, 1, UINT32_MAX))
        return NULL;
    const struct join_side sides[] = {
        {expr_child(condition, 0), compares ? JOIN_COMPARED : JOIN_POINTER},
        {expr_child(condition, 1), compares ? JOIN_COMPARED : JOIN_TARGET}};

    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        struct hash_join hash_join = {sides[i], sides[1 - i], binds_key};

        if (is_join(hash_join))
            return arena_copy(arena, &hash_join, sizeof hash_join);
    }
    return NULL;
}

void hash_join_attach(struct arena *arena, const struct expr *expr)
{
    bool asks_for_any = is_call(expr, "anytrue", 1);

    if (asks_for_any)
        expr = expr_child(expr, 0);
    if (expr->kind != EXPR_FOR || (asks_for_any && (expr->loop->key || expr->loop->condition)))
        return;
    struct expr_for *loop = expr->loop;
    const struct expr *condition = asks_for_any ? loop->value : loop->condition;

    if (condition)
        loop->hash_join =
            hash_join_find(arena, loop->collection, condition, loop->key_name.text.len);
}

static bool add_spelling(struct arena *arena, const struct value *value, struct str_list *keys)
{
    /* Numbers beyond 64 bits can be equal and yet be spelled differently. */
    if (value->kind == VALUE_UNKNOWN || value_is_collection(value) ||
        (value->kind == VALUE_NUMBER && value->number.big))
        return false;
    /* No string is spelled as null is here, since that is not UTF-8. */
    LIST_PUSH(arena, keys, value->kind == VALUE_NULL ? STR("\xFF") : scalar_spelling(arena, value));
    return true;
}

static bool is_like_sample(struct item_index *index, const struct instance *target)
{
    if (!index->sample)
        index->sample = target;
    return target && target->mode == index->sample->mode &&
           str_equal(target->type, index->sample->type);
}

/* False when they are in doubt. `value` is NULL after a failure. */
static bool find_keys(struct run *run, struct item_index *index, enum join_role role,
                      const struct value *value, struct str_list *keys)
{
    struct arena *arena = run->evaluator.arena;

    if (!value)
        return false;
    if (role == JOIN_COMPARED)
        return add_spelling(arena, value, keys);
    if (role == JOIN_POINTER ? !index->sample : !is_like_sample(index, instance_of_value(value)))
        return false;
    *keys = role == JOIN_POINTER ? join_pointer_keys(run->input, arena, value, index->sample)
                                 : join_target_keys(run->input, arena, instance_of_value(value));
    return true;
}

static void index_item(struct run *run, struct item_index *index, struct join_side side,
                       const struct value *collection, size_t position)
{
    struct arena *home = index->by_key.arena;
    struct binding item = {access_child(run->evaluator.arena, collection, position), NULL};
    struct str_list keys = {0};

    run->evaluator.postponed = false;
    const struct value *value = evaluate(&run->evaluator, side.expr, &item);
    /* A `try` around the loop must still hear of a function that may yet fail. */
    if (run->evaluator.postponed || !find_keys(run, index, side.role, value, &keys)) {
        LIST_PUSH(home, &index->doubtful, position);
        return;
    }
    index->marks |= value->marks;
    for (size_t i = 0; i < keys.count; i++) {
        struct positions *sharers = table_get(&index->by_key, keys.items[i]);

        if (!sharers)
            sharers = table_ensure(&index->by_key, str_copy(home, keys.items[i]), sizeof *sharers);
        LIST_PUSH(home, sharers, position);
    }
}

/* NULL as long as no target has told what pointers to look for. */
static struct item_index *index_of(struct run *run, const struct hash_join *hash_join,
                                   const struct value *collection, const struct value *wanted)
{
    struct evaluator *evaluator = &run->evaluator;
    struct item_index *index = *table_slot_of(&run->item_indexes, hash_join);
    const struct instance *target =
        hash_join->wanted.role == JOIN_TARGET ? instance_of_value(wanted) : NULL;

    if (index || (hash_join->wanted.role == JOIN_TARGET && !target))
        return index;
    struct arena *arena = evaluator->arena;
    bool postponed = evaluator->postponed;
    const struct assumption *assumed = evaluator->assumed;

    index = NEW(run->input->arena, struct item_index);
    *index = (struct item_index){.by_key = {.arena = run->input->arena}, .sample = target};
    evaluator->arena = arena_sibling(arena);
    evaluator->assumed = NULL;
    for (size_t i = 0, count = value_count(collection); i < count; i++) {
        index_item(run, index, hash_join->of_item, collection, i);
        arena_reset(evaluator->arena);
    }
    arena_free(evaluator->arena);
    evaluator->arena = arena;
    evaluator->postponed = postponed;
    evaluator->assumed = assumed;
    evaluator->met_alternatives = NULL;
    /* The slot is found again, because a join within a key would have moved it. */
    *table_slot_of(&run->item_indexes, hash_join) = index;
    return index;
}

static void add_positions(struct arena *arena, struct positions *all, const struct positions *some)
{
    for (size_t i = 0; some && i < some->count; i++)
        LIST_PUSH(arena, all, some->items[i]);
}

void hash_join_apply(struct evaluator *evaluator, const struct hash_join *hash_join,
                     const struct value *collection, const struct binding *bindings,
                     struct turns *turns)
{
    struct run *run = evaluator->context;
    struct binding key = {&value_unknown, bindings};
    struct binding item = {&value_unknown, hash_join->binds_key ? &key : bindings};
    struct str_list keys = {0};
    struct positions visited = {0};

    if (turns->count < SHORTEST_INDEXED)
        return;
    const struct value *wanted = evaluate(evaluator, hash_join->wanted.expr, &item);
    struct item_index *index = wanted ? index_of(run, hash_join, collection, wanted) : NULL;
    if (!index || !find_keys(run, index, hash_join->wanted.role, wanted, &keys))
        return;

    add_positions(evaluator->arena, &visited, &index->doubtful);
    for (size_t i = 0; i < keys.count; i++)
        add_positions(evaluator->arena, &visited, table_get(&index->by_key, keys.items[i]));
    LIST_SORT(&visited, list_compare_sizes);
    *turns = (struct turns){.positions = visited.items};
    for (size_t i = 0; i < visited.count; i++)
        if (!turns->count || visited.items[i] != visited.items[turns->count - 1])
            visited.items[turns->count++] = visited.items[i];
    if (hash_join->wanted.role == JOIN_COMPARED)
        turns->marks = index->marks | wanted->marks;
}
