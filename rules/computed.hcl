# What is sure about the attributes that providers compute at apply. docs/unknowns.md explains it.
#
# A `computed` block names attributes as TYPE.PATH, where `*` stands for any part of one name. It
# holds for resources and data sources alike, unless it begins with `resource.` or `data.`. The first
# block that fits counts, and only where the configuration does not set the attribute. Whatever no
# block names could be anything.
#
# `value` is an expression of the rule language, in which `self` is the instance's values. It may use
# the constants and functions of this file, and:
#
#   allocated(PATTERN, EXCEPT)  a text that one regular expression matches whole, and EXCEPT in no case
#   json_text(VALUE)            some JSON for the value, in whatever layout
#   any_order(LIST)             the items of the list, in an order that is not known
#   any_number_of(LIST)         a list of any length, each item of which is one of these
#
# A pattern must hold for every value that apply can give, or rules will pass what they should not.

# Words and ranges that stand for everyone or everywhere.
everyone = "all|any|default|internet|(.*:)?all(authenticated)?users|azurecloud.*|false|[0.:]+|[0-9a-f.:]*/[0-7]"

# A name that a user chose can bring other characters, but the clouds allow no wildcard or quote in one.
name      = "[A-Za-z0-9_./@+=-]+"
word      = "[a-z0-9-]+"
guid      = "[0-9a-fA-F]+(-[0-9a-fA-F]+){4}"
partition = "aws(-[a-z-]+)?"
arn       = "arn:${partition}:${word}:[a-z0-9-]*:[a-z0-9]*:[A-Za-z0-9_./:@+=-]*[A-Za-z0-9_./@+=-]"
kind_alone = ".*:(role|user|group|policy|key|table|secret|parameter)/?"
ipv4      = "[1-9][0-9]*(\\.[0-9]+){3}"
ipv6      = "[1-9a-f][0-9a-f]*:[0-9a-f:]+"
address   = "(${ipv4}|${ipv6})"
range     = "${address}/([89]|[1-9][0-9]|1[0-2][0-9])"
host      = "${word}(\\.${word})+"
account   = "${word}@[a-z0-9.:-]+\\.iam\\.gserviceaccount\\.com"
any_account = "${word}@[a-z0-9.:-]+\\.gserviceaccount\\.com"
default_account = "([0-9]+-compute@developer|[a-z0-9.:-]+@appspot)\\.gserviceaccount\\.com"
identifier = "[A-Za-z0-9_./:@+=,|#$()~-]([A-Za-z0-9_./:@+=,|#$()~ -]*[A-Za-z0-9_./:@+=,|#$()~-])?"

# A provider leaves null or empty what does not apply.
function "optional" "value" {
  result = undecided() ? value : undecided() ? "" : null
}

function "list_of" "pattern" {
  result = any_number_of([allocated(pattern)])
}

### What is merely handed on

computed "terraform_data.output" {
  value = self.input
}

computed "data.null_data_source.outputs" {
  value = self.inputs
}

computed "resource.aws_ssm_parameter.value" {
  value = self.insecure_value == null ? undecided() : self.insecure_value
}

computed "random_shuffle.result" {
  value = self.result_count == null ? any_order(self.input) : any_number_of(self.input)
}

# These repeat text that may hold a wildcard.
computed "aws_s3_*object*.id" "aws_s3_*object*.arn" "aws_route53_record.*" "data.aws_arn.*" "random_password.*" {
  value = undecided()
}

computed "random_string.id" "random_string.result" {
  value = self.special == false ? allocated("[A-Za-z0-9]+") : undecided()
}

### Random values

computed "random_id.hex" "random_id.dec" "random_id.b64_url" "random_pet.id" {
  value = "${self.prefix == null ? "" : self.prefix}${allocated(name, everyone)}"
}

computed "random_uuid*.result" "random_uuid*.id" "terraform_data.id" {
  value = allocated(guid)
}

### AWS policy documents

function "without_nulls" "object" {
  result = { for key, value in object : key => value if value != null }
}

function "one_or_many" "items" {
  result = length(items) == 1 ? items[0] : items
}

