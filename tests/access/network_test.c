/* The reachability rules on real plans of a three-tier network. Each plan but the first makes the
 * change in the patch of its name, in corpus/aws/three-tier/changes. */
#include "tests/support/sandbox.h"

static const char *const inputs[] = {"tfplan", "plan.json"};

static void unpack_plans(void)
{
    struct ending ending = invoke((struct invocation){
        .program = "tar",
        .arguments = WORDS("-xJf", "corpus/aws/three-tier/plans.tar.xz", "-C", scratch_path("")),
    });

    assert_status(ending, 0);
}

static const json_t *paths_in(const char *plan, const char *input, const char *rules)
{
    struct ending ending = SANDBOX_IN(plan, "check", input, "--rule", rules, "--format", "json");

    cr_assert(ending.status <= 1, "%s", ending.err);
    return json_object_get(parse_json(ending.out), "findings");
}

static const char *text_of(const json_t *object, const char *name)
{
    return json_string_value(json_object_get(object, name));
}

/* Between spaces. Of a path that stays in the input, each hop after the internet has a line. */
static const char *hops_of(const json_t *finding)
{
    const json_t *path = json_object_get(finding, "path");
    const char *hops = " ";

    for (size_t i = 0; i < json_array_size(path); i++) {
        const json_t *hop = json_array_get(path, i);

        cr_assert(json_is_object(json_object_get(hop, "location")) == (i > 0));
        hops = format("%s%s ", hops, text_of(hop, "address"));
    }
    return hops;
}

struct opening {
    const char *plan;
    const char *rule;
    const char *target;
    const char *through; /* a hop that the change makes or brings into play */
    const char *ports[2];
};

static const char blocking[] = "aws.path_to_data_or_admin";
static const struct opening openings[] = {
    {"opens-acl", blocking, "aws_instance.proxy", "aws_network_acl_rule.all[\"in\"]", {"tcp 22"}},
    {"opens-association",
     blocking,
     "aws_db_instance.reports",
     "aws_route_table_association.data[\"b\"]",
     {"tcp 3306"}},
    {"opens-balancer", blocking, "aws_instance.ops", "aws_lb.ops", {"tcp 22 through"}},
    {"opens-elastic-ip", blocking, "aws_instance.worker", "aws_eip.worker", {"tcp 22", "tcp 3306"}},
    {"opens-group-rule",
     blocking,
     "aws_instance.bastion",
     "aws_vpc_security_group_ingress_rule.ssh",
     {"tcp 22"}},
    {"opens-ipv6",
     blocking,
     "aws_instance.bastion",
     "aws_vpc_security_group_ingress_rule.ssh",
     {"tcp 22 over IPv6"}},
    {"opens-listener-rule",
     blocking,
     "aws_instance.search",
     "aws_lb_listener_rule.search",
     {"tcp 9200 through"}},
    {"opens-onward",
     "aws.path_via_host",
     "aws_db_instance.orders",
     "aws_instance.proxy",
     {"tcp 5432"}},
    {"opens-route", blocking, "aws_db_instance.reports", "aws_route.data_out", {"tcp 3306"}},
    {"opens-service",
     "aws.path_opened",
     "aws_ecs_service.api",
     "aws_subnet.public[0]",
     {"tcp 8443"}},
};

static void assert_opens(const struct opening *opening, const char *input)
{
    const json_t *findings = paths_in(opening->plan, input, "aws.path_*");

    cr_assert(json_array_size(findings) == (opening->ports[1] ? 2 : 1), "%s", opening->plan);
    for (size_t i = 0; i < json_array_size(findings); i++) {
        const json_t *finding = json_array_get(findings, i);

        assert_text(text_of(finding, "outcome"), "fail");
        assert_text(text_of(finding, "rule"), opening->rule);
        assert_text(text_of(finding, "address"), opening->target);
        assert_contains(text_of(finding, "message"), opening->ports[i]);
        assert_contains(hops_of(finding), " internet aws_internet_gateway.main ");
        assert_contains(hops_of(finding), format(" %s ", opening->through));
    }
}

Test(network, each_opening_gives_its_path_and_no_other)
{
    unpack_plans();
    for (size_t i = 0; i < COUNT_OF(openings); i++)
        for (size_t j = 0; j < COUNT_OF(inputs); j++)
            assert_opens(&openings[i], inputs[j]);
}

Test(network, a_change_that_opens_nothing_gives_no_path)
{
    static const char *const changes[] = {
        "internal-listener", "moved",      "narrowed", "outside", "private-address",
        "private-group",     "renumbered", "replaced", "split",   "tags"};

    unpack_plans();
    for (size_t i = 0; i < COUNT_OF(changes); i++)
        for (size_t j = 0; j < COUNT_OF(inputs); j++)
            cr_expect(
                !json_array_size(paths_in(format("quiet-%s", changes[i]), inputs[j], "aws.path_*")),
                "%s", changes[i]);
}

Test(network, a_first_plan_has_its_paths_though_no_id_is_known)
{
    unpack_plans();
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        struct ending ending = SANDBOX_IN("first", "check", inputs[i], "--rule", "aws.path_opened",
                                          "--rule", blocking, "--format", "json");

        assert_text(findings_of(ending),
                    "fail aws.path_opened aws_autoscaling_group.app\n"
                    "fail aws.path_opened aws_instance.proxy\n"
                    "unknown aws.path_to_data_or_admin aws_instance.partner\n");
        assert_contains(ending.out, "reaches tcp 8080 through aws_lb.front");
        assert_contains(ending.out, "reaches tcp 20-21");
        assert_contains(ending.out, "leaves the input at subnet-0123456789abcdef0");
    }
}
