#include "inputs/saved_plan/entries.h"

#include "core/limits.h"
#include "core/text.h"
#include "inputs/address.h"
#include "inputs/saved_plan/attributes.h"
#include "inputs/saved_plan/refuse.h"
#include "inputs/secrets/secrets.h"

enum {
    TERRAFORM = 1 << TOOL_TERRAFORM,
    OPENTOFU = 1 << TOOL_OPENTOFU,
    BOTH = TERRAFORM | OPENTOFU
};
enum { ABSENT = -1, LAST_SHARED_REASON = 13 };

static const struct action {
    uint64_t number;
    unsigned tools;
    enum steps steps;
    size_t value_count;
    int before; /* positions among the values */
    int after;
} actions[] = {
    {0, BOTH, STEPS_NO_OP, 1, 0, 0},
    {1, BOTH, STEPS_CREATE, 1, ABSENT, 0},
    {2, BOTH, STEPS_READ, 2, 0, 1},
    {3, BOTH, STEPS_UPDATE, 2, 0, 1},
    {5, BOTH, STEPS_DELETE, 1, 0, ABSENT},
    {6, BOTH, STEPS_DELETE_CREATE, 2, 0, 1},
    {7, BOTH, STEPS_CREATE_DELETE, 2, 0, 1},
    {8, BOTH, STEPS_FORGET, 1, 0, ABSENT},
    {9, TERRAFORM, STEPS_CREATE_FORGET, 2, 0, 1},
    {9, OPENTOFU, STEPS_OPEN, 0, ABSENT, ABSENT},
    {10, OPENTOFU, STEPS_FORGET_CREATE, 2, 0, 1},
};

static const char *const reasons[] = {
    [1] = "replace_because_tainted",
    [2] = "replace_by_request",
    [3] = "replace_because_cannot_update",
    [4] = "delete_because_no_resource_config",
    [5] = "delete_because_wrong_repetition",
    [6] = "delete_because_count_index",
    [7] = "delete_because_each_key",
    [8] = "delete_because_no_module",
    [9] = "replace_by_triggers",
    [10] = "read_because_config_unknown",
    [11] = "read_because_dependency_pending",
    [12] = "delete_because_no_move_target",
    [13] = "read_because_check_nested",
    [14] = "delete_because_enabled_false",
    [15] = "forgot_because_lifecycle_destroy_in_state",
    [16] = "forgot_because_lifecycle_destroy_in_config",
};

bool entries_read_change(struct saved_plan *plan, const Wire__Change *change, enum steps *steps,
                         const Wire__Value *values[2])
{
    for (const struct action *action = actions; action < actions + COUNT_OF(actions); action++) {
        if (action->number != change->action || !(action->tools & 1U << plan->envelope.tool) ||
            action->value_count != change->n_values)
            continue;
        *steps = action->steps;
        values[PART_BEFORE] = action->before == ABSENT ? NULL : change->values[action->before];
        values[PART_AFTER] = action->after == ABSENT ? NULL : change->values[action->after];
        return true;
    }
    refuse_unfamiliar(plan->input, "action %ju with %zu values is not known",
                      (uintmax_t)change->action, change->n_values);
    return false;
}

static const struct value *read_replace_paths(const struct plan_entry *entry)
{
    const struct decoder *decoder = &entry->plan->decoder;
    struct value_list paths = {0};

    for (size_t i = 0; i < entry->wire->n_replace_paths; i++)
        LIST_PUSH(decoder->arena, &paths, decode_path(decoder, entry->wire->replace_paths[i]));
    return value_tuple(decoder->arena, &paths);
}

struct import {
    struct str id;
    bool is_unknown;
    const Wire__Value *identity;
};

static bool unpack_import(const struct plan_entry *entry, struct import *import)
{
    struct input *input = entry->plan->input;
    struct str bytes = message_text(entry->wire->change->importing);
    const ProtobufCMessage *message;

    if (entry->plan->envelope.tool == TOOL_OPENTOFU) {
        const Wire__TofuImport *wire =
            message_unpack(input->arena, &wire__tofu_import__descriptor, bytes);

        message = (const ProtobufCMessage *)wire;
        if (wire)
            *import = (struct import){message_text(wire->id), false, wire->identity};
    } else {
        const Wire__TerraformImport *wire =
            message_unpack(input->arena, &wire__terraform_import__descriptor, bytes);

        message = (const ProtobufCMessage *)wire;
        if (wire)
            *import = (struct import){message_text(wire->id), wire->unknown, wire->identity};
    }
    return (message && !message_find_unknown(message).message) ||
           refuse_unfamiliar(input, "an import has a structure that is not known");
}

