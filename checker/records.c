#include "checker/records.h"

#include "checker/root_paths.h"
#include "checker/run/host.h"
#include "core/show.h"
#include "inputs/secrets/secrets.h"

static const struct value *plan_record(struct input *input)
{
    static const struct str names[] = {STR_INIT("mode"), STR_INIT("targeted"), STR_INIT("tool"),
                                       STR_INIT("version"), STR_INIT("workspace")};
    struct member members[COUNT_OF(names)];

    if (!(input->offers & OFFERS_PLAN))
        return &value_null;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        members[i] =
            (struct member){names[i], value_member(input_fact(input, FACT_PLAN), names[i])};
    return value_record(input->arena, members, COUNT_OF(members));
}

static const struct value *changes_record(struct input *input)
{
    struct arena *arena = input->arena;
    const struct instance_list *changes =
        input->offers & OFFERS_PLAN ? input_view(input, VIEW_CHANGES) : NULL;
    struct value_list items = {0};

    for (size_t i = 0; changes && i < changes->count; i++) {
        struct str address =
            secrets_scrub_address(input->secrets, arena, changes->items[i]->address);
        const struct member members[] = {
            {STR("action"), value_string(arena, instance_action(changes->items[i]))},
            {STR("address"), value_string(arena, address)},
        };

        LIST_PUSH(arena, &items, value_record(arena, members, COUNT_OF(members)));
    }
    return value_tuple(arena, &items);
}

/* NULL when the pack has no such `let`. */
static const struct expr *record_of(const struct pack *pack)
{
    const struct definition_list *all = &pack->definitions;

    for (size_t i = 0; i < all->count; i++) {
        const struct pack_declaration *each = all->items[i]->declaration;

        if (each->kind == DECLARATION_LET && str_is(each->name.text, RECORD_NAME))
            return each->expr;
    }
    return NULL;
}

/* A pack records nothing where this kind of input cannot answer. */
static const struct value *pack_records(struct policy *policy, struct input *input)
{
    struct rule_list rules = policy_rules_for(policy, input);
    struct run *run = run_new(input);
    struct member_list records = {0};

    for (size_t i = 0; i < rules.count; i++) {
        const struct pack *pack = rules.items[i]->pack;
        const struct expr *record = i && pack == rules.items[i - 1]->pack ? NULL : record_of(pack);

        if (!record)
            continue;
        run_enter(run, pack);
        const struct value *value = evaluate(&run->evaluator, record, NULL);
        if (value)
            LIST_PUSH(input->arena, &records, (struct member){pack->name, value});
        else if (run->evaluator.failure.kind != FAILURE_SKIP)
            run_report_failure(run, input->diags);
    }
    return value_object(input->arena, &records);
}

/* A flag such as `-target` can hold a secret in the key of an address. */
static const struct value *scrubbed_run(struct input *input)
{
    struct arena *arena = input->arena;
    const struct value *run = input->options->run;
    const struct value *flags = run ? value_member(run, STR("flags")) : NULL;
    struct member_list members = {0};
    struct str_list shown = {0};

    if (!flags)
        return run ? run : &value_null;
    for (size_t i = 0; i < value_items(flags).count; i++) {
        const struct value *flag = value_child(flags, i);

        if (flag->kind == VALUE_STRING)
            LIST_PUSH(arena, &shown, secrets_scrub_address(input->secrets, arena, flag->string));
    }
    for (size_t i = 0; i < value_count(run); i++)
        LIST_PUSH(arena, &members, value_members(run).at[i]);
    LIST_PUSH(arena, &members, (struct member){STR("flags"), value_strings(arena, &shown)});
    return value_object(arena, &members);
}

bool records_gather(struct arena *arena, struct policy *policy, struct input *input,
                    struct input_result *result)
{
    const struct member facts[] = {
        {STR("plan"), plan_record(input)},
        {STR("changes"), changes_record(input)},
        {STR("records"), pack_records(policy, input)},
        {STR("run"), scrubbed_run(input)},
    };

    for (size_t i = 0; i < COUNT_OF(facts); i++) {
        struct buffer json = {.arena = arena};

        show_json(&json, facts[i].value, SHOW_SAFELY);
        LIST_PUSH(arena, &result->records,
                  (struct detail){.name = facts[i].name, .json = buffer_text(&json)});
    }
    root_paths_set(arena, input->source, result);
    return !input->diags->errors;
}
