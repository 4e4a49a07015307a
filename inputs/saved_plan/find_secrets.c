#include "inputs/saved_plan/find_secrets.h"

#include "inputs/saved_plan/attributes.h"
#include "inputs/saved_plan/facts.h"
#include "inputs/secrets/attributes.h"
#include "inputs/secrets/secrets.h"
#include "inputs/state/raw_state.h"

static bool has_name_that_may_hide(struct secrets *secrets, struct packed value)
{
    bool is_map = value.kind == PACKED_MAP;

    for (size_t i = is_map; value.kind >= PACKED_ARRAY && i < value.count; i += 1 + is_map) {
        struct packed part = value.items[i];
        bool is_empty = part.kind <= PACKED_BOOL || (part.kind >= PACKED_STRING && !part.count);

        if (!is_empty &&
            ((is_map && secrets_name_may_hide(secrets, packed_text(value.items[i - 1]))) ||
             has_name_that_may_hide(secrets, part)))
            return true;
    }
    return false;
}

/* Most attributes are null or empty, and most names harmless, so few are worth decoding. */
static void gather_by_names(const struct decoder *decoder, struct plan_entry *entry,
                            enum instance_part part)
{
    struct secrets *secrets = decoder->input->secrets;
    const struct packed_value *map = &entry->sides[part].value;
    const struct value *attributes = NULL;

    for (size_t i = 0; i < map->key_count; i++) {
        if (!packed_member_has_content(map, i) ||
            !(secrets_name_may_hide(secrets, packed_key_name(map, i)) ||
              (packed_member_has_parts(map, i) &&
               has_name_that_may_hide(secrets, packed_read_member(decoder->arena, map, i)))))
            continue;
        if (!attributes)
            attributes = attributes_of_entry(entry, part);
        attribute_gather(&entry->instance, attributes, packed_key_name(map, i));
    }
}

/* Texts borrow from the plan's bytes, so they outlive the arena that they are decoded in. */
static void gather_entry(const struct decoder *decoder, struct plan_entry *entry)
{
    for (struct change_side *side = entry->sides; side < entry->sides + COUNT_OF(entry->sides);
         side++) {
        for (size_t i = 0; side->sensitive_count && i < side->value.key_count; i++)
            if (decode_is_masked(decoder, side, i))
                secrets_add_marked(decoder->input->secrets,
                                   decode_attribute(decoder, side, i, NULL));
    }
    gather_by_names(decoder, entry, PART_AFTER);
    if (!str_equal(entry->sides[PART_BEFORE].value.bytes, entry->sides[PART_AFTER].value.bytes))
        gather_by_names(decoder, entry, PART_BEFORE);
}

static void gather_entries(struct saved_plan *plan, const struct instance_list *entries)
{
    struct decoder decoder = plan->decoder;

    decoder.arena = arena_sibling(plan->input->arena);
    for (size_t i = 0; i < entries->count; i++) {
        gather_entry(&decoder, entries->items[i]->origin);
        arena_reset(decoder.arena);
    }
    arena_free(decoder.arena);
}

void gather_backend_secrets(void *saved_plan)
{
    struct saved_plan *plan = saved_plan;

    secrets_guard(plan->input->secrets, plan->backend_settings);
}

void gather_secrets(void *saved_plan)
{
    struct saved_plan *plan = saved_plan;
    struct secrets *secrets = plan->input->secrets;

    /* The source adds a hook of its own as it loads. */
    facts_source(plan);
    secrets_add_marked(secrets, facts_variables(plan));
    for (size_t i = 0; i < plan->outputs.count; i++) {
        const struct output_change *output = &plan->outputs.items[i];
        const struct value *sides[] = {output->before, output->after};

        for (size_t at = 0; at < COUNT_OF(sides); at++) {
            secrets_add_output(secrets, sides[at]);
            secrets_guard_as(secrets, sides[at], secrecy_of_name(output->name));
        }
    }
    gather_backend_secrets(plan);
    gather_entries(plan, &plan->changes);
    gather_entries(plan, &plan->drift);
    raw_state_gather(plan->state);
}
