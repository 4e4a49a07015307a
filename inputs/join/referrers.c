#include "core/buffer.h"
#include "inputs/join.h"
#include "inputs/join/join_keys.h"

/* The candidates of one type and attribute by their join keys, for targets of one type. */
struct candidates {
    struct join_key_index *index;
    bool by_identity; /* some key is a name or an id, so a target's are worth reading */
};

static bool applies_to(const struct join_key *join_key, struct str type, enum resource_mode mode)
{
    return mode != MODE_MANAGED || !str_equal(join_key->settled_type, type);
}

static void add_candidate(struct candidates *candidates, const struct join_keys *join_keys,
                          const struct instance *target, struct instance *candidate)
{
    for (size_t i = 0; i < join_keys->list.count; i++) {
        const struct join_key *join_key = &join_keys->list.items[i];

        if (applies_to(join_key, target->type, target->mode)) {
            join_key_index_add(candidates->index, *join_key, candidate);
            candidates->by_identity |= join_key_is_by_identity(join_key);
        }
    }
}

static const struct candidates *candidates_for(struct joins *joins, struct arena *arena,
                                               const struct instance *target, struct str type,
                                               struct str attribute)
{
    struct str key = str_format(arena, "%d %.*s %zu %.*s%.*s", target->mode, STR_ARG(target->type),
                                type.len, STR_ARG(type), STR_ARG(attribute));
    struct candidates *candidates = table_get(&joins->indexes, key);
    struct join_keys join_keys = {.arena = joins->arena};

    if (candidates)
        return candidates;
    candidates = NEW(joins->arena, struct candidates);
    candidates->index = join_key_index_new(joins->arena);
    attribute = str_copy(joins->arena, attribute);
    for (size_t i = 0; i < joins->groups.count; i++) {
        const struct type_group *group = joins->groups.items[i];

        for (size_t j = 0; str_glob(type, group->type) && j < group->instances.count; j++) {
            join_keys.list.count = 0;
            join_keys_of_attribute(joins, &join_keys, group->instances.items[j], attribute);
            add_candidate(candidates, &join_keys, target, group->instances.items[j]);
        }
    }
    *table_slot(&joins->indexes, str_copy(joins->arena, key)) = candidates;
    return candidates;
}

/* The instances that a join has found. */
struct answer {
    struct arena *arena;
    struct instance_list sure;
    struct table is_sure;
    struct LIST(struct instance_list) unsure;
};

static struct answer answer_new(struct arena *arena)
{
    return (struct answer){.arena = arena, .is_sure = {.arena = arena}};
}

static void answer_add(struct answer *answer, struct instance_list instances, bool certain)
{
    if (!certain && instances.count)
        LIST_PUSH(answer->arena, &answer->unsure, instances);
    for (size_t i = 0; certain && i < instances.count; i++)
        if (table_add(&answer->is_sure, instances.items[i]->address))
            LIST_PUSH(answer->arena, &answer->sure, instances.items[i]);
}

/* One is enough, and so very many undecided instances cost nothing. NULL when there is none. */
static struct instance *answer_undecided(const struct answer *answer)
{
    for (size_t i = 0; i < answer->unsure.count; i++)
        for (size_t j = 0; j < answer->unsure.items[i].count; j++)
            if (!table_get(&answer->is_sure, answer->unsure.items[i].items[j]->address))
                return answer->unsure.items[i].items[j];
    return NULL;
}

/* `doubt` is the value that leaves some instance undecided, or NULL. */
static const struct value *answer_value(struct answer *answer, const struct value *doubt)
{
    struct value_list values = {0};

    instance_list_sort(&answer->sure);
    for (size_t i = 0; i < answer->sure.count; i++)
        LIST_PUSH(answer->arena, &values, instance_as_resource(answer->sure.items[i]));
    const struct value *sure = value_tuple(answer->arena, &values);
    return doubt ? sequence_with_more(answer->arena, sure, doubt) : sure;
}

const struct value *join_referrers(struct input *input, struct arena *arena,
                                   struct instance *target, struct str type, struct str attribute)
{
    struct joins *joins = joins_of(input);
    const struct candidates *candidates = candidates_for(joins, arena, target, type, attribute);
    struct join_keys join_keys = {.arena = arena};
    struct answer answer = answer_new(arena);

