/* The built-in packs, as they switch themselves on, against the labels of corpus/scenarios. */
#include <sys/stat.h>

#include "core/disk.h"
#include "tests/support/harness.h"

struct scenario {
    const char *name;
    const char *folder; /* of the copy */
    struct str_list rules;
};

static struct scenario scenario_of(const char *group, struct str line)
{
    const char *name = str_copy(test_arena(), str_take(&line, '\t')).ptr;
    struct scenario scenario = {name, scratch_path(format("%s/%s", group, name))};

    str_take(&line, '\t');
    while (line.len && !str_is(line, "none"))
        LIST_PUSH(test_arena(), &scenario.rules, str_take(&line, ','));
    return scenario;
}

/* The copy lies outside the repository, whose fixtures the workspace rules would pass over. */
static void for_each_scenario(const char *group, void (*try)(struct scenario scenario))
{
    struct str index = read_whole(project_path(format("corpus/%s/index.tsv", group)));
    struct ending copying = invoke((struct invocation){
        .program = "/bin/cp",
        .arguments = WORDS("-R", project_path(format("corpus/%s", group)), scratch_path(""))});

    assert_status(copying, 0);
    str_take(&index, '\n');
    cr_assert(index.len);
    while (index.len)
        try(scenario_of(group, str_take(&index, '\n')));
}

static bool has_file(struct scenario scenario, const char *name)
{
    return disk_kind(test_arena(), str_of(format("%s/%s", scenario.folder, name))) == DISK_FILE;
}

static struct ending check(struct scenario scenario, const char *input)
{
    const char *config = has_file(scenario, "tfverdict.yaml") ? "--config" : NULL;

    return invoke((struct invocation){
        .folder = scenario.folder,
        .environment = WORDS("TF_CLI_CONFIG_FILE=absent.tfrc"),
        .arguments = WORDS("check", input, "--format", "json", config, "tfverdict.yaml")});
}

static const char *text_of(const json_t *finding, const char *name)
{
    return json_string_value(json_object_get(finding, name));
}

static const char *joined(struct str_list rules)
{
    const char *text = "";

    str_list_sort_unique(&rules);
    for (size_t i = 0; i < rules.count; i++)
        text = format("%s %.*s", text, STR_ARG(rules.items[i]));
    return text;
}

static void expect_its_rules(struct scenario scenario)
{
    bool has_plan = has_file(scenario, "tfplan");

    /* Terraform's own mode, whatever the umask made of the copy. */
    cr_assert(!has_plan || chmod(format("%s/tfplan", scenario.folder), 0644) == 0);
    struct ending ending = check(scenario, has_plan ? "tfplan" : ".");
    const json_t *findings = json_object_get(parse_json(ending.out), "findings");
    struct str_list raised = {0};

    cr_expect(scenario.rules.count || ending.status == 0, "%s: exit %d", scenario.name,
              ending.status);
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);

        if (strcmp(text_of(finding, "severity"), "note") != 0)
            LIST_PUSH(
                test_arena(), &raised,
                str_of(format("%s:%s", text_of(finding, "outcome"), text_of(finding, "rule"))));
    }
    for (size_t i = 0; i < scenario.rules.count; i++)
        scenario.rules.items[i] = str_of(format("fail:%.*s", STR_ARG(scenario.rules.items[i])));
    cr_expect(strcmp(joined(raised), joined(scenario.rules)) == 0, "%s raised%s, not%s",
              scenario.name, joined(raised), joined(scenario.rules));
}

Test(scenarios, each_raises_the_rules_of_its_label)
{
    for_each_scenario("scenarios", expect_its_rules);
}

Test(scenarios, so_does_each_under_other_names_and_in_another_shape)
{
    for_each_scenario("rewrites", expect_its_rules);
}

static void expect_no_rule_error(struct scenario scenario)
{
    static const char *const inputs[] = {"tfplan", "plan.json", "."};

    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        if (strcmp(inputs[i], ".") != 0 && !has_file(scenario, inputs[i]))
            continue;
        struct ending ending = check(scenario, inputs[i]);

        cr_assert(ending.status < 2, "%s/%s: %s", scenario.name, inputs[i], ending.err);
        const json_t *summary = json_object_get(parse_json(ending.out), "summary");
        const json_t *errors = json_object_get(summary, "error");
        cr_expect(json_is_integer(errors) && json_integer_value(errors) == 0, "%s/%s:\n%s",
                  scenario.name, inputs[i], findings_of(ending));
    }
}

Test(scenarios, no_form_of_any_gives_a_rule_error)
{
    for_each_scenario("scenarios", expect_no_rule_error);
}
