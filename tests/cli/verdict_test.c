#include <time.h>
#include <unistd.h>

#include "core/disk.h"
#include "tests/support/plans.h"
#include "tests/support/sandbox.h"

static const char rules[] = "pack own\n"
                            "param refused = \"none\"\n"
                            "rule named \"One name is refused\" {\n"
                            "  for r in resources()\n"
                            "  forbid r.name == param.refused\n"
                            "}\n"
                            "rule noted \"Each change is noted\" {\n"
                            "  severity note\n"
                            "  for r in resources()\n"
                            "  forbid r.name == \"c\"\n"
                            "  message \"noted ${r.values[\"input\"]}\"\n"
                            "}\n";

#define SIGNED "--verdict", "verdict.json", "--sign", "ci.key"
#define VERIFY "verify", "verdict.json", "plan.json"
#define FAILING "--param", "own.refused=a"

static void set_up(void)
{
    scratch_write("own.rules", rules);
    scratch_write(".tfverdict.yaml", "policies: [own.rules]\nstages: {other: {}}\n");
    sandbox_copy("plan.json", "corpus/plans/normal/plan.json");
    ending_with(0, SANDBOX("keygen", "ci"));
}

static void assert_refused(struct ending ending, const char *link)
{
    assert_status(ending, 1);
    assert_contains(ending.out, format("REFUSED plan.json: %s: ", link));
}

TestSuite(verdict, .init = set_up);

Test(verdict, keygen_keeps_the_key_private_and_never_overwrites)
{
    const char *key = sandbox_read("ci.key");

    cr_assert_eq(sandbox_mode("ci.key"), 0600);
    ending_with(2, SANDBOX("keygen", "ci"));
    assert_text(sandbox_read("ci.key"), key);
    scratch_write("half.pub", "mine");
    ending_with(2, SANDBOX("keygen", "half"));
    cr_assert_eq(sandbox_mode("half.key"), -1);
    assert_text(sandbox_read("half.pub"), "mine");
    ending_with(2, SANDBOX("keygen", "other", "--type", "rsa"));
}

Test(verdict, both_key_types_sign_from_a_file_or_a_variable)
{
    ending_with(0, SANDBOX("check", "plan.json", SIGNED));
    cr_assert_eq(sandbox_mode("verdict.json"), 0600);
    ending_with(
        0, SANDBOX_WITH(format("PUBLIC=%s", sandbox_read("ci.pub")), VERIFY, "--key=env://PUBLIC"));
    ending_with(0, SANDBOX("keygen", "curve", "--type", "p256"));
    assert_refused(SANDBOX(VERIFY, "--key", "curve.pub"), "signature");
    ending_with(0,
                SANDBOX_WITH(format("SECRET=%s", sandbox_read("curve.key")), "check", "plan.json",
                             "--verdict", "verdict.json", "--sign", "env://SECRET"));
    ending_with(0, SANDBOX(VERIFY, "--key", "curve.pub", "--max-age", "1h30m"));
    ending_with(0, SANDBOX(VERIFY));
}

Test(verdict, a_wrong_key_is_named_and_never_shown)
{
    const char *const cases[][2] = {
        {"ci.pub", "this is a public key"},          {"own.rules", "not a private key"},
        {"locked.key", "the key is encrypted"},      {"env://NOT_SET", "empty or not set"},
        {sandbox_read("ci.key"), "not as its text"},
    };

    scratch_write("locked.key", "-----BEGIN ENCRYPTED SIGSTORE PRIVATE KEY-----\n");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *errors =
            ending_with(2, SANDBOX("check", "plan.json", "--verdict=v.json", "--sign", cases[i][0]))
                .err;

        assert_contains(errors, cases[i][1]);
        assert_lacks(errors, "BEGIN");
    }
    ending_with(2, SANDBOX("check", "plan.json", "--sign", "ci.key"));
    ending_with(0, SANDBOX("check", "plan.json", SIGNED));
    ending_with(2, SANDBOX(VERIFY, "--key", "ci.key"));
}

