#include "tests/support/questions.h"

#define GUARD "aws_s3_bucket_public_access_block"
#define R(address) "one([for r in resources() : r if r.address == \"" address "\"])"
#define REFERRERS(address, type, attribute) \
    "referrers(" R(address) ", \"" type "\", \"" attribute "\")[*].address"

static json_t *evaluated(const char *expression, const char *input)
{
    struct ending ending = TFVERDICT("eval", expression, input);

    assert_status(ending, 0);
    return parse_json(ending.out);
}

static json_t *links(void)
{
    return parse_json(read_whole("corpus/joins/links.json").ptr);
}

Test(joins, every_bucket_has_the_blocks_that_terraform_gives_it)
{
    static const char *const inputs[] = {"", "tfplan", "named.tfplan", "named.json"};
    static const char *const ways[] = {
        "referrers(b, \"" GUARD "\", \"bucket\")[*].address",
        "[for g in resources(\"" GUARD "\") : g.address if refers(g.values.bucket, b)]",
        "[for g in resources(\"" GUARD "\") : g.address"
        " if contains(referents(g.values.bucket, \"*_bucket\")[*].address, b.address)]",
    };

    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        for (size_t j = 0; j < COUNT_OF(ways); j++) {
            json_t *found = evaluated(
                format("{for b in resources(\"aws_s3_bucket\") : b.address => %s}", ways[j]),
                format("corpus/joins/%s", inputs[i]));

            cr_expect(json_equal(found, links()), "%s on %s", ways[j], inputs[i]);
        }
    }
}

static bool holds(const json_t *addresses, const char *address)
{
    for (size_t i = 0; i < json_array_size(addresses); i++)
        if (strcmp(json_string_value(json_array_get(addresses, i)), address) == 0)
            return true;
    return false;
}

Test(joins, json_alone_is_never_wrong)
{
    json_t *expected = links();
    json_t *pairs =
        evaluated("[for b in resources(\"aws_s3_bucket\") : [for g in resources(\"" GUARD
                  "\") : [b.address, g.address, refers(g.values.bucket, b)]]]",
                  json_alone("corpus/joins/plan.json"));
    size_t proven = 0;

    for (size_t i = 0; i < json_array_size(pairs); i++) {
        for (size_t j = 0; j < json_array_size(json_array_get(pairs, i)); j++) {
            const json_t *pair = json_array_get(json_array_get(pairs, i), j);
            const char *bucket = json_string_value(json_array_get(pair, 0));
            const char *guard = json_string_value(json_array_get(pair, 1));
            const json_t *answer = json_array_get(pair, 2);

            cr_expect(!json_is_boolean(answer) ||
                          json_is_true(answer) == holds(json_object_get(expected, bucket), guard),
                      "%s and %s", bucket, guard);
            proven += json_is_true(answer);
        }
    }
    /* The links that have one reference at each step, and the two that are known names. */
    cr_expect(proven == 11, "%zu", proven);
}

