/* No built-in error rule decides otherwise because a value is unknown.
 *
 * Each input is judged as it is, and then with one value of one instance unknown. What failed may
 * not pass then, and what passed may not fail. */
#include "checker/judge.h"
#include "checker/testing/fixture.h"
#include "inputs/open.h"
#include "tests/support/harness.h"
#include "tests/support/packs.h"
#include "tests/support/plans.h"
#include "tests/support/random.h"

enum { TRIES_FOR_A_TEST = 4, TRIES_FOR_A_PLAN = 6 };

/* An input, and the rules to run on it. */
struct subject {
    const char *name;
    const struct pack_declaration *test; /* or else the name is a path */
    struct rule_list rules;
};

/* A value in an instance: the positions that lead to it from the instance's values. */
struct target {
    struct str address;
    struct LIST(size_t) positions;
    struct str text;
};

struct target_list LIST(struct target);

struct outcome_of_run {
    const struct input_result *result; /* NULL if the input cannot be judged */
    struct target_list targets;        /* the known values that the rules may have read */
};

static void add_targets(struct target_list *targets, const struct value *value, struct target way)
{
    struct arena *arena = test_arena();

    for (size_t i = 0; i < value_count(value); i++) {
        const struct value *child = value_child(value, i);
        struct target target = {way.address};

        for (size_t j = 0; j <= way.positions.count; j++)
            LIST_PUSH(arena, &target.positions,
                      j < way.positions.count ? way.positions.items[j] : i);
        target.text = value_is_mapping(value) ? str_format(arena, "%s.%.*s", way.text.ptr,
                                                           STR_ARG(value_members(value).at[i].name))
                                              : str_format(arena, "%s[%zu]", way.text.ptr, i);
        if (child->kind > VALUE_NULL)
            LIST_PUSH(arena, targets, target);
        add_targets(targets, child, target);
    }
}

/* The unknown is one that the argument was set to, and that could be anything. */
static const struct value *with_unknown(struct arena *arena, const struct value *value,
                                        const struct target *target, size_t depth)
{
    if (depth == target->positions.count) {
        struct value *unknown = value_copy(arena, &value_unknown);

        unknown->traits = TRAIT_GIVEN;
        unknown->marks = value->marks;
        return unknown;
    }
    const struct value **children = NEW_ARRAY(arena, const struct value *, value_count(value));
    for (size_t i = 0; i < value_count(value); i++)
        children[i] = i == target->positions.items[depth]
                          ? with_unknown(arena, value_child(value, i), target, depth + 1)
                          : value_child(value, i);
    return value_with_children(arena, value, value->kind, value->type, children);
}

/* Only what apply has yet to make can be unknown. */
static struct instance_list pending_instances(struct input *input)
{
    static const enum view views[] = {VIEW_RESOURCES, VIEW_DATA, VIEW_CHANGES};
    struct instance_list pending = {0};

    for (size_t i = 0; i < COUNT_OF(views) && input->kind != INPUT_STATE; i++) {
        const struct instance_list *all = input_view(input, views[i]);

        for (size_t j = 0; j < all->count; j++)
            if (input->kind == INPUT_SOURCE ||
                (all->items[j]->steps != STEPS_NO_OP && instance_remains(all->items[j])))
                LIST_PUSH(input->arena, &pending, all->items[j]);
    }
    return pending;
}

static struct outcome_of_run run_on(const struct subject *subject, const struct target *target)
{
    struct arena *arena = arena_sibling(test_arena());
    struct diags diags = {.arena = arena};
    struct input *input =
        subject->test
            ? fixture_open(&(struct made_files){.arena = arena}, subject->test, &diags)
            : input_open(arena, str_of(subject->name), &(struct input_options){0}, &diags);
    cr_assert(input, "%s: %s", subject->name, rendered(&diags));
    struct instance_list pending = pending_instances(input);
    struct rule_run rule_run = {run_new(input), test_arena(),
                                NEW(test_arena(), struct input_result)};
    struct outcome_of_run outcome = {0};
    struct table seen = {.arena = arena};

    for (size_t i = 0; target && i < pending.count; i++) {
        struct instance *instance = pending.items[i];

        if (str_equal(instance->address, target->address))
            instance->parts[PART_AFTER] =
                with_unknown(arena, instance_part(instance, PART_AFTER), target, 0);
    }
    outcome.result = judge_rules(&rule_run, &subject->rules) ? rule_run.result : NULL;
    for (size_t i = 0; !target && i < pending.count; i++) {
        struct instance *instance = pending.items[i];
        struct str address = str_copy(test_arena(), instance->address);

        if (instance->parts[PART_AFTER] && table_add(&seen, address))
            add_targets(&outcome.targets, instance->parts[PART_AFTER],
                        (struct target){address, .text = address});
    }
    arena_free(arena);
    return outcome;
}

/* The findings of one rule that block a plan. */
struct verdict {
    bool fails;      /* at the address */
    bool is_stopped; /* there, in any way */
    size_t undecided;
};

