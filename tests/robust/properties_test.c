/* Seeded properties of whole checks, over the benchmark's rules and the built-in packs. */
#include "checker/judge.h"
#include "checker/policy/builtin.h"
#include "core/json/write.h"
#include "inputs/open.h"
#include "reports/report.h"
#include "tests/support/plans.h"
#include "tests/support/random.h"
#include "tests/support/sandbox.h"

enum { SHUFFLES = 3, FILES = 4 };

static void shuffle(struct str_list *list)
{
    for (size_t i = list->count; i > 1; i--) {
        size_t other = random_below(i);
        struct str moved = list->items[other];

        list->items[other] = list->items[i - 1];
        list->items[i - 1] = moved;
    }
}

static struct policy *every_rule(void)
{
    struct settings *settings = NEW(test_arena(), struct settings);
    struct diags *diags = test_diags();

    settings->fail_on = SEVERITY_ERROR;
    LIST_PUSH(test_arena(), &settings->policies, (struct setting){STR("bench/policy.rules")});
    struct str_list packs = builtin_pack_names(test_arena());
    for (size_t i = 0; i < packs.count; i++)
        LIST_PUSH(test_arena(), &settings->packs, (struct setting){packs.items[i]});
    struct policy *policy = policy_load(test_arena(), settings, diags);
    cr_assert(policy, "%s", rendered(diags));
    return policy;
}

/* Gives each real plan that jansson can hold to `try`, and adds up what that counts. */
static size_t for_each_plan(size_t (*try)(struct policy *policy, const json_t *plan,
                                          const char *name))
{
    static const char *const patterns[] = {"corpus/plans/aws-*/plan.json", "corpus/shop/plan.json",
                                           "corpus/scenarios/*/plan.json"};
    struct policy *policy = every_rule();
    struct ending estate = invoke((struct invocation){
        .program = "gzip", .arguments = WORDS("-dc", "bench/estate-3/plan.json.gz")});
    size_t count = try(policy, parse_json(estate.out), "estate-3");

    for (size_t i = 0; i < COUNT_OF(patterns); i++) {
        struct str_list paths = paths_matching(patterns[i]);

        for (size_t j = 0; j < paths.count; j++)
            count +=
                try(policy, parse_json(read_whole(paths.items[j].ptr).ptr), paths.items[j].ptr);
    }
    return count;
}

/* It takes over the document. */
static struct input_result *judged(struct policy *policy, json_t *plan)
{
    struct arena *arena = arena_sibling(test_arena());
    struct buffer text = {.arena = arena};
    struct diags diags = {.arena = arena};

    json_write(&text, plan, JSON_COMPACT);
    struct input *input =
        input_open_bytes(arena, STR("-"), buffer_text(&text), &(struct input_options){0}, &diags);
    struct input_result *result = input ? judge(test_arena(), policy, input, NULL) : NULL;
    cr_assert(result, "%s", rendered(&diags));
    arena_free(arena);
    return result;
}

static json_t *marks_shaped_like(const json_t *value, json_t *given)
{
    json_t *marks = given && json_typeof(given) == json_typeof(value) ? json_incref(given)
                    : json_is_array(value)                            ? json_array()
                                                                      : json_object();

    while (json_array_size(marks) < json_array_size(value))
        json_array_append_new(marks, json_false());
    return marks;
}

/* Ends some strings below `value` in a secret word and the others in a plain one, and gives its new
 * `after_sensitive`. */
static json_t *plant(json_t *value)
{
    const char *key;
    json_t *child;
    size_t index;

    if (json_is_string(value)) {
        bool is_secret = !random_below(4);

        json_string_set(value, format("%s%s", json_string_value(value),
                                      is_secret ? "-CANARY-word" : "-PLAIN-word"));
        return json_boolean(is_secret);
    }
    json_t *marks = marks_shaped_like(value, NULL);
    json_object_foreach(value, key, child) json_object_set_new(marks, key, plant(child));
    json_array_foreach(value, index, child) json_array_set_new(marks, index, plant(child));
    if (json_is_array(value) || json_is_object(value))
        return marks;
    json_decref(marks);
    return json_false();
}

static size_t plant_in_plan(struct policy *policy, const json_t *plan, const char *name)
{
    json_t *copy = json_deep_copy(plan);
    struct results results = {0};
    size_t shown = 0;
    json_t *entry;
    size_t index;

    json_array_foreach(json_object_get(copy, "resource_changes"), index, entry)
    {
        json_t *change = json_object_get(entry, "change");

        json_object_set_new(change, "after_sensitive", plant(json_object_get(change, "after")));
    }
    LIST_PUSH(test_arena(), &results.inputs, judged(policy, copy));
    for (const struct report_format *each = report_formats; each->name; each++) {
        const char *path = scratch_path(each->name);

        cr_assert(report_write(each, &results, (struct report_options){.verbose = true},
                               str_of(path), test_diags()));
        const char *report = read_whole(path).ptr;
        cr_expect(!strcasestr(report, "CANARY"), "%s leaks in %s", name, each->name);
        shown += strstr(report, "PLAIN") != NULL;
    }
    return shown;
}