Test(joins, what_source_and_a_saved_plan_both_tell)
{
    static const struct question questions[] = {
        {REFERRERS("aws_security_group.peer[0]", "aws_*", "ingress.security_groups"),
         "['aws_security_group.app']"},
        {REFERRERS("aws_security_group.peer[1]", "aws_*", "ingress.security_groups"), "[]"},
        {"{for i in " R(
             "aws_security_group.app") ".values.ingress :"
                                       " i.to_port => referents(i.security_groups)[*].address}",
         "{'22':['aws_security_group.peer[2]'],'443':['aws_security_group.peer[0]']}"},
        {REFERRERS("aws_s3_bucket.direct", "aws_iam_policy", "policy"),
         "['aws_iam_policy.reader']"},
        {REFERRERS("aws_s3_bucket.direct", "aws_*", "region"), "[]"},
        {"refers(\"eu-west-1\", " R("aws_s3_bucket.direct") ")", "false"},
        {"refers([null, {a = \"direct\"}], " R("aws_s3_bucket.direct") ")", "true"},
        {"refers(" R("aws_s3_bucket.direct") ".values[\"bucket\"], " R("aws_s3_bucket.direct") ")",
         "true"},
        {"[for s in jsondecode(" R(
             "aws_iam_policy.reader") ".values.policy).Statement :"
                                      " [s.Action, referents(s.Resource)[*].address]]",
         "[['s3:GetObject',['aws_s3_bucket.direct']]]"},
        {"origins(" R(GUARD ".copied") ".values.bucket)[*].text",
         "['aws_s3_bucket.copied.id','aws_s3_bucket_accelerate_configuration.copied.bucket']"},
        {"origins(" R(GUARD ".literal") ".values.bucket)", "[]"},
        {"depends(" R(GUARD ".local") ", " R("aws_s3_bucket.beside_local") ")", "true"},
        {"depends(" R("aws_s3_bucket.local") ", " R(GUARD ".local") ")", "false"},
        {"depends(" R(GUARD ".copied") ", \"aws_s3_bucket.copied\")", "true"},
        {"depends(\"aws_security_group.app\", \"module.kept.aws_s3_bucket.this\")", "true"},
        {"depends(\"aws_security_group.app\", \"module.unkept\")", "false"},
        {"depends(\"module.guard\", \"module.kept\")", "true"},
        {"depends(\"module.guards[1]." GUARD ".this\", \"module.stores.aws_s3_bucket.this\")",
         "true"},
        {"depends(\"module.absent.a.b\", \"aws_s3_bucket.direct\")", "?"},
    };

    assert_answers("corpus/joins", questions);
    assert_answers("corpus/joins/tfplan", questions);
}

Test(joins, what_json_alone_tells)
{
    static const struct question questions[] = {
        {"length(" REFERRERS("aws_s3_bucket.direct", GUARD, "bucket") ") >= 2", "true"},
        {REFERRERS("aws_s3_bucket.forgotten", GUARD, "bucket"), "?"},
        {REFERRERS("aws_s3_bucket.forgotten", "aws_iam_policy", "policy"), "[]"},
        {REFERRERS("aws_security_group.peer[1]", "aws_*", "ingress.security_groups"), "?"},
        {"origins(" R("module.guard." GUARD ".this") ".values.bucket)[*].text",
         "['module.kept.aws_s3_bucket.this.id']"},
        {"origins(" R(GUARD ".conditional") ".values.bucket)", "?"},
        {"depends(" R(GUARD ".copied") ", \"aws_s3_bucket.copied\")", "true"},
        {"depends(\"module.guard." GUARD ".this\", \"module.kept.aws_s3_bucket.this\")", "true"},
        {"depends(\"aws_security_group.app\", \"module.kept.aws_s3_bucket.this\")", "true"},
        {"depends(\"aws_security_group.app\", \"aws_security_group.peer\")", "?"},
    };

    assert_answers(json_alone("corpus/joins/plan.json"), questions);
}

Test(joins, an_output_of_a_plan_has_the_origins_that_source_gives_it)
{
    static const struct question saved[] = {
        {"origins(outputs.partial.value.b)[*].text", "['terraform_data.src.id']"},
        {"origins(outputs.partial.value.a)", "[]"}};
    static const struct question json[] = {{"origins(outputs.partial.value.a)", "?"}};

    assert_answers("corpus/plans/unknowns/tfplan", saved);
    assert_answers(json_alone("corpus/plans/unknowns/plan.json"), json);
}

Test(joins, the_reported_cases_are_decided)
{
    static const char query[] =
        "[for r in resources() : r.address if"
        " length(referrers(r, \"terraform_data\", \"input.protects\")) > 0]";
    static const struct question local[] = {{query, "['terraform_data.vault']"}};
    static const struct question modules[] = {{query, "['module.kept.terraform_data.store']"}};

    assert_answers("corpus/cases/link-through-local", local);
    assert_answers("corpus/cases/link-across-modules", modules);
    assert_answers(json_alone("corpus/cases/link-across-modules/plan.json"), modules);

    struct ending ending = TFVERDICT(
        "eval", "jsondecode(" R("terraform_data.open_late") ".values.input).grants[0].who",
        "corpus/cases/json-doc-one-unknown/plan.json", "--source",
        "corpus/cases/json-doc-one-unknown");
    assert_text(ending.out, "\"*\"\n");
}

