/* What rules/computed.hcl says of an attribute holds for what providers give it. */
#include "inputs/unknowns/unknowns.h"
#include "tests/support/harness.h"
#include "tests/support/plans.h"
#include "tests/unknowns/fits.h"

static const struct value *trace(struct evaluator *evaluator, const struct value *unknown)
{
    return unknown_trace(evaluator->context, input_source(evaluator->context), evaluator->arena,
                         unknown);
}

static struct evaluator evaluator_of_source(const char *source)
{
    static const struct host host = {.trace = trace};

    scratch_write("main.tf", source);
    struct input *input = opened(scratch_path(""));
    return (struct evaluator){input->arena, DIALECT_RULES, input->session, &host, input};
}

static const struct value *attribute_of(struct instance *instance, const char *name)
{
    struct arena *arena = instance->input->arena;

    return value_at(arena, &value_unknown,
                    place_member(arena, instance_place(instance), str_of(name)));
}

static void expect_documents_as_written(const char *more_source)
{
    struct evaluator evaluator = evaluator_of_source(
        format("%s%s", read_whole("corpus/policy-documents/main.tf").ptr, more_source));
    const struct instance_list *documents = input_view(evaluator.context, VIEW_DATA);
    const struct value *written = library_call(
        &evaluator, "jsondecode", read_whole("corpus/policy-documents/written.json"), NULL);

    cr_assert(documents->count == value_count(written));
    for (size_t i = 0; i < documents->count; i++) {
        struct instance *document = documents->items[i];
        const struct value *claimed =
            value_refinement(trace(&evaluator, attribute_of(document, "json"))).encoded;

        cr_assert(claimed, "nothing is known of %.*s", STR_ARG(document->name));
        cr_expect(value_fits(&evaluator, claimed, value_member(written, document->name)),
                  "%.*s is not what the provider wrote", STR_ARG(document->name));
        cr_expect(!value_fits(&evaluator, claimed, value_member(written, STR("conditions"))) ||
                      str_is(document->name, "conditions"),
                  "%.*s could be any document", STR_ARG(document->name));
    }
}

Test(computed, a_policy_document_is_what_the_provider_writes)
{
    expect_documents_as_written("locals { arn = \"arn:aws:iam::111122223333:role/app\" }\n");
}

Test(computed, a_policy_document_with_an_unknown_arn_is_what_the_provider_writes)
{
    expect_documents_as_written("resource \"aws_iam_role\" \"app\" {}\n"
                                "locals { arn = aws_iam_role.app.arn }\n");
}

/* Values that look like a wildcard, like everyone or like nothing, and that apply can give. */
Test(computed, a_pattern_takes_what_an_attribute_repeats_from_its_arguments)
{
    static const struct {
        const char *type, *arguments, *attribute, *json;
    } examples[] = {
        {"aws_acm_certificate", "", "domain_name", "\"*.example.com\""},
        {"aws_api_gateway_domain_name", "domain_name = \"*.example.com\"", "id",
         "\"*.example.com\""},
        {"aws_api_gateway_domain_name", "domain_name = \"*.example.com\"", "arn",
         "\"arn:aws:apigateway:eu-west-1::/domainnames/*.example.com\""},
        {"aws_apigatewayv2_stage", "name = \"$default\"", "execution_arn",
         "\"arn:aws:execute-api:eu-west-1:111122223333:a1/$default\""},
        {"aws_cloudwatch_metric_alarm", "alarm_name = \"5xx > *\"", "arn",
         "\"arn:aws:cloudwatch:eu-west-1:111122223333:alarm:5xx > *\""},
        {"aws_db_subnet_group", "name = \"all\"", "id", "\"all\""},
        {"aws_dx_connection", "", "vlan_id", "0"},
        {"aws_ec2_client_vpn_endpoint", "", "dns_name",
         "\"*.cvpn-endpoint-1.prod.clientvpn.eu-west-1.amazonaws.com\""},
        {"aws_iam_role", "name = \"a,b\"", "arn", "\"arn:aws:iam::111122223333:role/a,b\""},
        {"aws_iam_role", "path = \"/*/\"", "arn",
         "\"arn:aws:iam::111122223333:role/*/terraform-1\""},
        {"aws_iam_role", "name = \"internet\"", "id", "\"internet\""},
        {"aws_instance", "", "associate_public_ip_address", "true"},
        {"aws_sqs_queue", "name = \"user\"", "arn", "\"arn:aws:sqs:eu-west-1:111122223333:user\""},
        {"aws_subnet", "ipv6_native = true", "cidr_block", "\"\""},
        {"azurerm_container_app", "", "outbound_ip_addresses", "[\"20.1.2.3\"]"},
        {"azurerm_dns_a_record", "name = \"*\"", "fqdn", "\"*.example.com.\""},
        {"azurerm_logic_app_standard", "", "outbound_ip_addresses", "\"20.1.2.3,20.1.2.4\""},
        {"azurerm_logic_app_workflow", "", "connector_outbound_ip_addresses", "[\"20.1.2.0/27\"]"},
        {"azurerm_resource_group", "name = \"café\"", "id",
         "\"/subscriptions/0-0-0-0-0/resourceGroups/café\""},
        {"azurerm_subscription", "", "id", "\"/providers/Microsoft.Subscription/aliases/a\""},
        {"google_dns_record_set", "name = \"*.example.com.\"", "id",
         "\"projects/p/managedZones/z/rrsets/*.example.com./A\""},
        {"google_project_iam_member", "member = \"principalSet://a/*\"", "id",
         "\"p/roles/viewer/principalSet://a/*\""},
        {"random_id", "byte_length = 1", "dec", "\"0\""},
        {"random_id", "byte_length = 2", "b64_url", "\"all\""},
        {"random_integer", "", "id", "\"0\""},
        {"random_pet", "separator = \"*\"", "id", "\"wise*ant\""},
        {"random_string", "special = false\nmin_special = 1", "result", "\"*\""},
    };
    const char *source = "";

    for (size_t i = 0; i < COUNT_OF(examples); i++)
        source = format("%sresource \"%s\" \"r%zu\" {\n%s\n}\n", source, examples[i].type, i,
                        examples[i].arguments);
    struct evaluator evaluator = evaluator_of_source(source);
    const struct instance_list *resources = input_view(evaluator.context, VIEW_RESOURCES);

    cr_assert(resources->count == COUNT_OF(examples));
    for (size_t i = 0; i < resources->count; i++) {
        struct str name = resources->items[i]->name;
        size_t at = str_to_count(str_slice(name, 1, name.len));

        cr_expect(
            value_fits(&evaluator, attribute_of(resources->items[i], examples[at].attribute),
                       library_call(&evaluator, "jsondecode", str_of(examples[at].json), NULL)),
            "%s.%s cannot be %s", examples[at].type, examples[at].attribute, examples[at].json);
    }
}
