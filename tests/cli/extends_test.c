/* One central policy in git, and the repositories that extend it. */
#include "core/disk_folder.h"
#include "tests/support/monorepo.h"
#include "tests/support/plans.h"

static const char central[] = "min_version: 0.1\n"
                              "policies: [rules]\n"
                              "delegate: [org.style, org.tone]\n"
                              "waivers: [{rule: org.off, environment: dev, reason: a sandbox}]\n"
                              "stages:\n"
                              "  lax: {severity: {org.off: note}}\n"
                              "  prod: {fail_on: warning}\n";

static const char rules[] =
    "pack org\nimport lib\nparam on = true\nparam tone = 1\n"
    "table types = \"types.json\"\n"
    "rule off {\n  for r in resources()\n"
    "  forbid contains(types, r.type) && lib::is(r.values.on, param.on)\n}\n"
    "rule style {\n  for r in resources()\n"
    "  forbid r.values.ugly == true\n}\n";

static const char switch_on[] = SWITCH_ON;
static const char switch_off[] = SWITCH_OFF;

static void git(const char *const *words)
{
    assert_status(invoke((struct invocation){.program = "/usr/bin/env",
                                             .arguments = words,
                                             .folder = scratch_path("central")}),
                  0);
}

#define GIT(...) \
    git(WORDS("git", "-c", "user.name=t", "-c", "user.email=t@example.test", __VA_ARGS__))

static void release(const char *tag)
{
    GIT("add", "-A");
    GIT("commit", "-q", "-m", tag);
    GIT("tag", "-f", tag);
}

static const char *entry(const char *rev)
{
    return format("{git: 'file://%s', rev: %s}", scratch_path("central"), rev);
}

static void start_consumer(const char *name, const char *more)
{
    FILES(format("%s/.git/HEAD", name), "", format("%s/main.tf", name), switch_off,
          format("%s/.tfverdict.yaml", name), format("extends:\n  - %s\n%s\n", entry("v1"), more));
    ending_with(0, SANDBOX_IN(name, "sync"));
}

static const char *pin_in(const char *file)
{
    return format("%.64s", strstr(sandbox_read(file), "sha256: '") + strlen("sha256: '"));
}

static const char *pin;
static const char *pinned; /* the entry of `extends`, as sync left it */

static void configure(const char *more)
{
    FILES("a/.tfverdict.yaml", format("extends: [%s]\n%s\n", pinned, more));
}

static const char *in_copy(const char *name)
{
    const char *copy = paths_matching(scratch_path("a/.tfverdict/*-*")).items[0].ptr;

    return format("%s/%s", strstr(copy, "/a/.tfverdict/") + 1, name);
}

static void set_up(void)
{
    FILES("central/.tfverdict.yaml", central, "central/rules/org.rules", rules,
          "central/rules/lib.rules", "pack lib\nfunc is(a, b) = a == b\n",
          "central/rules/types.json", "[\"x_a\"]\n", "central/README.md", "Ours.\n");
    GIT("init", "-q", "-b", "main");
    release("v1");
    ending_with(0, SANDBOX("keygen", "ci"));
    start_consumer("a", "");
    pin = pin_in("a/.tfverdict.yaml");
    pinned = format("{git: 'file://%s', rev: v1, sha256: '%s'}", scratch_path("central"), pin);
}

TestSuite(extends, .init = set_up);

#define SIGNED "--verdict", "../v.json", "--sign", "../ci.key"
#define PINNED "verify", "../v.json", ".", "--key", "../ci.pub", "--layer-sha256", pin

Test(extends, one_pin_verifies_three_repositories)
{
    start_consumer("b", "waivers: [{rule: org.style, reason: old}]\nparams: {org.tone: 2}");
    FILES("b/ugly.tf", "resource \"x_b\" \"b\" { ugly = true }\n", "c/own.rules",
          "pack own\nrule r {\n  require true\n}\n");
    start_consumer("c", "policies: [own.rules]\npacks: [terraform]\nseverity: {org.style: 'off'}");
    for (const char *const *name = WORDS("a", "b", "c"); *name; name++) {
        ending_with(0, SANDBOX_IN(*name, "check", SIGNED));
        ending_with(0, SANDBOX_IN(*name, PINNED));
        ending_with(0, SANDBOX_IN(*name, "verify", "../v.json", ".", "--layer-sha256", pin));
        FILES(format("%s/main.tf", *name), switch_on);
        assert_contains(ending_with(1, SANDBOX_IN(*name, "check")).out, "org.off");
    }
}

