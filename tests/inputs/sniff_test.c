#include "inputs/sniff.h"

#include "tests/support/harness.h"

Test(sniff, tells_what_a_file_is_meant_to_be)
{
    static const struct {
        const char *name;
        enum file_guess looks;
    } cases[] = {
        {"not-a-plan/tfplan", LOOKS_LIKE_SAVED_PLAN},
        {"not-a-plan/plan.json", LOOKS_LIKE_PLAN_JSON},
        {"not-a-plan/made-utf8-bom.json", LOOKS_LIKE_PLAN_JSON},
        {"not-a-plan/made-truncated.json", LOOKS_LIKE_PLAN_JSON},
        {"not-a-plan/terragrunt-all.jsonl", LOOKS_LIKE_PLAN_JSON},
        {"not-a-plan/state-show.json", LOOKS_LIKE_STATE},
        {"not-a-plan/terraform.tfstate", LOOKS_LIKE_STATE},
        {"not-a-plan/made-utf16le.json", LOOKS_UNREADABLE},
        {"not-a-plan/made-action-wrapper.txt", LOOKS_UNREADABLE},
        {"not-a-plan/made-cloud-bookmark.tfplan", LOOKS_UNREADABLE},
        {"encrypted-tofu/tfplan", LOOKS_UNREADABLE},
        {"encrypted-tofu/terraform.tfstate", LOOKS_UNREADABLE},
        {"not-a-plan/main.tf", LOOKS_UNRELATED},
        {"not-a-plan/plan.txt", LOOKS_UNRELATED},
        {"not-a-plan-tofu/test-stream.jsonl", LOOKS_UNRELATED},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        cr_assert_eq(input_sniff(read_whole(format("corpus/plans/%s", cases[i].name))),
                     cases[i].looks, "%s", cases[i].name);
    cr_assert_eq(input_sniff(STR("{\"name\":\"package\"}")), LOOKS_UNRELATED);
    cr_assert_eq(input_sniff(STR("")), LOOKS_UNRELATED);
}