static const struct value *read_importing(const struct plan_entry *entry)
{
    const struct decoder *decoder = &entry->plan->decoder;
    struct import import = {0};

    if (!entry->instance.imports || !unpack_import(entry, &import))
        return &value_null;
    const struct value *id = import.id.len ? value_string(decoder->arena, import.id) : &value_null;
    struct member members[] = {
        {STR("id"), import.is_unknown ? &value_unknown : id},
        {STR("identity"), decode_value(decoder, import.identity, NULL)},
    };
    return value_record(decoder->arena, members, import.identity ? 2 : 1);
}

static const struct value *read_part(struct instance *instance, enum instance_part part)
{
    struct plan_entry *entry = instance->origin;

    if (part == PART_AFTER || part == PART_BEFORE)
        return attributes_of_entry(entry, part);
    if (!entry->wire)
        return NULL;
    return secrets_guard(instance->input->secrets, part == PART_IMPORTING
                                                       ? read_importing(entry)
                                                       : read_replace_paths(entry));
}

/* An address is not quoted in the error, since a key in it may be a secret. */
static struct plan_entry *new_entry(struct saved_plan *plan, ProtobufCBinaryData address,
                                    ProtobufCBinaryData provider)
{
    struct input *input = plan->input;
    struct plan_entry *entry = NEW(input->arena, struct plan_entry);

    entry->plan = plan;
    entry->instance.input = input;
    entry->instance.read = read_part;
    entry->instance.origin = entry;
    entry->instance.provider_address = message_text(provider);
    entry->instance.provider = address_of_provider(message_text(provider)).source;
    if (entry->instance.provider.len && text_find_invalid(message_text(address)) == STR_NOT_FOUND &&
        address_parse(input->arena, message_text(address), &entry->instance))
        return entry;
    refuse_unfamiliar(input, "an address in it has a form that is not known");
    return NULL;
}

static bool read_side(struct plan_entry *entry, enum instance_part part, const Wire__Value *value,
                      Wire__Path *const *sensitive, size_t count)
{
    entry->sides[part] = (struct change_side){.sensitive = sensitive, .sensitive_count = count};
    return decode_check(entry->plan->input, value, &entry->sides[part].value);
}

static bool read_sides(struct plan_entry *entry)
{
    const Wire__Change *change = entry->wire->change;
    const Wire__Value *values[2];

    if (!entries_read_change(entry->plan, change, &entry->instance.steps, values) ||
        !read_side(entry, PART_AFTER, values[PART_AFTER], change->after_sensitive,
                   change->n_after_sensitive))
        return false;
    bool is_shared = values[PART_BEFORE] == values[PART_AFTER];
    if (!read_side(entry, PART_BEFORE, is_shared ? NULL : values[PART_BEFORE],
                   change->before_sensitive, change->n_before_sensitive))
        return false;
    if (is_shared)
        entry->sides[PART_BEFORE].value = entry->sides[PART_AFTER].value;
    return true;
}

static bool read_reason(struct plan_entry *entry)
{
    uint64_t reason = entry->wire->reason;
    bool is_tofu = entry->plan->envelope.tool == TOOL_OPENTOFU;

    if (reason > (is_tofu ? COUNT_OF(reasons) - 1 : LAST_SHARED_REASON))
        return refuse_unfamiliar(entry->plan->input, "reason %ju for a change is not known",
                                 (uintmax_t)reason);
    entry->instance.reason = str_of(reasons[reason]);
    return true;
}

/* Rules would read a missing object as null, in which every optional attribute passes. Only a
 * no-op may lack one: it is kept for an object that turned out to be gone already. */