Test(verdict, a_refusal_names_the_link_that_broke)
{
    ending_with(0, SANDBOX("check", "plan.json", "--verdict", "verdict.json"));
    assert_refused(SANDBOX(VERIFY, "--key=ci.pub"), "signature");
    ending_with(1, SANDBOX("check", "plan.json", SIGNED, FAILING));
    assert_refused(SANDBOX(VERIFY, "--key=ci.pub", FAILING), "result");
    ending_with(0, SANDBOX("check", "plan.json", SIGNED, "--rule", "own.noted"));
    assert_refused(SANDBOX(VERIFY, "--key=ci.pub"), "policy");
    ending_with(0, SANDBOX("check", "plan.json", SIGNED));
    assert_refused(SANDBOX(VERIFY, "--key=ci.pub", "--stage=other"), "policy");
    sandbox_edit("own.rules", "One", "one");
    assert_refused(SANDBOX(VERIFY, "--key=ci.pub"), "policy");
    assert_refused(SANDBOX(VERIFY), "policy");
    sandbox_edit("plan.json", "a2", "a3");
    assert_refused(SANDBOX(VERIFY, "--key=ci.pub"), "plan");
    assert_refused(SANDBOX(VERIFY), "plan");
}

Test(verdict, a_pinned_digest_stands_for_the_policy)
{
    json_t *report = parse_json(SANDBOX("check", "plan.json", SIGNED, "--format=json").out);
    const char *pin =
        format("--policy-sha256=%s",
               json_string_value(json_object_get(json_object_get(report, "policy"), "sha256")));

    assert_refused(SANDBOX(VERIFY, "--key=ci.pub", format("--policy-sha256=%064d", 0)), "policy");
    assert_refused(SANDBOX(VERIFY, "--key=ci.pub", pin, "--stage=other"), "policy");
    sandbox_edit("own.rules", "One", "one");
    ending_with(0, SANDBOX(VERIFY, "--key=ci.pub", pin));
    assert_refused(SANDBOX(VERIFY, pin), "policy");
    ending_with(2, SANDBOX(VERIFY, "--policy-sha256=abc"));
}

Test(verdict, the_stated_time_never_makes_it_younger)
{
    const char *soon = format("SOURCE_DATE_EPOCH=%lld", (long long)time(NULL) + 200);

    ending_with(0, SANDBOX_WITH("SOURCE_DATE_EPOCH=1000", "check", "plan.json", SIGNED));
    ending_with(0, SANDBOX(VERIFY, "--key=ci.pub"));
    assert_refused(SANDBOX_WITH("SOURCE_DATE_EPOCH=1000", VERIFY, "--key=ci.pub", "--max-age=7d"),
                   "age");
    ending_with(0, SANDBOX_WITH(soon, "check", "plan.json", SIGNED));
    assert_refused(SANDBOX(VERIFY, "--key=ci.pub", "--max-age=7d"), "age");
    ending_with(2, SANDBOX(VERIFY, "--max-age=7d"));
    ending_with(2, SANDBOX(VERIFY, "--key=ci.pub", "--max-age=7"));
    ending_with(2, SANDBOX_WITH("SOURCE_DATE_EPOCH=soon", "check", "plan.json", SIGNED));
}

Test(verdict, a_waiver_that_it_relies_on_must_not_have_expired)
{
    scratch_write(".tfverdict.yaml", "policies: [own.rules]\nwaivers: [{rule: own.named, "
                                     "reason: r, expires: 2100-01-01}]\n");
    ending_with(0, SANDBOX("check", "plan.json", SIGNED, FAILING));
    ending_with(0, SANDBOX(VERIFY, "--key=ci.pub", FAILING));
    assert_refused(SANDBOX_WITH("SOURCE_DATE_EPOCH=4102531200", VERIFY, "--key=ci.pub", FAILING),
                   "waiver");
    ending_with(0, SANDBOX("check", "plan.json", SIGNED));
    ending_with(0, SANDBOX_WITH("SOURCE_DATE_EPOCH=4102531200", VERIFY));
}

