#include "tests/support/sandbox.h"

static const char rules[] = "pack own\n"
                            "param names = []\n"
                            "param any\n"
                            "rule named \"Listed names are refused\" {\n"
                            "  for r in resources()\n"
                            "  forbid contains(param.names, r.name)\n"
                            "}\n"
                            "rule shown \"Shows a parameter\" {\n"
                            "  needs param.any != null\n"
                            "  forbid true\n"
                            "  message jsonencode(param.any)\n"
                            "}\n";

static void set_up(void)
{
    scratch_write("policy/own.rules", rules);
    sandbox_copy("plan.json", "corpus/plans/normal/plan.json");
}

static void configure(const char *text)
{
    scratch_write(".tfverdict.yaml", format("policies: [policy/]\n%s", text));
}

TestSuite(config, .init = set_up);

Test(config, each_mistake_has_its_place_and_a_suggestion)
{
    static const char *const cases[][2] = {
        {"pakcs: [xc]", ":2:1: error: there is no key \"pakcs\"\n    2 | pakcs: [xc]\n"
                        "      | ^^^^^ did you mean \"packs\"?"},
        {"zzz: 1", "choose from packs, policies"},
        {"packs: [terrafrom]", "^^^^^^^^^ did you mean \"terraform\"?"},
        {"packs: {a: b}", ":2:8: error: expected a list, not a mapping"},
        {"packs: [[a]]", "expected text, not a list"},
        {"params: {own.nmes: []}", "did you mean \"own.names\"?"},
        {"params: {own: {names: []}}", "name each parameter in full, as in own.NAME"},
        {"params: [a]", "expected a mapping from pack.name to a value, not a list"},
        {"severity: {own.namd: note}", "did you mean \"own.named\"?"},
        {"severity: {own.named: warnign}", "did you mean \"warning\"?"},
        {"strict: always", "true or false"},
        {"fail_on: off", "choose from error, warning, note"},
        {"require: [own.shwn]", "did you mean \"own.shown\"?"},
        {"source_waivers: [own.shwn]", "did you mean \"own.shown\"?"},
        {"waivers: {rule: a}", "expected a list of waivers"},
        {"waivers: [own.named]", "expected a waiver with a rule and a reason"},
        {"waivers: [{rule: own.named}]", ":2:11: error: this waiver needs a reason"},
        {"waivers: [{reason: r}]", "this waiver needs a rule"},
        {"waivers: [{rule: own.named, reason: ' '}]", "this must not be empty"},
        {"waivers: [{rule: own.named, reason: r, address: }]", "expected text, not nothing"},
        {"waivers: [{reason: \xC3\xA9\xC3\xA9, rule: own.namde}]",
         ":2:30: error: there is no rule"},
        {"waivers: [{rule: own.named, reason: r, expiers: 1}]", "did you mean \"expires\"?"},
        {"waivers: [{rule: own.named, reason: r, expires: 2027-02-30}]", "a day that exists"},
        {"waivers: [{rule: own.named, reason: r, changes: abc}]", "64 digits"},
        {"stages: {unused: {pakcs: []}}", "did you mean \"packs\"?"},
        {"stages: {a: {stages: {}}}", "there is no key \"stages\""},
        {"packs: []\npacks: []", ":3:1: error: the key \"packs\" is repeated"},
        {"params: {own.any: {a: 1, a: 2}}", "the key \"a\" is repeated"},
        {"require: [*]", "put globs and addresses in single quotes"},
        {"params:\n\town.any: 1", "indent with spaces"},
        {"packs:\n  - xc\n  bad\n\n", ":4:3: error: invalid YAML: could not find expected"},
        {"---\npacks: []", "more than one document"},
        {"packs: [&a x, &a y]", "duplicate anchor"},
        {"params: &a {own.any: *a}", "inside its own anchor"},
        {"packs: [\xFF]", "saved as UTF-8"},
        {"baseline: none.json", "none.json: error: cannot read"},
        {"params: {own.any: [&a [1,1,1,1,1,1,1,1], &b [*a,*a,*a,*a,*a,*a,*a,*a],\n"
         " &c [*b,*b,*b,*b,*b,*b,*b,*b], &d [*c,*c,*c,*c,*c,*c,*c,*c],\n"
         " &e [*d,*d,*d,*d,*d,*d,*d,*d], [*e,*e,*e,*e,*e,*e,*e,*e]]}",
         "aliases repeat more than the limit"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        configure(cases[i][0]);
        const char *errors = ending_with(2, SANDBOX("check", "plan.json")).err;
        assert_contains(errors, cases[i][1]);
    }
}

Test(config, an_empty_list_of_packs_selects_none)
{
    scratch_write(".tfverdict.yaml", "packs: []\n");
    assert_contains(ending_with(2, SANDBOX("check", "plan.json")).err, "the policy has no rules");
    scratch_write(".tfverdict.yaml", "packs:\n");
    ending_with(0, SANDBOX("check", "plan.json"));
}

Test(config, parameters_keep_what_was_written)
{
    configure("params:\n  own.any:\n"
              "    - [\"01\", 02, 3, 1.10, 1.5, 2027-03-01, true, 'true', ~, !!str 7]\n"
              "    - {a: 1, <<: {a: 2, b: 3}}\n");
    const char *report = ending_with(1, SANDBOX("check", "plan.json")).out;
    assert_contains(report,
                    "[[\"01\",\"02\",3,\"1.10\",1.5,\"2027-03-01\",true,\"true\",null,\"7\"],"
                    "{\"a\":1,\"b\":3}]");
}

Test(config, is_found_above_and_names_paths_from_there)
{
    scratch_write(".tfverdict.yaml",
                  "\xEF\xBB\xBFpolicies: policy\r\nparams:\r\n  own.names: [a]\r\nwaivers:\r\n");
    sandbox_copy("envs/pr od/plan.json", "corpus/plans/normal/plan.json");
    const char *found =
        findings_of(SANDBOX_IN("envs/pr od", "check", "plan.json", "--format=json"));
    assert_text(found, "fail own.named terraform_data.a\n");

    scratch_write("envs/.git", "gitdir: elsewhere\n");
    ending_with(0, SANDBOX_IN("envs/pr od", "check", "plan.json"));
    ending_with(
        1, SANDBOX_IN("envs/pr od", "check", "plan.json", "--config", "../../.tfverdict.yaml"));
}

Test(config, a_misnamed_or_missing_one_is_not_passed_over)
{
    ending_with(2, SANDBOX("check", "plan.json", "--config", "none.yaml"));
    ending_with(2, SANDBOX("check", "plan.json", "--stage", "prod"));
    scratch_write(".tfverdict.yml", "packs: [xc]\n");
    const char *errors = ending_with(2, SANDBOX("check", "plan.json")).err;
    assert_contains(errors, "must be named .tfverdict.yaml");
    scratch_write(".tfverdict.yaml", "# nothing yet\n");
    ending_with(0, SANDBOX("check", "plan.json"));
}

Test(config, a_stage_lies_over_the_rest_and_flags_over_both)
{
    configure("params: {own.names: [a]}\n"
              "stages:\n"
              "  other: {params: {own.names: [b]}}\n"
              "  mild: {severity: {own.named: warning}}\n"
              "  picky: {severity: {own.named: warning}, fail_on: warning}\n"
              "  demanding: {params: {own.names: []}, require: [own.shown]}\n");
    const char *found =
        findings_of(SANDBOX("check", "plan.json", "--format=json", "--stage=other"));
    assert_text(found, "fail own.named terraform_data.b\n");
    found = findings_of(
        SANDBOX("check", "plan.json", "--format=json", "--stage=other", "--param", "own.names=c"));
    assert_text(found, "fail own.named terraform_data.c\n");
    ending_with(0, SANDBOX("check", "plan.json", "--stage=mild"));
    ending_with(1, SANDBOX("check", "plan.json", "--stage=picky"));
    ending_with(0, SANDBOX("check", "plan.json", "--stage=picky", "--fail-on=error"));
    ending_with(1, SANDBOX("check", "plan.json", "--stage=demanding"));
    const char *errors = ending_with(2, SANDBOX("check", "plan.json", "--stage=mold")).err;
    assert_contains(errors, "did you mean \"mild\"?");
}

Test(config, a_pack_on_the_command_line_leaves_out_its_policies)
{
    configure(
        "params: {own.names: [a]}\nseverity: {own.shown: off}\n"
        "waivers: [{rule: own.named, address: x.y, reason: r}]\nsource_waivers: [own.named]\n");
    ending_with(1, SANDBOX("check", "plan.json"));
    ending_with(0, SANDBOX("check", "plan.json", "--pack", "terraform", "--rule", "*.plan_usable"));
}

Test(config, init_writes_one_that_works_and_never_overwrites)
{
    scratch_write("site/main.tf", "resource \"xcsh_namespace\" \"n\" { name = \"n\" }\n");
    scratch_write("udev/70-net.rules", "SUBSYSTEM==\"net\", NAME=\"eth0\"\n");
    ending_with(0, SANDBOX("init"));
    const char *written = sandbox_read(".tfverdict.yaml");
    assert_contains(written, "packs: [terraform, xc]\npolicies: [\"policy\"]\n");
    ending_with(1, SANDBOX("check", "plan.json", "--param", "own.names=a"));

    scratch_write(".tfverdict.yaml", "# mine\n");
    ending_with(2, SANDBOX("init"));
    assert_text(sandbox_read(".tfverdict.yaml"), "# mine\n");
}
