#include "tests/support/fleet.h"

#include "core/buffer.h"

void fleet_write(void)
{
    static const char *const plans[] = {"normal", "addresses", "unknowns", "replace", "aws-create"};

    scratch_write(".tfverdict.yaml",
                  "policies: [p.rules]\nsource_waivers: true\nwaivers:\n"
                  "- {rule: p.named, address: 'terraform_data.a*', reason: old}\n"
                  "- {rule: p.named, address: nothing, reason: unused}\n");
    scratch_write("p.rules",
                  "pack p\n"
                  "rule named \"Named <well>\" {\n help \"Rename it.\"\n"
                  " for r in resources()\n require r.name == \"good\"\n"
                  " detail name = r.name\n detail again = [1, \"x\"]\n}\n"
                  "rule known {\n severity warning\n for c in changes()\n"
                  " require c.after[\"id\"] != \"x\"\n}\n"
                  "rule broken {\n for r in resources(\"aws_s3_bucket\")\n"
                  " require r.nmae == 1\n}\n"
                  "rule a_part {\n for r in resources() {\n require true\n }\n"
                  " for c in changes() {\n require true\n }\n}\n"
                  "rule idle {\n for r in resources(\"terraform_none\")\n require false\n}\n");
    for (size_t i = 0; i < COUNT_OF(plans); i++) {
        sandbox_copy(format("fleet/%s/tfplan", plans[i]),
                     format("corpus/plans/%s/tfplan", plans[i]));
        sandbox_copy(format("fleet/%s/plan.json", plans[i]),
                     format("corpus/plans/%s/plan.json", plans[i]));
        scratch_write(format("fleet/%s/main.tf", plans[i]),
                      "# tfverdict:ignore p.named a comment\nresource \"terraform_data\" \"b\" {}\n"
                      "resource \"terraform_data\" \"c\" {}\n"
                      "module \"far\" {\n source = \"example.com/a/b/c\"\n}\n");
    }
    sandbox_copy("fleet/e\xCC\x81 b/state", "corpus/plans/not-a-plan/terraform.tfstate");
    sandbox_copy("fleet/shown", "corpus/plans/not-a-plan/state-show.json");
}

const char *inputs_of(struct ending ending)
{
    struct buffer out = {.arena = test_arena()};
    const json_t *inputs = json_object_get(parse_json(ending.out), "inputs");

    for (size_t i = 0; i < json_array_size(inputs); i++) {
        const json_t *input = json_array_get(inputs, i);

        buffer_format(&out, "%s %s %s\n", json_string_value(json_object_get(input, "result")),
                      json_string_value(json_object_get(input, "kind")),
                      json_string_value(json_object_get(input, "path")));
    }
    return buffer_text(&out).ptr;
}