function "with_variables" "texts" {
  result = [for text in texts : replace(text, "&{", "$${")]
}

function "policy_set" "texts" {
  result = length(texts) == 0 ? null : one_or_many(reverse(sort(isknown(texts) ? distinct(texts) : texts)))
}

function "policy_principals" "blocks" {
  result = (
    length(blocks) == 0 ? null
    : length(blocks) == 1 && blocks[0].type == "*" && blocks[0].identifiers == ["*"] ? "*"
    : { for type, ids in { for p in blocks : p.type => p.identifiers... } : type => policy_set(with_variables(flatten(ids))) }
  )
}

function "policy_conditions" "blocks" {
  result = length(blocks) == 0 ? null : {
    for test, alike in { for c in blocks : c.test => c... } : test => {
      for key, values in { for c in alike : c.variable => c.values... } : key => one_or_many(with_variables(flatten(values)))
    }
  }
}

function "policy_statement" "s" {
  result = without_nulls({
    Sid          = s.sid == "" ? null : s.sid
    Effect       = coalesce(s.effect, "Allow")
    Action       = policy_set(s.actions)
    NotAction    = policy_set(s.not_actions)
    Resource     = policy_set(with_variables(s.resources))
    NotResource  = policy_set(with_variables(s.not_resources))
    Principal    = policy_principals(s.principals)
    NotPrincipal = policy_principals(s.not_principals)
    Condition    = policy_conditions(s.condition)
  })
}

function "statements_in" "text" {
  result = text == null ? [] : flatten([coalesce(jsondecode(text)["Statement"], [])])
}

# A statement replaces those of earlier layers that have its Sid.
function "merged_statements" "layers" {
  result = flatten([
    for i, layer in layers : [
      for s in layer : s
      if coalesce(s["Sid"], "-") == "-" || !anytrue([for j, later in layers : j > i && contains([for t in later : t["Sid"]], s["Sid"])])
    ]
  ])
}

function "policy_document" "d" "statements" {
  result = json_text(without_nulls({
    Version   = coalesce(d.version, "2012-10-17")
    Id        = d.policy_id == "" ? null : d.policy_id
    Statement = length(statements) == 0 ? null : statements
  }))
}

computed "data.aws_iam_policy_document.json" "data.aws_iam_policy_document.minified_json" {
  value = policy_document(self,
    self.source_policy_documents == null && self.override_policy_documents == null
    ? [for s in self.statement : policy_statement(s)]
    : any_order(merged_statements(concat(
      [flatten([for text in self.source_policy_documents : statements_in(text)]), [for s in self.statement : policy_statement(s)]],
      [for text in self.override_policy_documents : statements_in(text)],
    )))
  )
}

### AWS

computed "data.aws_iam_policy.arn" {
  value = "${allocated("arn:${partition}:iam::(aws|[0-9]+):policy/(${name}/)?")}${coalesce(self.name, undecided())}"
}

# Only buckets from before 2018 have other characters in their names.
computed "resource.aws_s3_bucket.arn" {
  value = allocated("arn:${partition}:s3:::[a-z0-9.-]+")
}

computed "data.aws_s3_bucket.arn" {
  value = allocated("arn:${partition}:s3:::[A-Za-z0-9._-]+")
}

computed "aws_iam_*.arn" "data.aws_iam_session_context.issuer_arn" {
  value = allocated("arn:${partition}:iam::[0-9]+:[a-z-]+/${name}")
}

computed "aws_cloudfront_origin_access_identity.iam_arn" {
  value = allocated("arn:${partition}:iam::cloudfront:user/CloudFront Origin Access Identity [A-Z0-9]+")
}

computed "data.aws_caller_identity.arn" "data.aws_elb_service_account.arn" "data.aws_*_service_account.arn" {
  value = allocated("arn:${partition}:(iam|sts)::[0-9]+:(root|[a-z-]+/${name})")
}

computed "data.aws_caller_identity.account_id" "data.aws_caller_identity.id" "aws_*.owner_id" "aws_organizations_account.id" {
  value = allocated("[0-9]{2}[0-9]+")
}