Test(verdict, without_a_key_no_edit_of_the_result_is_accepted)
{
    static const char *const edits[][2] = {
        {"\"result\": \"pass\"", "\"result\": \"fail\""},
        {"\"fail\": 1", "\"fail\": 0"},
        {"noted c2", "noted c3"},
        {"\"action\": \"update\"", "\"action\": \"create\""},
        {"\"targeted\": false", "\"targeted\": true"},
        {"\"waivers\": []", "\"waivers\": [{}]"},
        {"\"run\": null", "\"run\": null, \"approved\": true"},
        {"\"records\": {},", ""},
    };

    ending_with(0, SANDBOX("check", "plan.json", "--verdict", "true.json"));
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        scratch_write("verdict.json", sandbox_read("true.json"));
        sandbox_edit("verdict.json", edits[i][0], edits[i][1]);
        assert_refused(SANDBOX(VERIFY), "result");
    }
    ending_with(1, SANDBOX("check", "plan.json", "--verdict", "verdict.json", FAILING));
    sandbox_edit("verdict.json", "\"result\": \"fail\"", "\"result\": \"pass\"");
    assert_refused(SANDBOX(VERIFY, FAILING), "result");
}

Test(verdict, what_is_no_verdict_cannot_be_judged)
{
    ending_with(2, SANDBOX("verify", "plan.json", "plan.json"));
    ending_with(2, SANDBOX("verify", "own.rules", "plan.json", "--key=ci.pub"));
    ending_with(2, SANDBOX(VERIFY));
    ending_with(0, SANDBOX("check", "plan.json", "--verdict", "verdict.json"));
    sandbox_edit("verdict.json", "verdict:v1", "verdict:v2");
    const char *errors = ending_with(2, SANDBOX(VERIFY)).err;
    assert_contains(errors, "reads only verdicts of the type");
}

Test(verdict, source_is_bound_by_all_its_files)
{
    sandbox_copy("root/main.tf", "corpus/plans/normal/main.tf");
    ending_with(0, SANDBOX("check", "root", SIGNED));
    ending_with(0, SANDBOX("verify", "verdict.json", "root"));
    scratch_write("root/more.tf", "locals {}\n");
    ending_with(1, SANDBOX("verify", "verdict.json", "root", "--key=ci.pub"));
}

Test(verdict, its_bytes_do_not_depend_on_the_folder)
{
    const char *const *epoch = WORDS("SOURCE_DATE_EPOCH=1700000000");

    for (const char *const *name = WORDS("tfplan", "plan.json", "main.tf"); *name; name++) {
        sandbox_copy(format("a/%s", *name), format("corpus/plans/normal/%s", *name));
        sandbox_copy(format("b/c/%s", *name), format("corpus/plans/normal/%s", *name));
        ending_with(0, sandbox_run("", epoch, WORDS("check", format("a/%s", *name), SIGNED)));
        ending_with(0, sandbox_run("b/c", epoch,
                                   WORDS("check", *name, "--verdict", "../other.json", "--sign",
                                         scratch_path("ci.key"), "-p", scratch_path("own.rules"))));
        assert_text(sandbox_read("verdict.json"), sandbox_read("b/other.json"));
    }
}

Test(verdict, no_earlier_one_outlives_a_run_that_could_not_judge)
{
    const char *const *const cases[] = {
        WORDS("check", "--nonsense", "plan.json", "--verdict", "verdict.json"),
        WORDS("check", "none.json", "--verdict=verdict.json"),
        WORDS("check", "plan.json", "-p", "none.rules", "--verdict=verdict.json"),
        WORDS("check", "plan.json", "--sign", "none.key", "--verdict=verdict.json"),
        WORDS("check", "plan.json", "--output", "none/report", "--verdict=verdict.json"),
        WORDS("check", "plan.json", "plan.json", "--verdict=verdict.json"),
        WORDS("plan", "--verdict=verdict.json"),
    };

    ending_with(0, SANDBOX("check", "plan.json", SIGNED));
    const char *earlier = sandbox_read("verdict.json");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_write("verdict.json", earlier);
        ending_with(2, sandbox_run("", NULL, cases[i]));
        cr_assert_eq(sandbox_mode("verdict.json"), -1, "case %zu", i);
    }

    scratch_write("real.json", earlier);
    cr_assert(symlink("real.json", scratch_path("verdict.json")) == 0);
    ending_with(2, sandbox_run("", NULL, cases[0]));
    assert_text(sandbox_read("real.json"), "");
    ending_with(0, SANDBOX("check", "plan.json", SIGNED));
    cr_assert_eq(sandbox_mode("real.json"), 0600);
}

