#include "inputs/saved_plan/trust.h"

/* Before this version neither tool put the schema's marks in a plan. */
enum { FIRST_MARKING_VERSION = 8 };

bool trust_entry(const struct plan_entry *entry, enum instance_part part)
{
    const struct plan_envelope *envelope = &entry->plan->envelope;

    /* A state need not have marks, and nothing tells whether a refresh has added them. */
    if (part == PART_BEFORE || !entry->is_foreseen ||
        envelope->minor_version < FIRST_MARKING_VERSION)
        return false;
    switch (entry->instance.steps) {
    case STEPS_CREATE:
    case STEPS_UPDATE:
        return true;
    case STEPS_NO_OP:
        /* When planning an import fails, the object is saved as it was found. */
        return entry->instance.mode == MODE_MANAGED &&
               !(entry->instance.imports && envelope->wire->errored);
    case STEPS_READ:
        return envelope->tool == TOOL_TERRAFORM;
    default:
        return false;
    }
}

/* Terraform marks a data source as it reads it, and a whole, ordinary plan reads every one. */
bool trust_prior(const struct saved_plan *plan, const struct instance *instance)
{
    const struct plan_envelope *envelope = &plan->envelope;

    return instance->mode == MODE_DATA && envelope->tool == TOOL_TERRAFORM &&
           envelope->minor_version >= FIRST_MARKING_VERSION && envelope->wire->complete &&
           str_is(envelope_mode(envelope), "normal");
}

/* The paths within an attribute that the schema is seen to leave unmarked. A schema marks all the
 * items of a sequence alike. */
struct proof {
    bool is_harmless;
    struct proof *items;
    struct table members;
};

/* The trusted entries of one type, and the proofs made from them so far, by attribute. */
struct trusted_entries {
    struct instance_list entries;
    struct table proofs;
};

static struct proof *proof_or_new(struct arena *arena, struct proof *proof)
{
    return proof ? proof
                 : arena_copy(arena, &(struct proof){.members = {.arena = arena}}, sizeof *proof);
}

static void add_unmarked_paths(struct proof *proof, const struct value *value)
{
    struct arena *arena = proof->members.arena;
    struct members members = value_members(value);
    struct items items = value_items(value);

    if (value->marks || value->kind == VALUE_NULL)
        return;
    proof->is_harmless = true;
    for (size_t i = 0; i < items.count; i++) {
        proof->items = proof_or_new(arena, proof->items);
        add_unmarked_paths(proof->items, items.at[i]);
    }
    for (size_t i = 0; i < members.count; i++) {
        void **member = table_slot(&proof->members, members.at[i].name);

        *member = proof_or_new(arena, *member);
        add_unmarked_paths(*member, members.at[i].value);
    }
}

static struct str type_key(struct arena *arena, const struct instance *instance)
{
    return str_format(arena, "%d %.*s %.*s", (int)instance->mode, STR_ARG(instance->provider),
                      STR_ARG(instance->type));
}

static struct table *sort_trusted(const struct saved_plan *plan)
{
    struct arena *arena = plan->input->arena;
    struct table *by_type = arena_copy(arena, &(struct table){.arena = arena}, sizeof *by_type);

    for (size_t i = 0; i < plan->changes.count; i++) {
        struct instance *instance = plan->changes.items[i];

        if (!trust_entry(instance->origin, PART_AFTER))
            continue;
        void **slot = table_slot(by_type, type_key(arena, instance));
        if (!*slot)
            *slot = arena_copy(arena, &(struct trusted_entries){.proofs = {.arena = arena}},
                               sizeof(struct trusted_entries));
        LIST_PUSH(arena, &((struct trusted_entries *)*slot)->entries, instance);
    }
    return by_type;
}

static struct proof *prove(struct saved_plan *plan, const struct instance_list *entries,
                           struct str name)
{
    struct proof *proof = proof_or_new(plan->input->arena, NULL);
    struct decoder decoder = plan->decoder;

    decoder.arena = arena_sibling(plan->input->arena);
    for (size_t i = 0; i < entries->count; i++) {
        struct change_side *side =
            &((struct plan_entry *)entries->items[i]->origin)->sides[PART_AFTER];
        size_t index = packed_find_key(&side->value, name);

        if (index != STR_NOT_FOUND)
            add_unmarked_paths(proof, decode_attribute(&decoder, side, index, NULL));
        arena_reset(decoder.arena);
    }
    arena_free(decoder.arena);
    return proof;
}

static const struct proof *find_proof(struct saved_plan *plan, struct arena *arena,
                                      const struct instance *instance, struct str name)
{
    if (!plan->trusted)
        plan->trusted = sort_trusted(plan);
    struct trusted_entries *trusted = table_get(plan->trusted, type_key(arena, instance));
    if (!trusted)
        return NULL;
    if (!table_get(&trusted->proofs, name))
        *table_slot(&trusted->proofs, str_copy(plan->input->arena, name)) =
            prove(plan, &trusted->entries, name);
    return table_get(&trusted->proofs, name);
}

static const struct value *hide(struct arena *arena, const struct value *value,
                                const struct proof *proof)
{
    size_t count = value_count(value);

    if (value->kind == VALUE_STRING && value->string.len && !(proof && proof->is_harmless))
        return value_mark(arena, value, MARK_HIDDEN);
    if (!count)
        return value;
    const struct value **children = NEW_ARRAY(arena, const struct value *, count);
    for (size_t i = 0; i < count; i++) {
        const struct proof *below = proof ? proof->items : NULL;

        if (proof && value_is_mapping(value))
            below = table_get(&proof->members, value_members(value).at[i].name);
        children[i] = hide(arena, value_child(value, i), below);
    }
    return value_with_children(arena, value, value->kind, value->type, children);
}

const struct value *trust_screen(struct saved_plan *plan, struct arena *arena,
                                 const struct instance *instance, struct member attribute)
{
    if (attribute.value->kind != VALUE_STRING && !value_count(attribute.value))
        return attribute.value;
    return hide(arena, attribute.value, find_proof(plan, arena, instance, attribute.name));
}

const struct value *trust_nothing(struct arena *arena, const struct value *value)
{
    return hide(arena, value, NULL);
}
