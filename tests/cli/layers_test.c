/* Layers of configuration: an inner one may tighten, and loosen only what is delegated. */
#include "tests/support/monorepo.h"

/* NOLINTBEGIN(bugprone-suspicious-missing-comma): texts of files are joined from parts */

static void set_up(void)
{
    monorepo_start();
    FILES("team/a/main.tf", SWITCH_ON, "team/own.rules", "pack own\nrule r {\n  forbid true\n}\n",
          "quiet/main.tf", "resource \"x_a\" \"a\" { loud = true }\n");
}

TestSuite(layers, .init = set_up);

Test(layers, an_inner_file_tightens_from_any_working_folder)
{
    ending_with(0, SANDBOX("check", "quiet"));
    for (const char *const *text = WORDS("fail_on: warning", "severity: {p.quiet: error}",
                                         "severity: {'*': error}", "policies: [../team/own.rules]");
         *text; text++) {
        FILES("quiet/.tfverdict.yaml", *text);
        ending_with(1, SANDBOX("check", "quiet"));
        ending_with(1, SANDBOX_IN("quiet", "check"));
        ending_with(1, SANDBOX_IN("team", "check", "../quiet"));
        assert_contains(judged(SANDBOX("audit", ".", "--format=json")), "quiet!");
    }
}

Test(layers, an_inner_file_loosens_only_what_is_delegated)
{
    static const char *const loosenings[] = {
        "waivers: [{rule: p.off, reason: r}]",
        "waivers: [{rule: '*', reason: r}]",
        "severity: {p.off: warning}",
        "severity: {'p.*': 'off'}",
        "params: {p.on: false}",
        "baseline: ../base.json",
        "source_waivers: true",
        "exclude: [a]",
        "roots: [{path: a, environments: {x: {stage: lax}}}]",
    };

    FILES("team/a/main.tf", "# tfverdict:ignore p.off why\nresource \"x_a\" \"a\" { on = true }\n");
    ending_with(1, SANDBOX("check", "--write-baseline", "base.json"));
    for (size_t i = 0; i < COUNT_OF(loosenings); i++) {
        FILES("team/.tfverdict.yaml", loosenings[i]);
        monorepo_configure("delegate: [p.quiet]\nstages: {lax: {severity: {p.off: note}}}");
        assert_contains(ending_with(2, SANDBOX("check")).err, "does not delegate");
        assert_contains(ending_with(2, SANDBOX("audit", ".")).err, "does not delegate");
        ending_with(2, SANDBOX_IN("team/a", "check"));
        monorepo_configure("delegate: ['p.*']\nstages: {lax: {severity: {p.off: note}}}");
        ending_with(0, SANDBOX("check"));
    }
}

Test(layers, what_holds_for_every_rule_cannot_be_taken_back)
{
    monorepo_configure("fail_on: warning\nstrict: true");
    for (const char *const *text =
             WORDS("fail_on: error", "strict: false", "verdicts: {folder: v}",
                   "roots: [{path: ., environments: {dev: {workspace: prod}}}]");
         *text; text++) {
        FILES("quiet/.tfverdict.yaml", *text);
        assert_contains(ending_with(2, SANDBOX("check", "quiet")).err, "does not delegate");
    }
}

Test(layers, an_inner_file_owns_the_rules_that_it_selects)
{
    FILES("team/a/main.tf", SWITCH_OFF, "team/.tfverdict.yaml",
          "policies: [own.rules]\nwaivers: [{rule: own.r, reason: r}]");
    ending_with(0, SANDBOX("check"));
    FILES("team/.tfverdict.yaml", "policies: [own.rules]\ndelegate: ['*']",
          "team/a/.tfverdict.yaml", "waivers: [{rule: own.r, reason: r}]");
    ending_with(0, SANDBOX("check"));
    FILES("team/a/.tfverdict.yaml", "waivers: [{rule: p.off, reason: r}]");
    ending_with(2, SANDBOX("check"));
}

Test(layers, a_rule_that_an_outer_pack_includes_is_the_outer_layers)
{
    FILES(".tfverdict.yaml", "packs: [xc]");
    for (const char *const *text =
             WORDS("waivers: [{rule: terraform.no_target, reason: r}]",
                   "packs: [terraform]\nseverity: {terraform.no_target: note}");
         *text; text++) {
        FILES("team/.tfverdict.yaml", *text);
        assert_contains(ending_with(2, SANDBOX("check", "team")).err,
                        "terraform.no_target, which .tfverdict.yaml does not delegate");
    }
}

Test(layers, selecting_an_outer_rule_again_does_not_make_it_ones_own)
{
    FILES("team/.tfverdict.yaml", "policies: [../policy]\nwaivers: [{rule: p.off, reason: r}]");
    ending_with(2, SANDBOX("check"));
    FILES("team/.tfverdict.yaml", "policies: [own.rules]", "team/own.rules",
          "pack p\nwhen false\n");
    assert_contains(ending_with(2, SANDBOX("check")).err, "belongs to an outer configuration");
    FILES("team/own.rules", "pack aws\nrule r {\n  require true\n}\n");
    assert_contains(ending_with(2, SANDBOX("check")).err, "belongs to the built-in packs");
}

Test(layers, an_inner_list_of_packs_switches_no_default_pack_off)
{
    FILES(".tfverdict.yaml", "", "db/main.tf",
          "resource \"aws_db_instance\" \"d\" { publicly_accessible = true }\n");
    for (const char *const *text = WORDS("packs: []", "packs: [terraform]"); *text; text++) {
        FILES("db/.tfverdict.yaml", *text);
        assert_contains(ending_with(1, SANDBOX("check", "db")).out, "aws.database_public");
    }
    FILES("db/.tfverdict.yaml", "packs: [aws]\nseverity: {'aws.*': note}");
    ending_with(2, SANDBOX("check", "db"));
}

Test(layers, an_inner_list_of_environments_hides_none)
{
    FILES("team/a/main.tf", SWITCH(""), "team/a/prod.tfvars", "on = true\n", "team/.tfverdict.yaml",
          "roots: [{path: a, environments: {dev: {}}}]");
    assert_text(CHECKED("team"), "1 team/a:dev team/a:prod!");
}

Test(layers, repeated_flags_are_layers)
{
    FILES("central.yaml", "policies: [policy]", "more.yaml", "packs: [terraform]", "less.yaml",
          "severity: {p.off: note}");
    ending_with(1, SANDBOX("check", "team", "--config", "central.yaml", "--config", "more.yaml"));
    ending_with(2, SANDBOX("check", "team", "--config", "central.yaml", "--config", "less.yaml"));
}

Test(layers, a_file_in_another_checkout_does_not_replace_the_working_folders)
{
    FILES("team/.git", "", "team/.tfverdict.yaml", "packs: [terraform]");
    ending_with(1, SANDBOX("check", "team/a"));
}

/* NOLINTEND(bugprone-suspicious-missing-comma) */