Test(verdict, a_write_that_fails_leaves_nothing)
{
    const char *binary =
        getenv("TFVERDICT") ? getenv("TFVERDICT") : project_path("build/tfverdict");
    struct str_list names;

    scratch_write("out/keep", "");
    ending_with(0, SANDBOX("check", "plan.json", "--verdict", "out/verdict.json"));
    ending_with(2, invoke((struct invocation){
                       .program = "sh",
                       .folder = scratch_path(""),
                       .arguments = WORDS("-c", "ulimit -f 1 && exec \"$@\"", "sh", binary, "check",
                                          "plan.json", "--verdict", "out/verdict.json")}));
    cr_assert(disk_list(test_arena(), str_of(scratch_path("out")), &names, test_diags()));
    cr_assert_eq(names.count, 1);
}

Test(verdict, never_takes_the_place_of_a_file_that_matters)
{
    sandbox_copy("tfplan", "corpus/plans/normal/tfplan");
    scratch_write("policy/table.json", "{}");
    scratch_write("policy/more.rules", "pack more\nrule r \"R\" {\n require true\n}\n");
    cr_assert(symlink("plan.json", scratch_path("link")) == 0);
    for (const char *const *name = WORDS("plan.json", "./link", "tfplan", "ci.key", "ci.pub",
                                         "own.rules", ".tfverdict.yaml", "policy/table.json");
         *name; name++) {
        struct str before = read_whole(scratch_path(*name));

        ending_with(2, SANDBOX("check", "plan.json", "-p", "policy", "--verdict", *name));
        cr_assert(str_equal(read_whole(scratch_path(*name)), before), "%s", *name);
    }
    ending_with(2, SANDBOX("check", "plan.json", "--verdict", "both", "--output", "both"));
    ending_with(2, SANDBOX("check", "plan.json", "--verdict", "-"));
}

Test(verdict, holds_no_secret)
{
    struct str_list plans = paths_matching("corpus/plans/sensitive*/*plan*");

    scratch_write("all.rules", "pack all\nlet verdict_record = [for c in changes() : c.after]\n"
                               "rule r \"R\" {\n for c in changes()\n forbid true\n"
                               " detail after = c.after\n}\n");
    for (size_t i = 0; i < plans.count; i++) {
        const char *verdict =
            ending_with(1, SANDBOX("check", project_path(plans.items[i].ptr), "-p", "all.rules",
                                   "--verdict", "-", "--output", "report"))
                .out;

        assert_contains(verdict, "\"all\": [");
        assert_lacks(verdict, "CANARY");
    }
}

Test(verdict, its_schema_names_exactly_its_fields)
{
    json_t *schema = parse_json(read_whole("docs/reference/verdict.schema.json").ptr);
    json_t *described = json_object_get(json_object_get(schema, "properties"), "predicate");
    json_t *required = json_object_get(described, "required");

    ending_with(0, SANDBOX("check", "plan.json", "--verdict", "verdict.json"));
    json_t *predicate = json_object_get(parse_json(sandbox_read("verdict.json")), "predicate");
    json_t *properties = json_object_get(described, "properties");
    /* `root` is there only with a waiver that names one, and `approvals` only with one. */
    cr_assert_eq(json_object_size(properties), json_object_size(predicate) + 2);
    for (void *at = json_object_iter(properties); at; at = json_object_iter_next(properties, at))
        cr_assert(json_object_get(predicate, json_object_iter_key(at)) ||
                  !strcmp(json_object_iter_key(at), "root") ||
                  !strcmp(json_object_iter_key(at), "approvals"));
    for (size_t i = 0; i < json_array_size(required); i++) {
        const char *name = json_string_value(json_array_get(required, i));

        cr_assert(json_object_get(predicate, name), "%s", name);
    }
}