computed "data.aws_partition.partition" "data.aws_partition.id" {
  value = allocated(partition)
}

computed "data.aws_region.name" "data.aws_region.id" "aws_*.region" {
  value = allocated("[a-z]+(-[a-z]+)+-[0-9]+")
}

computed "data.aws_partition.dns_suffix" "data.aws_service_principal.name" "aws_*.dns_name" "aws_*.domain_name" "aws_s3_bucket.bucket_*domain_name" {
  value = allocated(host)
}

computed "aws_iam_openid_connect_provider.url" "aws_cognito_user_pool.endpoint" {
  value = allocated("(https://)?${host}(/${name})?")
}

computed "aws_eks_cluster.identity.oidc.issuer" {
  value = allocated("https://oidc[a-z0-9.-]+/id/[0-9A-F]+")
}

computed "aws_vpc.id" "aws_subnet.id" "aws_*security_group.id" "aws_vpc_endpoint.id" "aws_ec2_managed_prefix_list.id" "aws_organizations_organization.id" {
  value = allocated("[a-z]+-[0-9a-z]+")
}

computed "aws_s3_bucket.id" "aws_s3_bucket.bucket" "aws_iam_*.name" "aws_iam_*.unique_id" "aws_iam_role.id" "aws_iam_user.id" "aws_kms_key.key_id" "aws_kms_key.id" {
  value = allocated(name, everyone)
}

computed "aws_*.arn" "aws_*.execution_arn" "aws_*.invoke_arn" "aws_lambda_function.qualified_arn" "aws_sns_topic.id" {
  value = allocated(arn, kind_alone)
}

computed "aws_*.*_arn" {
  value = optional(allocated(arn, kind_alone))
}

computed "data.aws_*.arns" {
  value = list_of(arn)
}

computed "aws_eip.public_ip" "aws_instance.private_ip" "aws_network_interface.private_ip" "aws_nat_gateway.private_ip" "aws_lightsail_static_ip.ip_address" {
  value = allocated(ipv4)
}

computed "aws_*.public_ip" "aws_*.private_ip" "aws_*.carrier_ip" "aws_*.*ip_address" "aws_vpn_connection.tunnel*_address" {
  value = optional(allocated(address))
}

computed "aws_*.private_ips" "aws_*.public_ips" "aws_*.ipv6_addresses" {
  value = list_of(address)
}

computed "aws_vpc.cidr_block" "aws_default_vpc.cidr_block" "aws_subnet.cidr_block" "aws_default_subnet.cidr_block" "aws_vpc_ipv4_cidr_block_association.cidr_block" {
  value = allocated("${ipv4}/(1[6-9]|2[0-8])")
}

computed "aws_*vpc*.ipv6_cidr_block" "aws_*subnet.ipv6_cidr_block" {
  value = optional(allocated("${ipv6}/[4-6][0-9]"))
}

computed "aws_vpc_ipam_pool_cidr_allocation.cidr" "aws_vpc_ipam_preview_next_cidr.cidr" "data.aws_vpc.cidr_block_associations.cidr_block" {
  value = allocated(range)
}

computed "data.aws_ip_ranges.*cidr_blocks" "data.aws_prefix_list.cidr_blocks" "aws_vpc_endpoint.cidr_blocks" {
  value = list_of(range)
}

### Azure

computed "azurerm_subscription.id" {
  value = allocated("/subscriptions/${guid}")
}

computed "azurerm_management_group.id" {
  value = allocated("/providers/Microsoft\\.Management/managementGroups/[A-Za-z0-9_.()-]+")
}

computed "azurerm_*.subscription_id" "azurerm_*.tenant_id" "azurerm_*.*client_id" "azurerm_*.object_id" "azurerm_*.principal_id" "azurerm_*.*identity.*_id" "azuread_*.object_id" "azuread_*.client_id" {
  value = allocated(guid)
}

computed "azurerm_*.id" "azurerm_role_definition.role_definition_resource_id" {
  value = allocated(identifier, "${everyone}|/|/subscriptions/[^/]+/?|/providers/microsoft.management/managementgroups/[^/]+")
}