Test(joins, names_that_are_shared_or_not_known)
{
    static const struct question questions[] = {
        {REFERRERS("x_net.a", "x_direct", "net"), "['x_direct.a']"},
        {REFERRERS("x_net.b", "x_direct", "net"), "[]"},
        {REFERRERS("x_net.a", "x_literal", "net"), "?"},
        {"referents(\"twin\", \"x_net\")", "?"},
        {REFERRERS("x_disk.named", "x_same", "disk"), "['x_same.a']"},
        {REFERRERS("x_disk.other", "x_same", "disk"), "[]"},
        {REFERRERS("x_disk.named", "x_twice", "disk"), "?"},
        {REFERRERS("x_disk.free", "x_literal", "net"), "?"},
        {REFERRERS("x_disk.free", "x_free", "disk"), "['x_free.a']"},
        {REFERRERS("x_disk.other", "x_free", "disk"), "?"},
        {REFERRERS("x_net.a", "x_either", "net"), "?"},
        {REFERRERS("x_disk.other", "x_either", "net"), "[]"},
        {"[for o in origins(" R("x_either.a") ".values.net) : o.certain]", "[false,false,false]"},
        {"refers(" R("x_read.a") ".values.net, data()[0])", "true"},
        {"referents(" R("x_read.a") ".values.net, \"x_net\")", "?"},
        {"[for n in resources(\"x_net\") : refers(resources(\"x_net\")[0].values.name, n)]",
         "[true,false]"},
        {"refers(" R("x_disk.named") ".values.name, " R("x_random.a") ")", "true"},
        {"origins(outputs.net.value)[*].text", "['x_net.a.id']"},
    };

    scratch_write("main.tf", "variable \"name\" {}\n"
                             "data \"x_net\" \"found\" {}\n"
                             "resource \"x_random\" \"a\" {}\n"
                             "locals { name = \"disk-${x_random.a.hex}\" }\n"
                             "resource \"x_net\" \"a\" { name = \"twin\" }\n"
                             "resource \"x_net\" \"b\" { name = \"twin\" }\n"
                             "resource \"x_disk\" \"named\" { name = local.name }\n"
                             "resource \"x_disk\" \"other\" { name = \"other\" }\n"
                             "resource \"x_disk\" \"free\" { name = var.name }\n"
                             "resource \"x_direct\" \"a\" { net = x_net.a.name }\n"
                             "resource \"x_literal\" \"a\" { net = \"twin\" }\n"
                             "resource \"x_same\" \"a\" { disk = local.name }\n"
                             "resource \"x_twice\" \"a\" { disk = \"disk-${x_random.a.hex}\" }\n"
                             "resource \"x_free\" \"a\" { disk = var.name }\n"
                             "resource \"x_read\" \"a\" { net = data.x_net.found.id }\n"
                             "resource \"x_either\" \"a\" {\n"
                             "  net = x_random.a.hex == \"\" ? x_net.a.id : x_net.b.id\n"
                             "}\n"
                             "output \"net\" { value = x_net.a.id }\n");
    assert_answers(scratch_path(""), questions);
}

