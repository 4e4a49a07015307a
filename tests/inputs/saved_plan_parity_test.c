/* Terraform's own `show -json` is the oracle for every saved plan of the corpus. */
#include "core/disk.h"
#include "core/path.h"
#include "core/show.h"
#include "inputs/sniff.h"
#include "tests/support/harness.h"
#include "tests/support/plans.h"

/* Where the two may differ: a glob for the folder and the path within the input. */
static const struct exception {
    const char *where;
    const char *reason;
} exceptions[] = {
    {"*.threshold", "without a schema, the number 0.1 cannot be told from the string"},
    {"* plan.defaults", "a saved plan keeps them in its source"},
};

struct pair {
    const struct value *saved;
    const struct value *json;
    const char *where;
    bool json_may_not_know;
};

static bool is_excepted(const char *where)
{
    for (size_t i = 0; i < COUNT_OF(exceptions); i++)
        if (str_glob(str_of(exceptions[i].where), str_of(where)))
            return true;
    return false;
}

static const char *revealed(const struct value *value)
{
    struct buffer out = {.arena = test_arena()};

    show_json(&out, value, SHOW_SECRETS);
    return buffer_text(&out).ptr;
}

static void differ(struct pair pair, const char *how)
{
    if (!is_excepted(pair.where))
        cr_expect_fail("%s: %s\nsaved: %.300s\njson:  %.300s", pair.where, how,
                       revealed(pair.saved), revealed(pair.json));
}

static bool is_at_same_place(const struct value *saved, const struct value *json)
{
    return !json->place || (saved->place && place_equal(saved->place, json->place));
}

static void compare(struct pair pair);

static void compare_children(struct pair pair)
{
    struct arena *arena = test_arena();

    for (size_t i = 0; i < value_count(pair.json); i++) {
        struct pair child = pair;

        child.saved = value_inherit(arena, value_child(pair.saved, i), pair.saved);
        child.json = value_inherit(arena, value_child(pair.json, i), pair.json);
        if (value_is_mapping(pair.json)) {
            struct str name = value_members(pair.json).at[i].name;

            child.where = format("%s.%.*s", pair.where, STR_ARG(name));
            child.json_may_not_know |= str_is(name, "provider_config");
            if (!str_equal(name, value_members(pair.saved).at[i].name))
                differ(pair, "the names differ");
        } else {
            child.where = format("%s[%zu]", pair.where, i);
        }
        compare(child);
    }
}

static void compare(struct pair pair)
{
    const struct value *saved = pair.saved;
    const struct value *json = pair.json;

    if (json->kind == VALUE_UNKNOWN && pair.json_may_not_know)
        return;
    if (saved->kind != json->kind || value_count(saved) != value_count(json))
        differ(pair, "the shapes differ");
    else if (!is_at_same_place(saved, json))
        differ(pair, "the places differ");
    else if (value_is_collection(saved))
        compare_children(pair);
    else if (strcmp(revealed(saved), revealed(json)) != 0)
        differ(pair, "the values differ");
    else if (saved->kind != VALUE_STRING || !saved->string.len)
        return;
    else if (json->marks & MARK_SENSITIVE && !saved->marks)
        differ(pair, "a secret is shown");
    else if (saved->marks & MARK_SENSITIVE && !(json->marks & MARK_SENSITIVE))
        differ(pair, "a mark is made up");
}

static void compare_view(struct input *saved, struct input *json, enum view view)
{
    static const char *const names[] = {"resources", "data", "changes", "prior", "drift"};
    const struct instance_list *ours = input_view(saved, view);
    const struct instance_list *theirs = input_view(json, view);
    const struct value *(*object)(struct instance *) =
        view == VIEW_CHANGES || view == VIEW_DRIFT ? instance_as_change : instance_as_resource;

    cr_expect(ours->count == theirs->count, "%s: %zu %s, and %zu in the JSON", saved->path.ptr,
              ours->count, names[view], theirs->count);
    for (size_t i = 0; i < ours->count && i < theirs->count; i++)
        compare((struct pair){
            object(ours->items[i]), object(theirs->items[i]),
            format("%s %s %.*s", saved->path.ptr, names[view], STR_ARG(theirs->items[i]->address)),
            false});
}

