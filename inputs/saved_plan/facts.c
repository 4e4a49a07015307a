#include "inputs/saved_plan/facts.h"

#include "inputs/record.h"
#include "inputs/saved_plan/entries.h"
#include "inputs/saved_plan/refuse.h"
#include "inputs/saved_plan/trust.h"
#include "inputs/secrets/secrets.h"
#include "inputs/source/source.h"
#include "inputs/state/raw_state.h"
#include "inputs/written/written.h"

static const char *const check_kinds[] = {NULL, "resource", "output_value", "check", "var"};
static const char *const check_statuses[] = {"unknown", "pass", "fail", "error"};

static const struct place *place_named(struct arena *arena, const char *prefix, struct str name)
{
    return place_root(arena, str_format(arena, "%s.%.*s", prefix, STR_ARG(name)), NULL);
}

struct saved_plan *facts_open(struct input *input, struct str bytes)
{
    struct saved_plan *plan = NEW(input->arena, struct saved_plan);
    size_t errors = input->diags->errors;

    plan->input = input;
    plan->types.arena = input->arena;
    plan->decoder = (struct decoder){input, input->arena, &plan->types};
    if (!envelope_open(input, bytes, &plan->envelope))
        return NULL;
    plan->backend_settings =
        decode_value(&plan->decoder, envelope_backend(&plan->envelope)->settings, NULL);
    return input->diags->errors == errors ? plan : NULL;
}

static bool read_output(struct saved_plan *plan, const Wire__Output *wire)
{
    struct arena *arena = plan->input->arena;
    struct output_change output = {.name = message_text(wire->name), .sensitive = wire->sensitive};
    unsigned marks = wire->sensitive ? MARK_SENSITIVE : 0;
    const Wire__Value *values[2];

    if (!entries_read_change(plan, wire->change, &output.steps, values))
        return false;
    output.before = decode_value(&plan->decoder, values[PART_BEFORE], NULL);
    output.after =
        decode_value(&plan->decoder, values[PART_AFTER], place_named(arena, "output", output.name));
    output.before = value_mark(arena, output.before, marks);
    output.after = value_mark(arena, output.after, marks);
    LIST_PUSH(arena, &plan->outputs, output);
    return true;
}

/* An ephemeral variable is not saved, and is given again at apply. */
static const struct value *read_variables(struct saved_plan *plan)
{
    struct arena *arena = plan->input->arena;
    const Wire__Plan *wire = plan->envelope.wire;
    struct member_list given = {0};
    struct str_list later =
        plan->envelope.tool == TOOL_OPENTOFU
            ? message_texts(arena, wire->ephemeral_variables, wire->n_ephemeral_variables)
            : message_texts(arena, wire->apply_time_variables, wire->n_apply_time_variables);

    for (size_t i = 0; i < wire->n_variables; i++)
        LIST_PUSH(arena, &given,
                  (struct member){message_text(wire->variables[i]->name),
                                  decode_value(&plan->decoder, wire->variables[i]->value, NULL)});
    for (size_t i = 0; i < later.count; i++)
        LIST_PUSH(
            arena, &given,
            (struct member){later.items[i], value_at(arena, &value_unknown,
                                                     place_named(arena, "var", later.items[i]))});
    return value_object(arena, &given);
}

static bool is_known_check(const Wire__Check *check)
{
    for (size_t i = 0; i < check->n_objects; i++)
        if (check->objects[i]->status >= COUNT_OF(check_statuses))
            return false;
    return check->kind && check->kind < COUNT_OF(check_kinds) &&
           check->status < COUNT_OF(check_statuses);
}

bool facts_read(struct saved_plan *plan)
{
    const Wire__Plan *wire = plan->envelope.wire;
    size_t errors = plan->input->diags->errors;

    for (size_t i = 0; i < wire->n_checks; i++)
        if (!is_known_check(wire->checks[i]))
            return refuse_unfamiliar(plan->input, "a check has a kind or status that is not known");
    for (size_t i = 0; i < wire->n_outputs; i++)
        if (!read_output(plan, wire->outputs[i]))
            return false;
    plan->variables = read_variables(plan);
    return plan->input->diags->errors == errors;
}

static const struct str_list *addresses(struct arena *arena, const ProtobufCBinaryData *fields,
                                        size_t count)
{
    struct str_list list = message_texts(arena, fields, count);

    str_list_sort_unique(&list);
    return arena_copy(arena, &list, sizeof list);
}