# A dynamic address is empty until something uses it.
computed "azurerm_*.*ip_address" "azurerm_*.ip_configuration.private_ip_address" "azurerm_*.private_service_connection.private_ip_address" {
  value = allocated("${address}?")
}

computed "azurerm_*_app.*outbound_ip_addresses" "azurerm_*_app_slot.*outbound_ip_addresses" "azurerm_app_service.*outbound_ip_addresses" {
  value = join(",", list_of(address))
}

computed "azurerm_*.*ip_addresses" "azurerm_*.*ip_address_list" {
  value = list_of(address)
}

computed "azurerm_public_ip_prefix.ip_prefix" "data.azurerm_subnet.address_prefix" {
  value = allocated(range)
}

computed "azurerm_subnet.address_prefixes" "azurerm_virtual_network.address_space" {
  value = list_of(range)
}

computed "azurerm_*.*host_name" "azurerm_*.*hostname" "azurerm_*.*fqdn" "azurerm_storage_account.*_host" {
  value = allocated("[A-Za-z0-9.-]*", everyone)
}

computed "azurerm_*.*_endpoint" "azurerm_*.*_url" "azurerm_*.vault_uri" {
  value = allocated("([a-z]+://[A-Za-z0-9_./:-]+)?")
}

### Google Cloud

computed "data.google_iam_policy.policy_data" {
  value = json_text({
    bindings = any_order([for b in self.binding : { role = b.role, members = any_order(b.members) }])
  })
}

computed "resource.google_service_account.email" {
  value = allocated(account)
}

computed "resource.google_service_account.member" {
  value = allocated("serviceAccount:${account}")
}

computed "data.google_*_default_service_account.email" {
  value = allocated(default_account)
}

computed "data.google_*_default_service_account.member" {
  value = allocated("serviceAccount:${default_account}")
}

computed "google_*service_account.email*" "google_project_service_identity.email" "google_sql_database_instance.service_account_email_address" {
  value = allocated(any_account)
}

computed "google_*service_account.member" "google_project_service_identity.member" {
  value = allocated("serviceAccount:${any_account}")
}

computed "google_logging_*_sink.writer_identity" {
  value = allocated("(serviceAccount:${any_account})?")
}

computed "google_*_iam_custom_role.id" "google_*_iam_custom_role.name" {
  value = allocated("(projects|organizations)/[a-z0-9.:-]+/roles/[A-Za-z0-9_.]+")
}

computed "google_project.number" "google_service_account.unique_id" {
  value = allocated("[1-9][0-9]+")
}

computed "google_*.project" "google_project.project_id" "google_*.region" "google_*.zone" {
  value = allocated("[a-z][a-z0-9.:-]*[a-z0-9]", everyone)
}

computed "google_*.self_link" "google_cloud_run_v2_service.uri" {
  value = allocated("https://[A-Za-z0-9_./:-]+")
}

computed "google_compute_*address.address" "google_compute_*forwarding_rule.ip_address" "google_compute_instance.network_interface.network_ip" "google_compute_instance.network_interface.access_config.nat_ip" {
  value = allocated(address)
}

computed "google_sql_database_instance.*_ip_address" "google_container_cluster.endpoint" "google_redis_instance.host" {
  value = allocated("${address}?")
}

computed "google_compute_subnetwork.ip_cidr_range" "google_container_cluster.*_ipv4_cidr" {
  value = allocated(range)
}

computed "data.google_netblock_ip_ranges.cidr_blocks*" "data.google_compute_lb_ip_ranges.network" "data.google_compute_lb_ip_ranges.http_ssl_tcp_internal" {
  value = list_of(range)
}

### Any provider

computed "resource.*.id" "data.aws_*.id" "data.azuread_*.id" "data.google_*.id" "resource.aws_*.name" "resource.google_*.name" "aws_db_instance.identifier" "aws_*_cluster.*cluster_identifier" {
  value = allocated(identifier, everyone)
}

computed "aws_*.*_id" {
  value = optional(allocated(identifier, everyone))
}

computed "data.aws_*.ids" {
  value = any_number_of([allocated(identifier, everyone)])
}