static void compare_plans(struct input *saved, struct input *json)
{
    struct members facts = value_members(input_fact(json, FACT_PLAN));

    for (enum view view = 0; view < VIEW_COUNT; view++)
        compare_view(saved, json, view);
    compare((struct pair){input_fact(saved, FACT_OUTPUTS), input_fact(json, FACT_OUTPUTS),
                          format("%s outputs", saved->path.ptr), false});
    for (size_t i = 0; i < facts.count; i++)
        if (!str_is(facts.at[i].name, "sha256"))
            compare((struct pair){
                value_member(input_fact(saved, FACT_PLAN), facts.at[i].name), facts.at[i].value,
                format("%s plan.%.*s", saved->path.ptr, STR_ARG(facts.at[i].name)), true});
    cr_expect(!saved->diags->errors, "%s", rendered(saved->diags));
}

Test(saved_plan_parity, rules_see_what_the_json_shows)
{
    struct str_list paths = paths_matching("corpus/*/*/tfplan");
    size_t compared = 0;

    for (size_t i = 0; i < paths.count; i++) {
        const char *json = format("%s/plan.json", path_folder(test_arena(), paths.items[i]).ptr);

        if (!sniff_is_zip(read_whole(paths.items[i].ptr)) ||
            disk_kind(test_arena(), str_of(json)) != DISK_FILE)
            continue;
        compare_plans(opened(paths.items[i].ptr), opened(json));
        compared++;
    }
    cr_assert(compared >= 110, "only %zu pairs", compared);
}

/* The addresses that follow `flag` in a command, whose words hold no spaces. */
static const char *addresses_after(struct str command, struct str flag)
{
    struct str_list addresses = {0};

    while (command.len) {
        struct str word = str_take(&command, ' ');

        if (!str_starts_with(word, flag))
            continue;
        word = str_slice(word, flag.len, word.len);
        LIST_PUSH(test_arena(), &addresses,
                  word.ptr[0] == '\'' ? str_slice(word, 1, word.len - 1) : word);
    }
    str_list_sort_unique(&addresses);
    return revealed(value_strings(test_arena(), &addresses));
}

static bool expect_options(const char *path, struct str command)
{
    const struct value *plan = input_fact(opened(path), FACT_PLAN);
    const char *targets = addresses_after(command, STR("-target="));
    const char *excludes = addresses_after(command, STR("-exclude="));
    bool is_narrowed = strlen(targets) + strlen(excludes) > 2 * strlen("[]");
    bool is_tofu = str_contains(command, STR("tofu plan"));

    assert_text(revealed(value_member(plan, STR("targets"))), targets);
    assert_text(revealed(value_member(plan, STR("excludes"))), excludes);
    cr_expect(value_member(plan, STR("targeted"))->boolean == is_narrowed, "%s", path);
    cr_expect(str_is(value_member_text(plan, STR("tool")), is_tofu ? "opentofu" : "terraform"),
              "%s", path);
    return is_narrowed;
}

static size_t expect_options_of_index(const char *folder, int command_column)
{
    struct str lines = read_whole(format("%s/index.tsv", folder));
    size_t narrowed = 0;

    for (str_take(&lines, '\n'); lines.len;) {
        struct str line = str_take(&lines, '\n');
        struct str cell = str_take(&line, '\t');
        const char *path = format("%s/%.*s/tfplan", folder, STR_ARG(cell));

        for (int column = 0; column < command_column; column++)
            cell = str_take(&line, '\t');
        if (disk_kind(test_arena(), str_of(path)) == DISK_FILE && sniff_is_zip(read_whole(path)))
            narrowed += expect_options(path, cell);
    }
    return narrowed;
}

Test(saved_plan_parity, the_tool_targets_and_excludes_are_those_of_the_command)
{
    cr_assert(expect_options_of_index("corpus/plans", 2) >= 5);
    cr_assert(expect_options_of_index("corpus/scenarios", 1) >= 4);
    for (const char *const *age = WORDS("tf1.3", "tf1.8", "tofu1.9"); *age; age++)
        expect_options(
            format("corpus/saved/aged-%s/tfplan", *age),
            str_of(format("%s plan -target=random_pet.replaced -target=random_integer.counted",
                          strstr(*age, "tofu") ? "tofu" : "terraform")));
    expect_options("corpus/saved/narrowed/tfplan",
                   STR("terraform plan -target=module.site[\"a.b\"] -target=terraform_data.deep "
                       "-target=terraform_data.counted[1] -target=terraform_data.adopted"));
    expect_options("corpus/saved/narrowed-tofu/tfplan",
                   STR("tofu plan -exclude=module.site[\"a.b\"] "
                       "-exclude=terraform_data.counted[1]"));
}