    join_keys_by_address(&join_keys, target);
    if (candidates->by_identity)
        join_keys_by_identity(joins, &join_keys, target);
    for (size_t i = 0; i < join_keys.list.count; i++) {
        struct key_holders key_holders =
            join_key_index_get(candidates->index, join_keys.list.items[i]);

        answer_add(&answer, key_holders.sure, join_keys.list.items[i].certain);
        answer_add(&answer, key_holders.unsure, false);
    }
    struct instance *undecided = answer_undecided(&answer);
    if (!undecided)
        return answer_value(&answer, NULL);
    const struct value *doubt =
        value_member(instance_part(undecided, PART_AFTER), str_take(&attribute, '.'));
    return answer_value(&answer, doubt ? doubt : &value_unknown);
}

static struct join_keys join_keys_of_target(struct joins *joins, struct arena *arena,
                                            struct instance *target)
{
    struct join_keys join_keys = {.arena = arena};

    join_keys_by_address(&join_keys, target);
    join_keys_by_identity(joins, &join_keys, target);
    return join_keys;
}

enum truth join_refers(struct input *input, struct arena *arena, const struct value *value,
                       struct instance *target)
{
    struct joins *joins = joins_of(input);
    struct join_keys made = {.arena = arena};
    struct join_keys met = join_keys_of_target(joins, arena, target);
    enum truth refers = TRUTH_FALSE;

    join_keys_of_value(joins, &made, value);
    for (size_t i = 0; i < made.list.count; i++) {
        for (size_t j = 0; j < met.list.count; j++) {
            const struct join_key *a = &made.list.items[i];
            const struct join_key *b = &met.list.items[j];

            if (a->kind == b->kind && str_equal(a->key, b->key) &&
                applies_to(a, target->type, target->mode))
                refers = truth_or(refers, a->certain && b->certain ? TRUTH_TRUE : TRUTH_UNKNOWN);
        }
    }
    return refers;
}

/* With `like`, only of the join keys that apply to such a target. */
static struct str_list keys_of(const struct join_keys *join_keys, const struct instance *like)
{
    struct str_list keys = {0};

    for (size_t i = 0; i < join_keys->list.count; i++) {
        const struct join_key *join_key = &join_keys->list.items[i];
        struct buffer key = {.arena = join_keys->arena};

        if (like && !applies_to(join_key, like->type, like->mode))
            continue;
        buffer_add_char(&key, (char)join_key->kind);
        buffer_add(&key, join_key->key);
        LIST_PUSH(join_keys->arena, &keys, buffer_text(&key));
    }
    return keys;
}

struct str_list join_pointer_keys(struct input *input, struct arena *arena,
                                  const struct value *value, const struct instance *like)
{
    struct join_keys join_keys = {.arena = arena};

    join_keys_of_value(joins_of(input), &join_keys, value);
    return keys_of(&join_keys, like);
}

struct str_list join_target_keys(struct input *input, struct arena *arena, struct instance *target)
{
    struct join_keys join_keys = join_keys_of_target(joins_of(input), arena, target);

    return keys_of(&join_keys, NULL);
}

static void add_referents(struct joins *joins, struct answer *answer, struct type_group *group,
                          const struct join_key *join_key)
{
    if (join_key->kind == JOIN_KEY_ANYTHING) {
        answer_add(answer, group->instances, false);
    } else if (join_key->kind == JOIN_KEY_ADDRESS) {
        struct instance_list found = joins_instances(joins, join_key->key);

        if (found.count && found.items[0]->mode == MODE_MANAGED &&
            str_equal(found.items[0]->type, group->type))
            answer_add(answer, found, join_key->certain && found.count == 1);
    } else if (applies_to(join_key, group->type, MODE_MANAGED)) {
        struct key_holders named = join_key_index_get(identities_of(joins, group), *join_key);

        answer_add(answer, named.sure, join_key->certain && named.sure.count == 1);
        answer_add(answer, named.unsure, false);
    }
}

static bool matches_any(const struct str_list *globs, struct str text)
{
    for (size_t i = 0; i < globs->count; i++)
        if (str_glob(globs->items[i], text))
            return true;
    return !globs->count;
}

const struct value *join_referents(struct input *input, struct arena *arena,
                                   const struct value *value, const struct str_list *types)
{
    struct joins *joins = joins_of(input);
    struct join_keys join_keys = {.arena = arena};
    struct answer answer = answer_new(arena);

    join_keys_of_value(joins, &join_keys, value);
    for (size_t i = 0; i < joins->groups.count; i++)
        if (matches_any(types, joins->groups.items[i]->type))
            for (size_t j = 0; j < join_keys.list.count; j++)
                add_referents(joins, &answer, joins->groups.items[i], &join_keys.list.items[j]);
    return answer_value(&answer, answer_undecided(&answer) ? value : NULL);
}