Test(extends, a_checkout_has_the_digest_of_its_revision)
{
    FILES("central/README.md", "Reworded.\n", "a/.tfverdict.yaml", "extends: ../central");
    assert_contains(ending_with(0, SANDBOX_IN("central", "sync")).out, pin);
    ending_with(0, SANDBOX_IN("a", "check", SIGNED));
    ending_with(0, SANDBOX_IN("a", PINNED));
    FILES("central/rules/types.json", "[]\n");
    ending_with(0, SANDBOX_IN("a", "check", SIGNED));
    ending_with(1, SANDBOX_IN("a", PINNED));
    FILES("a/.tfverdict.yaml", format("extends: [{path: ../central, sha256: '%s'}]", pin));
    assert_contains(ending_with(2, SANDBOX_IN("a", "check")).err, "changed since it was pinned");
}

Test(extends, a_new_revision_arrives_only_through_sync)
{
    FILES("central/rules/more.rules", "pack org\nrule new {\n  forbid true\n}\n");
    release("v1");
    ending_with(0, SANDBOX_IN("a", "check"));
    assert_contains(ending_with(2, SANDBOX_IN("a", "sync")).err, "not the pinned one");
    ending_with(0, SANDBOX_IN("a", "check"));
    GIT("tag", "v2");
    sandbox_edit("a/.tfverdict.yaml", "rev: v1", "rev: v2");
    assert_contains(ending_with(2, SANDBOX_IN("a", "check")).err, "run `tfverdict sync`");
    ending_with(0, SANDBOX_IN("a", "sync", "--update"));
    disk_remove_all(scratch_path("central"));
    assert_contains(ending_with(1, SANDBOX_IN("a", "check")).out, "org.new");
    assert_contains(ending_with(2, SANDBOX_IN("a", "sync")).err, "could not fetch");
    ending_with(1, SANDBOX_IN("a", "check"));
}

Test(extends, an_altered_or_missing_copy_is_refused_until_sync)
{
    static const char *const edits[][2] = {
        {".tfverdict.yaml", "policies: [rules]\ndelegate: ['*']\n"},
        {".tfverdict.yaml", "[\n"},
        {"rules/lib.rules", "pack lib\nfunc is(a, b) = false\n"},
        {"rules/types.json", "[]"},
        {"rules/new.rules", "pack org\nwhen false\n"},
    };

    for (size_t i = 0; i <= COUNT_OF(edits); i++) {
        if (i < COUNT_OF(edits))
            FILES(in_copy(edits[i][0]), edits[i][1]);
        else
            disk_remove_all(scratch_path("a/.tfverdict"));
        assert_contains(ending_with(2, SANDBOX_IN("a", "check")).err, "run `tfverdict sync`");
        ending_with(0, SANDBOX_IN("a", "sync"));
        ending_with(0, SANDBOX_IN("a", "check"));
    }
}