static const struct str_list *supplied_names(const struct saved_plan *plan)
{
    struct arena *arena = plan->input->arena;
    struct members given = value_members(plan->variables);
    struct str_list names = {0};

    for (size_t i = 0; i < given.count; i++)
        LIST_PUSH(arena, &names, given.at[i].name);
    return arena_copy(arena, &names, sizeof names);
}

void facts_set_options(const struct saved_plan *plan, struct plan_facts *facts)
{
    struct arena *arena = plan->input->arena;
    const Wire__Plan *wire = plan->envelope.wire;

    facts->tool = plan->envelope.tool == TOOL_OPENTOFU ? STR("opentofu") : STR("terraform");
    facts->mode = envelope_mode(&plan->envelope);
    facts->workspace = message_text(envelope_backend(&plan->envelope)->workspace);
    facts->errored = truth_of(wire->errored);
    facts->targeted = truth_of(wire->n_targets || wire->n_excludes);
    facts->targets = addresses(arena, wire->targets, wire->n_targets);
    facts->excludes = addresses(arena, wire->excludes, wire->n_excludes);
}

static struct plan_check read_check(struct arena *arena, const Wire__Check *wire)
{
    struct plan_check check = {
        .address = message_text(wire->address),
        .kind = str_of(check_kinds[wire->kind]),
        .status = str_of(check_statuses[wire->status]),
    };

    for (size_t i = 0; i < wire->n_objects; i++) {
        const Wire__CheckedObject *object = wire->objects[i];
        struct check_instance instance = {
            .address = message_text(object->address),
            .status = str_of(check_statuses[object->status]),
            .problems = message_texts(arena, object->messages, object->n_messages),
        };

        LIST_PUSH(arena, &check.instances, instance);
    }
    return check;
}

static struct output_change_list guarded_outputs(const struct saved_plan *plan)
{
    struct output_change_list outputs = {0};

    for (size_t i = 0; i < plan->outputs.count; i++) {
        struct output_change output = plan->outputs.items[i];
        enum secrecy secrecy = secrecy_of_name(output.name);

        output.before = secrets_guard_as(plan->input->secrets, output.before, secrecy);
        output.after = secrets_guard_as(plan->input->secrets, output.after, secrecy);
        LIST_PUSH(plan->input->arena, &outputs, output);
    }
    return outputs;
}

const struct value *facts_plan(struct saved_plan *plan)
{
    struct arena *arena = plan->input->arena;
    const Wire__Plan *wire = plan->envelope.wire;
    struct plan_facts facts = {
        .version = message_text(wire->tool_version),
        .timestamp = message_text(wire->timestamp),
        .supplied = supplied_names(plan),
        .output_changes = guarded_outputs(plan),
    };

    facts_set_options(plan, &facts);
    for (size_t i = 0; i < wire->n_checks; i++)
        LIST_PUSH(arena, &facts.checks, read_check(arena, wire->checks[i]));
    return plan_facts_value(plan->input, &facts);
}

const struct value *facts_outputs(struct saved_plan *plan)
{
    struct arena *arena = plan->input->arena;
    struct output_change_list outputs = guarded_outputs(plan);

    plan_add_untouched_outputs(arena, raw_state_outputs(plan->state), &outputs);
    return plan_outputs_value(arena, &outputs);
}

const struct value *facts_backend(const struct saved_plan *plan)
{
    struct arena *arena = plan->input->arena;
    struct member members[] = {
        {STR("settings"), trust_nothing(arena, plan->backend_settings)},
        {STR("type"), value_string(arena, message_text(envelope_backend(&plan->envelope)->type))},
    };

    return record_of(arena, members, COUNT_OF(members), record_span(written_backend(plan->input)));
}

static bool read_member(void *archive, struct str name, struct str *bytes)
{
    *bytes = archive_member(archive, name);
    return true;
}

static struct source *explained(struct saved_plan *plan, struct source *source)
{
    if (!source)
        refuse_unfamiliar(plan->input, "the source in it does not load");
    return source;
}

/* A plan's variables cost only its root module. */
static struct source *root_source(struct saved_plan *plan)
{
    struct archive *archive = &plan->envelope.archive;
    struct bundle bundle = {archive->names, read_member, archive};

    if (!plan->root_source_loaded) {
        plan->root_source_loaded = true;
        plan->root_source = explained(plan, source_of_bundle(plan->input, &bundle));
    }
    return plan->root_source;
}

struct source *facts_source(struct saved_plan *plan)
{
    struct source *root = root_source(plan);

    return root ? explained(plan, source_complete(root)) : NULL;
}

const struct value *facts_variables(struct saved_plan *plan)
{
    struct source *source = root_source(plan);

    return source ? source_convert_variables(source, plan->variables) : &value_unknown;
}