Test(properties, no_marked_value_reaches_a_report)
{
    cr_assert(for_each_plan(plant_in_plan) > 50, "too few reports showed any value");
}

/* Lists within a resource's values keep their order, which has a meaning. */
static json_t *shuffled(json_t *value, struct str name)
{
    json_t *copy = json_is_array(value) ? json_array() : json_object();
    bool is_bag = str_is(name, "resource_changes") || str_is(name, "resource_drift") ||
                  str_is(name, "child_modules");
    struct str_list keys = {0};

    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        LIST_PUSH(test_arena(), &keys, str_of(json_object_iter_key(at)));
    shuffle(&keys);
    for (size_t i = 0; i < keys.count; i++)
        json_object_set_new(copy, keys.items[i].ptr,
                            shuffled(json_object_get(value, keys.items[i].ptr), keys.items[i]));
    for (size_t i = 0; i < json_array_size(value); i++) {
        json_t *item = json_array_get(value, i);
        bool moves = is_bag || (str_is(name, "resources") && json_object_get(item, "address"));

        json_array_insert_new(copy, moves ? random_below(i + 1) : i, shuffled(item, STR("")));
    }
    if (json_is_array(value) || json_is_object(value))
        return copy;
    json_decref(copy);
    return json_incref(value);
}

static const char *told(const struct input_result *result)
{
    struct buffer out = {.arena = test_arena()};

    buffer_format(&out, "%zu passed\n", result->summary.pass);
    for (size_t i = 0; i < result->findings.count; i++) {
        const struct finding *finding = &result->findings.items[i];

        buffer_format(&out, "%.*s %d %.*s: %.*s\n", STR_ARG(finding->rule->id), finding->outcome,
                      STR_ARG(finding->address), STR_ARG(finding->message));
    }
    return buffer_text(&out).ptr;
}

static size_t shuffle_plan(struct policy *policy, const json_t *plan, const char *name)
{
    json_t *copy = json_deep_copy(plan);
    const struct input_result *before = judged(policy, json_incref(copy));

    for (size_t turn = 0; turn < SHUFFLES; turn++) {
        const char *after = told(judged(policy, shuffled(copy, STR(""))));

        cr_expect(!strcmp(after, told(before)), "%s:\n%s\nbecame\n%s", name, told(before), after);
    }
    json_decref(copy);
    return before->findings.count;
}

Test(properties, the_order_of_keys_and_resources_changes_nothing)
{
    cr_assert(for_each_plan(shuffle_plan) > 0);
}

/* Deals the top-level blocks of a text out to some files, each of which starts with `heading`. */
static void deal(struct str text, const char *stem, const char *ending, const char *heading)
{
    struct str_list blocks = {0};
    const char *files[FILES];

    for (size_t end; (end = str_find(text, STR("\n}\n"))) != STR_NOT_FOUND;) {
        LIST_PUSH(test_arena(), &blocks, str_slice(text, 0, end + 3));
        text = str_slice(text, end + 3, text.len);
    }
    LIST_PUSH(test_arena(), &blocks, text);
    shuffle(&blocks);
    for (size_t i = 0; i < FILES; i++)
        files[i] = heading;
    for (size_t i = 0; i < blocks.count; i++) {
        size_t file = random_below(FILES);

        files[file] = format("%s%.*s", files[file], STR_ARG(blocks.items[i]));
    }
    for (size_t i = 0; i < FILES; i++)
        scratch_write(format("%s%zu%s", stem, i, ending), files[i]);
}

Test(properties, the_order_of_rules_blocks_and_files_changes_nothing)
{
    struct str plan = read_whole("bench/estate-3/tfplan");
    struct str rules = read_whole("bench/policy.rules");
    const char *first = NULL;

    rules = str_slice(rules, str_find(rules, STR("\nparam ")), rules.len);
    scratch_write_bytes("main.tf", zip_member(plan, "tfconfig/m-/main.tf"));
    for (size_t turn = 0; turn <= SHUFFLES; turn++) {
        deal(rules, "policy/", ".rules", "pack bench\n");
        deal(zip_member(plan, "tfconfig/m-svc-0000/main.tf"), "service/", ".tf", "");
        const char *found = findings_of(ending_with(
            1, SANDBOX("check", ".", "-p", "policy", "--pack", "aws", "--format=json")));

        first = first ? first : found;
        assert_text(found, first);
    }
    assert_contains(first, "fail bench.");
}
