/* The inputs in corpus/fuzz/, through the fuzz target that names their folder. */
#include "core/path.h"
#include "fuzz/targets.h"
#include "tests/support/harness.h"
#include "tests/support/plans.h"

static bool is_accepted(struct fuzz_setup *bench, struct str name, const char *path)
{
    const struct fuzz_target *target = fuzz_target_named(name);

    cr_assert(target, "%s has no target", path);
    return fuzz_run(bench, target, read_whole(path));
}

Test(replay, no_kept_input_crashes_its_target)
{
    struct fuzz_setup *bench = fuzz_setup_new(test_arena(), str_of(scratch_path("")));
    struct str_list paths = paths_matching("corpus/fuzz/*/*");

    for (size_t i = 0; i < paths.count; i++)
        is_accepted(bench, path_name(path_folder(test_arena(), paths.items[i])),
                    paths.items[i].ptr);
}

Test(replay, each_target_gets_to_its_end_with_good_input_only)
{
    static const char *const samples[][2] = {
        {"rules", "fuzz/everything.rules"},
        {"hcl", "corpus/plans/normal/main.tf"},
        {"terragrunt", "corpus/fuzz/terragrunt/deep-include.hcl"},
        {"plan-json", "corpus/plans/normal/plan.json"},
        {"saved-plan", "corpus/plans/normal/tfplan"},
        {"state", "corpus/plans/normal/terraform.tfstate"},
        {"config", "corpus/fuzz/config/every-key.yaml"},
        {"schema", "corpus/fuzz/schema/compact"},
        {"schema", "corpus/fuzz/schema/tfschemas"},
        {"schema", "corpus/schemas/made.json"},
        {"receipt", "corpus/fuzz/receipt/success.json"},
        {"approval", "corpus/fuzz/approval/statement.json"},
        {"fix", "corpus/fuzz/fix/forms.tf"},
        {"lsp", "corpus/fuzz/lsp/variables.jsonl"},
        {"lsp", "corpus/fuzz/lsp/session.jsonl"},
        {"verdict", "corpus/verdicts/v1/ed25519.json"},
    };
    struct fuzz_setup *bench = fuzz_setup_new(test_arena(), str_of(scratch_path("")));

    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        cr_assert(is_accepted(bench, str_of(samples[i][0]), samples[i][1]), "%s", samples[i][1]);
        cr_assert(!is_accepted(bench, str_of(samples[i][0]), "README.md"), "%s", samples[i][0]);
    }
}