static struct verdict verdict_on(const struct input_result *result, const struct finding *about)
{
    struct verdict verdict = {0};

    for (size_t i = 0; i < result->findings.count; i++) {
        const struct finding *finding = &result->findings.items[i];
        bool is_there = str_equal(finding->address, about->address);

        if (finding->rule != about->rule || finding->severity != SEVERITY_ERROR)
            continue;
        verdict.fails |= is_there && finding->outcome == OUTCOME_FAIL;
        verdict.is_stopped |= is_there;
        verdict.undecided += finding->outcome != OUTCOME_FAIL;
    }
    return verdict;
}

/* Doubt may be reported of another instance, as when it is unknown what a policy is attached to. */
static void compare(const struct subject *subject, const struct target *target,
                    const struct input_result *known, const struct input_result *unknown)
{
    for (size_t i = 0; i < known->findings.count + unknown->findings.count; i++) {
        const struct finding *finding = i < known->findings.count
                                            ? &known->findings.items[i]
                                            : &unknown->findings.items[i - known->findings.count];
        struct verdict before = verdict_on(known, finding);
        struct verdict after = verdict_on(unknown, finding);
        bool slips = before.fails && !after.is_stopped && after.undecided <= before.undecided;

        if (slips || (after.fails && !before.is_stopped))
            cr_expect_fail("%.*s %s %.*s once %s is unknown, in %s", STR_ARG(finding->rule->id),
                           slips ? "passes" : "fails", STR_ARG(finding->address), target->text.ptr,
                           subject->name);
    }
}

/* Adds the ids of the rules that the input fails. Counts the unknowns that left a rule undecided.
 */
static size_t try_subject(const struct subject *subject, size_t tries, struct table *failed)
{
    struct outcome_of_run known = run_on(subject, NULL);
    struct target_list *left = &known.targets;
    size_t felt = 0;

    for (size_t i = 0; known.result && i < known.result->findings.count; i++)
        table_add(failed, known.result->findings.items[i].rule->id);
    for (size_t i = 0; known.result && left->count && i < scaled(tries); i++) {
        struct target *chosen = &left->items[random_below(left->count)];
        const struct input_result *result = run_on(subject, chosen).result;

        cr_assert(result, "%s, in %s", chosen->text.ptr, subject->name);
        compare(subject, chosen, known.result, result);
        felt += result->summary.unknown > known.result->summary.unknown ||
                result->findings.count != known.result->findings.count;
        *chosen = left->items[--left->count];
    }
    return felt;
}

static bool may_be_error(const struct rule *rule)
{
    return rule->severity == SEVERITY_ERROR || rule->severity_expr;
}

Test(unknowns, no_error_rule_decides_otherwise_on_the_inputs_of_its_tests)
{
    struct pack_list packs = packs_with_tests();
    struct table failed = {.arena = test_arena()};
    size_t felt = 0;

    for (size_t i = 0; i < packs.count; i++) {
        struct pack *pack = packs.items[i];

        for (size_t j = 0; j < pack->tests.count; j++) {
            const struct pack_declaration *test = pack->tests.items[j];
            struct subject subject = {format("\"%.*s\"", STR_ARG(test->title.text)), test};

            for (size_t k = 0; k < pack->rules.count; k++)
                if (may_be_error(pack->rules.items[k]) &&
                    test_expects_of(test, pack->rules.items[k]))
                    LIST_PUSH(test_arena(), &subject.rules, pack->rules.items[k]);
            test_set_params(&packs, pack, test);
            felt += subject.rules.count ? try_subject(&subject, TRIES_FOR_A_TEST, &failed) : 0;
        }
        for (size_t j = 0; j < pack->rules.count; j++)
            cr_expect(!may_be_error(pack->rules.items[j]) ||
                          table_get(&failed, pack->rules.items[j]->info.id),
                      "no input exercises %.*s", STR_ARG(pack->rules.items[j]->info.id));
    }
    cr_assert(felt > 200, "only %zu unknowns were felt by a rule", felt);
}

Test(unknowns, no_error_rule_decides_otherwise_on_real_plans)
{
    static const char *const patterns[] = {"corpus/aws/*/tfplan", "corpus/aws/*/plan.json",
                                           "corpus/plans/aws-*/plan.json",
                                           "corpus/scenarios/*/plan.json"};
    struct pack_list packs = packs_with_tests();
    struct table failed = {.arena = test_arena()};
    struct subject subject = {0};
    size_t felt = 0;

    for (size_t i = 0; i < packs.count; i++)
        for (size_t j = 0; j < packs.items[i]->rules.count; j++)
            if (may_be_error(packs.items[i]->rules.items[j]))
                LIST_PUSH(test_arena(), &subject.rules, packs.items[i]->rules.items[j]);
    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        struct str_list paths = paths_matching(patterns[i]);

        for (size_t j = 0; j < paths.count; j++) {
            subject.name = paths.items[j].ptr;
            felt += try_subject(&subject, TRIES_FOR_A_PLAN, &failed);
        }
    }
    cr_assert(felt > 10, "only %zu unknowns were felt by a rule", felt);
}