Test(joins, a_longer_name_made_of_an_unknown_id_does_not_point_at_it)
{
    static const struct question questions[] = {
        {REFERRERS("x_box.a", "x_guard", "box"), "['x_guard.path']"},
        {REFERRERS("x_box.b", "x_guard", "box"), "['x_guard.both']"},
        {REFERRERS("x_box.c", "x_guard", "box"), "['x_guard.listed','x_guard.made']"},
        {REFERRERS("x_box.logs", "x_guard", "box"), "?"},
    };

    scratch_write(
        "main.tf",
        "resource \"x_box\" \"a\" {}\n"
        "resource \"x_box\" \"b\" {}\n"
        "resource \"x_box\" \"logs\" { name = \"${x_box.a.id}-logs\" }\n"
        "resource \"x_guard\" \"logs\" { box = lower(\"${x_box.a.id}-logs\") }\n"
        "resource \"x_guard\" \"made\" { box = format(\"%s/%s-x\", x_box.c.id, x_box.a.id) }\n"
        "resource \"x_guard\" \"dashed\" { box = join(\"-\", [\"x\", x_box.c.id]) }\n"
        "resource \"x_guard\" \"listed\" { box = join(\",\", [\"x\", x_box.c.id]) }\n"
        "resource \"x_box\" \"c\" {}\n"
        "resource \"x_guard\" \"path\" { box = \"box:${x_box.a.id}/*\" }\n"
        "resource \"x_guard\" \"both\" { box = \"old_${x_box.b.id} ${x_box.b.id}\" }\n");
    assert_answers(scratch_path(""), questions);
}

Test(joins, an_id_that_may_be_its_owners_is_undecided)
{
    static const struct question questions[] = {
        {REFERRERS("x_box.a", "x_guard", "box"), "?"},
        {REFERRERS("x_box.b", "x_guard", "box"), "[]"},
        {REFERRERS("x_box_lid.a", "x_guard", "box"), "['x_guard.a']"},
    };

    scratch_write("main.tf", "resource \"x_box\" \"a\" {}\n"
                             "resource \"x_box\" \"b\" {}\n"
                             "resource \"x_box_lid\" \"a\" { box = x_box.a.id }\n"
                             "resource \"x_box_item\" \"b\" {\n"
                             "  box = x_box.b.id\n  name = \"own\"\n}\n"
                             "resource \"x_guard\" \"a\" { box = x_box_lid.a.id }\n"
                             "resource \"x_guard\" \"b\" { box = x_box_item.b.id }\n");
    assert_answers(scratch_path(""), questions);
}

Test(joins, a_module_depends_on_what_its_provider_is_made_from)
{
    static const struct question questions[] = {
        {"depends(\"module.m.x_a.a\", \"y_cluster.c\")", "true"},
        {"depends(\"x_a.plain\", \"y_cluster.c\")", "false"},
    };

    scratch_write("m/main.tf", "resource \"x_a\" \"a\" {}\n");
    scratch_write("main.tf",
                  "resource \"y_cluster\" \"c\" {}\n"
                  "resource \"x_a\" \"plain\" {}\n"
                  "provider \"x\" {\n  alias = \"west\"\n  host = y_cluster.c.host\n}\n"
                  "module \"m\" {\n  source = \"./m\"\n  providers = { x = x.west }\n}\n");
    assert_answers(scratch_path(""), questions);
}

Test(joins, an_undecided_finding_names_where_its_unknown_is_computed)
{
    const char *policy = scratch_write(
        "p.rules", "pack p\nrule r {\n  for g in resources(\"" GUARD "\")\n"
                   "  where g.name == \"copied\"\n  require g.values.bucket == \"x\"\n}\n");
    static const char *const inputs[] = {"", "tfplan", "plan.json"};

    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        struct ending ending =
            TFVERDICT("check", "-p", policy, format("corpus/joins/%s", inputs[i]));

        assert_contains(ending.out, "aws_s3_bucket.copied.id");
        assert_lacks(ending.out, "accelerate_configuration.copied.bucket,");
    }
}

Test(joins, wrong_arguments_are_errors)
{
    static const char *const cases[][2] = {
        {"referrers(\"a\", \"b\", \"c\")", "must be an instance"},
        {"referrers(resources()[0], \"b\", \"c[0].d\")", "without indexes"},
        {"depends(1, 2)", "an instance, a block or an address"},
        {"branches(1)", "an argument of one of blocks()"},
    };

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        struct ending ending = TFVERDICT("eval", cases[i][0], "corpus/joins");

        assert_status(ending, 2);
        assert_contains(ending.err, cases[i][1]);
    }
}