Test(extends, no_key_or_nested_file_loosens_what_is_not_delegated)
{
    FILES("a/sub/main.tf", switch_on, "a/join.rules", "pack org\nwhen false\n", "a/lib.rules",
          "pack lib\nlet x = 1\n");
    ending_with(1, SANDBOX_IN("a", "check", "sub", "--write-baseline", "sub/base.json"));
    for (const char *const *text = WORDS(
             "waivers: [{rule: '*', reason: r}]", "severity: {org.off: warning}",
             "params: {org.on: false}", "source_waivers: true", "exclude: [sub]",
             format("baseline: %s", scratch_path("a/sub/base.json")),
             format("policies: [%s]", scratch_path("a/join.rules")),
             format("policies: [%s]", scratch_path("a/lib.rules")),
             format("approvers: [{name: me, key: %s}]", scratch_path("ci.pub")),
             "verdicts: {folder: mine}", "roots: [{path: '**', environments: {x: {stage: lax}}}]");
         *text; text++) {
        FILES("a/sub/.tfverdict.yaml", "");
        configure(*text);
        ending_with(2, SANDBOX_IN("a", "check", "sub"));
        FILES("a/sub/.tfverdict.yaml", *text);
        configure("delegate: ['*']");
        ending_with(2, SANDBOX_IN("a", "check", "sub"));
    }
    FILES("a/sub/.tfverdict.yaml", "packs: []", "a/sub/main.tf",
          "# tfverdict:ignore org.off why\nresource \"x_a\" \"a\" { on = true }\n");
    configure("stages: {mine: {severity: {org.off: note}}}");
    ending_with(1, SANDBOX_IN("a", "check", "sub"));
    ending_with(2, SANDBOX_IN("a", "check", "sub", "--stage", "mine"));
}

static void assert_unproven(struct ending check)
{
    ending_with(0, check);
    assert_contains(ending_with(1, SANDBOX_IN("a", PINNED)).out, ": layer: ");
}

Test(extends, a_flag_that_loosens_the_layer_fails_the_pin)
{
    FILES("a/main.tf", switch_on, "own.rules", "pack org\nrule off {\n  require true\n}\n",
          "a/mine.yaml", "policies: [../own.rules]");
    ending_with(1, SANDBOX_IN("a", "check", "--write-baseline", "base.json"));
    for (const char *const *flag = WORDS("--rule=org.style", "--param=org.on=false",
                                         "--baseline=base.json", "--policy=../own.rules",
                                         "--config=mine.yaml", "--stage=lax", "--environment=dev");
         *flag; flag++)
        assert_unproven(SANDBOX_IN("a", "check", SIGNED, *flag));
    ending_with(0, SANDBOX_IN("a", PINNED, "--environment=dev"));
    ending_with(0, SANDBOX_IN("a", "check", SIGNED, "--stage=lax"));
    ending_with(0, SANDBOX_IN("a", PINNED, "--stage=lax"));
    ending_with(1, SANDBOX_IN("a", PINNED, "--stage=prod"));
}

Test(extends, flags_that_tighten_or_touch_what_is_delegated_keep_the_pin)
{
    for (const char *const *flag = WORDS("--rule=org.off", "--param=org.tone=3", "--strict",
                                         "--fail-on=note", "--stage=prod");
         *flag; flag++) {
        ending_with(0, SANDBOX_IN("a", "check", SIGNED, *flag));
        ending_with(0, SANDBOX_IN("a", PINNED));
    }
    ending_with(0, SANDBOX_IN("a", PINNED, "--stage=prod"));
    assert_unproven(SANDBOX_IN("a", "check", SIGNED, "--stage=prod", "--fail-on=error"));
}

Test(extends, a_layer_outside_it_that_loosens_fails_the_pin)
{
    FILES("a/main.tf", "# tfverdict:ignore org.off why\nresource \"x_a\" \"a\" { on = true }\n");
    for (const char *const *text =
             WORDS("waivers: [{rule: org.off, reason: r}]", "severity: {org.off: note}",
                   "params: {org.on: false}", "source_waivers: true");
         *text; text++) {
        const char *mine = format("packs: []\ndelegate: ['*']\n%s", *text);

        FILES("a/mine/.tfverdict.yaml", mine, "a/.tfverdict.yaml",
              format("extends: [mine, %s]", pinned));
        assert_unproven(SANDBOX_IN("a", "check", SIGNED));
        configure("");
        assert_unproven(SANDBOX_IN("a", "check", SIGNED, "--config=mine/.tfverdict.yaml",
                                   "--config=.tfverdict.yaml"));
    }
}