static bool check_sense(const struct plan_entry *entry)
{
    const struct instance *instance = &entry->instance;
    enum packed_kind before = entry->sides[PART_BEFORE].value.kind;
    enum packed_kind after = entry->sides[PART_AFTER].value.kind;
    bool may_lack_after = !instance_remains(instance) || instance->steps == STEPS_NO_OP;
    bool only_reads = instance->steps == STEPS_READ || instance->steps == STEPS_OPEN;

    if ((before != PACKED_MAP && before != PACKED_NULL) ||
        (after != PACKED_MAP && after != PACKED_UNKNOWN &&
         !(after == PACKED_NULL && may_lack_after)))
        return refuse_unfamiliar(instance->input, "a change lacks the attributes of its object");
    if ((instance->mode == MODE_ACTION) != (instance->steps == STEPS_INVOKE) ||
        (instance->mode == MODE_MANAGED && only_reads))
        return refuse_unfamiliar(instance->input, "an action does not fit what it acts on");
    return true;
}

static struct plan_entry *read_resource(struct saved_plan *plan, const Wire__Resource *wire)
{
    struct plan_entry *entry = new_entry(plan, wire->address, wire->provider);

    if (!entry)
        return NULL;
    entry->wire = wire;
    entry->instance.deposed = message_text(wire->deposed);
    entry->instance.imports = wire->change->has_importing;
    if (!str_equal(message_text(wire->previous_address), entry->instance.address))
        entry->instance.previous_address = message_text(wire->previous_address);
    if (entry->instance.imports && !unpack_import(entry, &(struct import){0}))
        return NULL;
    return read_sides(entry) && read_reason(entry) && check_sense(entry) ? entry : NULL;
}

static bool add_change(struct saved_plan *plan, const Wire__Resource *wire)
{
    struct plan_entry *entry = read_resource(plan, wire);

    if (!entry)
        return false;
    entry->is_foreseen = true;
    /* Dropping a data source from the state does nothing, and the JSON leaves it out. */
    if (entry->instance.mode != MODE_DATA || entry->instance.steps != STEPS_DELETE)
        LIST_PUSH(plan->input->arena, &plan->changes, &entry->instance);
    return true;
}

/* A no-op is a move, which the JSON counts as drift only where there are no changes to show it. */
static bool add_drift(struct saved_plan *plan, const Wire__Resource *wire)
{
    struct plan_entry *entry = read_resource(plan, wire);

    if (entry && (entry->instance.steps != STEPS_NO_OP ||
                  str_is(envelope_mode(&plan->envelope), "refresh-only")))
        LIST_PUSH(plan->input->arena, &plan->drift, &entry->instance);
    return entry;
}

static bool add_deferred(struct saved_plan *plan, const Wire__Resource *wire)
{
    struct plan_entry *entry = read_resource(plan, wire);

    if (entry)
        LIST_PUSH(plan->input->arena, &plan->changes, &entry->instance);
    return entry;
}

static bool add_invocation(struct saved_plan *plan, const Wire__Invocation *wire)
{
    struct plan_entry *entry = new_entry(plan, wire->address, wire->provider);

    if (!entry)
        return false;
    entry->instance.steps = STEPS_INVOKE;
    LIST_PUSH(plan->input->arena, &plan->changes, &entry->instance);
    return read_side(entry, PART_AFTER, wire->settings, wire->sensitive, wire->n_sensitive) &&
           check_sense(entry);
}

bool entries_read(struct saved_plan *plan)
{
    const Wire__Plan *wire = plan->envelope.wire;
    size_t deferred = wire->n_deferred + wire->n_deferred_invocations;
    bool known = true;

    if (wire->n_changes + wire->n_invocations + deferred > LIMIT_INSTANCES ||
        wire->n_drift > LIMIT_INSTANCES) {
        diag_error_in(plan->input->diags, plan->input->path,
                      "the plan has more than the limit of %d instances", LIMIT_INSTANCES);
        return false;
    }
    for (size_t i = 0; known && i < wire->n_changes; i++)
        known = add_change(plan, wire->changes[i]);
    for (size_t i = 0; known && i < wire->n_drift; i++)
        known = add_drift(plan, wire->drift[i]);
    for (size_t i = 0; known && i < wire->n_deferred; i++)
        known = add_deferred(plan, wire->deferred[i]->resource);
    for (size_t i = 0; known && i < wire->n_invocations; i++)
        known = add_invocation(plan, wire->invocations[i]);
    for (size_t i = 0; known && i < wire->n_deferred_invocations; i++)
        known = add_invocation(plan, wire->deferred_invocations[i]->invocation);
    if (deferred)
        plan_note_deferred(plan->input, deferred);
    return known;
}