Test(extends, a_pack_that_takes_the_name_of_a_built_in_one_fails_the_pin)
{
    FILES("central/.tfverdict.yaml", "# The built-in packs switch themselves on.\n", "a/db.tf",
          "resource \"aws_db_instance\" \"d\" { publicly_accessible = true }\n", "a/mine/aws.rules",
          "pack aws\nrule database_public {\n  require true\n}\n", "a/.tfverdict.yaml",
          "extends: [mine, ../central]");
    pin = format("%.64s", strchr(SANDBOX_IN("central", "sync").out, ':') + 1);
    for (const char *const *text = WORDS("policies: [aws.rules]", "packs: [xc]"); *text; text++) {
        FILES("a/mine/.tfverdict.yaml", *text);
        assert_unproven(SANDBOX_IN("a", "check", SIGNED));
    }
}

Test(extends, an_unsigned_verdict_cannot_claim_a_layer)
{
    FILES("a/main.tf", switch_on);
    ending_with(0, SANDBOX_IN("a", "check", "--verdict=../v.json", "--rule=org.style"));
    sandbox_edit("v.json", "\"layers\": []", format("\"layers\": [{\"sha256\": \"%s\"}]", pin));
    assert_contains(ending_with(1, SANDBOX_IN("a", "verify", "../v.json", ".", "--rule=org.style",
                                              "--layer-sha256", pin))
                        .out,
                    ": layer: ");
}

Test(extends, sync_records_the_digest_in_any_spelling)
{
    const char *url = scratch_path("central");

    for (const char *const *text = WORDS(
             format("extends:\n  - git: file://%s\n    rev: v1  # stable\nstrict: true", url),
             format("\xEF\xBB\xBF# \xC3\xA9\r\nextends:\r\n- rev: \"v1\"\r\n  git: file://%s", url),
             format("{\"extends\": {\"git\": \"file://%s\", \"rev\": \"main\"}}", url));
         *text; text++) {
        FILES("a/.tfverdict.yaml", *text);
        ending_with(2, SANDBOX_IN("a", "check"));
        ending_with(0, SANDBOX_IN("a", "sync"));
        assert_text(pin_in("a/.tfverdict.yaml"), pin);
        ending_with(0, SANDBOX_IN("a", "check"));
    }
}

Test(extends, a_layer_in_a_folder_of_the_repository_extends_another)
{
    FILES("central/strict/.tfverdict.yaml", "extends: [..]\nseverity: {org.off: error}",
          "central/.gitattributes", "* text eol=crlf\n", "a/main.tf", switch_on,
          "a/.tfverdict.yaml",
          format("extends: [{git: 'file://%s', rev: v2, path: strict}]", scratch_path("central")));
    release("v2");
    assert_contains(ending_with(0, SANDBOX_IN("a", "sync")).out, pin);
    ending_with(1, SANDBOX_IN("a", "check"));
}

Test(extends, mistakes_are_named)
{
    const char *const cases[][2] = {
        {"extends: [.]", "in a circle"},
        {"extends: [nowhere]", "there is no .tfverdict.yaml"},
        {"extends: [{git: 'file:///x'}]", "needs a rev"},
        {"extends: [{git: 'file:///x', rev: --all}]", "name of a tag"},
        {"extends: [{git: 'file:///x', rev: v1, path: ../y}]", "within the repository"},
        {"extends: [{path: x, sha256: abc}]", "64 digits"},
        {"stages: {s: {extends: [x]}}", "no key \"extends\""},
        {"min_version: soon", "expected a version"},
        {"later_key: 1\nmin_version: 12.0", "needs tfverdict 12.0 or later"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        FILES("a/.tfverdict.yaml", cases[i][0]);
        assert_contains(ending_with(2, SANDBOX_IN("a", "check")).err, cases[i][1]);
        assert_lacks(ending_with(2, SANDBOX_IN("a", "sync")).err, "no key \"later_key");
    }
    FILES("central/.tfverdict.yaml", format("policies: [%s]", scratch_path("central/rules")),
          "a/.tfverdict.yaml", format("extends: [%s]", entry("v2")));
    release("v2");
    assert_contains(ending_with(2, SANDBOX_IN("a", "sync")).err, "outside its repository");
    assert_lacks(sandbox_read("a/.tfverdict.yaml"), "sha256");
}
