# What is sure about the attributes that providers compute at apply. docs/reference/unknowns.md explains it.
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
#   configured(ARGUMENT, ELSE)  the argument, or ELSE if the configuration leaves it out
#   json_text(VALUE)            some JSON for the value, in whatever layout
#   any_order(LIST)             the items of the list, in an order that is not known
#   any_number_of(LIST)         a list of any length, each item of which is one of these
#
# A pattern must hold for every value that apply can give, or rules will pass what they should not.

# Words and ranges that stand for everyone or everywhere.
everyone = "all|any|internet|(.*:)?all(authenticated)?users|azurecloud.*|false|[0.:]+|[0-9a-f.:]*/[0-7]"

# Most names hold only these characters. `repeating` allows for the others.
name      = "[A-Za-z0-9_./@+=-]+"
word      = "[a-z0-9-]+"
guid      = "[0-9a-fA-F]+(-[0-9a-fA-F]+){4}"
partition = "aws(-[a-z-]+)?"
arn       = "arn:${partition}:${word}:[a-z0-9-]*:[a-z0-9-]*:[A-Za-z0-9_./:@+=#$-]*[A-Za-z0-9_./@+=#$-]"
kind      = "(role|user|group|policy|key|table|secret|parameter)/?"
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

# The arguments that an id or an ARN may repeat.
function "names_of" "r" {
  result = [r.name, r.name_prefix, r.key, r.domain_name, r.member, r.cidr]
}

function "all_match" "texts" "pattern" {
  result = alltrue([for text in texts : text == null || matches("^(${pattern})?$", text)])
}

function "any_is" "texts" "pattern" {
  result = anytrue([for text in texts : text != null && matches("(?i)^(${pattern})$", text)])
}

# A text of the pattern, which stands for everyone only if one of the texts that it may repeat does.
function "repeating" "texts" "pattern" {
  result = !all_match(texts, pattern) ? undecided() : any_is(texts, everyone) ? allocated(pattern) : allocated(pattern, everyone)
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

# The general patterns below would be wrong for these, which repeat any text or are no text.
computed "aws_s3_*object*.id" "aws_route53_record.*" "data.aws_arn.*" "random_password.*" "random_shuffle.id" "aws_*.associate_public_ip_address" "aws_ec2_managed_prefix_list.owner_id" "aws_route53_resolver_rule.owner_id" "aws_ssmincidents_replication_set.region" {
  value = undecided()
}

computed "aws_*.resource_arn" "aws_*.source_arn" "aws_*.principal_arn" "aws_bedrockagentcore_*.*secret_arn" "aws_*.vlan_id" "aws_*.virtual_network_id" "aws_iot_*.default_version_id" "aws_kinesisanalyticsv2_*.*version_id" "aws_*.revocation_id" {
  value = undecided()
}

computed "aws_ec2_client_vpn_endpoint.dns_name" "azurerm_*dns_*_record.fqdn" "azurerm_cdn_frontdoor_custom_domain.host_name" "azurerm_api_management_*.host_name" "azurerm_app_service_certificate_binding.hostname" "azurerm_oracle_*.allowed_ip_addresses" "azurerm_logic_app_workflow.*ip_addresses" "google_compute_storage_pool_types.id" {
  value = undecided()
}

computed "random_string.id" "random_string.result" {
  value = self.special == false && coalesce(self.min_special, 0) == 0 ? allocated("[A-Za-z0-9]+") : undecided()
}

### Random values

computed "random_id.hex" "random_id.dec" {
  value = "${self.prefix == null ? "" : self.prefix}${allocated("[0-9a-f]+")}"
}

computed "random_id.b64_url" {
  value = "${self.prefix == null ? "" : self.prefix}${allocated("[A-Za-z0-9_-]{2,}")}"
}

computed "random_id.id" {
  value = allocated("[A-Za-z0-9_-]{2,}")
}

computed "random_pet.id" {
  value = "${self.prefix == null ? "" : self.prefix}${all_match([self.separator], name) ? allocated(name, everyone) : undecided()}"
}

computed "random_integer.id" {
  value = allocated("-?[0-9]+")
}

computed "random_uuid*.result" "random_uuid*.id" "terraform_data.id" {
  value = allocated(guid)
}

### cloud-init

function "mime_header" "before" "text" "after" {
  result = text == null || text == "" ? "" : "${before}${text}${after}\r\n"
}

function "mime_part" "part" {
  result = join("", [
    mime_header("Content-Disposition: attachment; filename=\"", part.filename, "\""),
    "Content-Transfer-Encoding: 7bit\r\nContent-Type: ${configured(part.content_type, "text/plain")}\r\nMime-Version: 1.0\r\n",
    mime_header("X-Merge-Type: ", part.merge_type, ""),
    "\r\n${part.content}\r\n",
  ])
}

function "mime_document" "parts" "boundary" {
  result = "Content-Type: multipart/mixed; boundary=\"${boundary}\"\nMIME-Version: 1.0\r\n\r\n${join("", [for part in parts : "--${boundary}\r\n${mime_part(part)}"])}--${boundary}--\r\n"
}

function "packed" "text" "gzip" "base64" {
  result = gzip ? base64gzip(text) : base64 ? base64encode(text) : text
}

computed "cloudinit_config.rendered" {
  value = packed(mime_document(self.part, configured(self.boundary, "MIMEBOUNDARY")), configured(self.gzip, true), configured(self.base64_encode, true))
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

function "sorted_set" "texts" {
  result = reverse(sort(isknown(texts) ? distinct(texts) : texts))
}

function "policy_set" "texts" {
  result = length(texts) == 0 ? null : one_or_many(sorted_set(texts))
}

function "policy_principals" "blocks" {
  result = (
    length(blocks) == 0 ? null
    : length(blocks) == 1 && blocks[0].type == "*" && distinct(blocks[0].identifiers) == ["*"] ? "*"
    : { for type, ids in { for p in blocks : p.type => sorted_set(p.identifiers)... } : type => one_or_many(with_variables(any_order(flatten(ids)))) }
  )
}

function "policy_conditions" "blocks" {
  result = length(blocks) == 0 ? null : {
    for test, alike in { for c in blocks : c.test => c... } : test => {
      for key, values in { for c in alike : c.variable => c.values... } : key => one_or_many(with_variables(length(values) == 1 ? values[0] : any_order(flatten(values))))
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

# The provider reads the keys of a document that it merges in any case, and drops those it does not know.
policy_keys = {
  for key in ["Version", "Id", "Statement", "Sid", "Effect", "Action", "NotAction", "Resource", "NotResource", "Principal", "NotPrincipal", "Condition"] :
  lower(key) => key
}

function "with_policy_keys" "object" {
  result = { for key, value in object : policy_keys[lower(key)] => value if policy_keys[lower(key)] != null }
}

# It takes any string for everyone.
function "reread_principals" "given" {
  result = kind(given) == "string" || given == { "*" = "*" } || given == { "*" = ["*"] } ? "*" : {
    for type, ids in given : type => kind(ids) == "list" ? any_order(ids) : ids
  }
}

# It drops a condition whose value is a number, which leaves the statement wider than it was written.
function "reread_conditions" "given" {
  result = {
    for test, keys in {
      for test, keys in given : test => {
        for key, values in keys : key => kind(values) == "list" ? one_or_many(values) : tostring(values)
        if values != null && kind(values) != "number"
      }
    } : test => keys if length(keys) > 0
  }
}

function "reread_statement" "s" {
  result = {
    for key, value in with_policy_keys(s) : key => (
      value == null ? null : key == "Condition" ? reread_conditions(value) : endswith(key, "Principal") ? reread_principals(value) : value
    )
  }
}

function "reread_documents" "texts" {
  result = [
    for d in [for text in texts : with_policy_keys(text == null ? {} : jsondecode(text))] : {
      Version   = d["Version"]
      Id        = d["Id"]
      Statement = [for s in flatten([d["Statement"]]) : reread_statement(s) if s != null]
    }
  ]
}

function "count_of_sid" "statements" "sid" {
  result = length([for s in statements : s if s["Sid"] == sid])
}

# A statement replaces the earlier ones that have its Sid. In the first two layers a repeat is an error.
function "merged_statements" "layers" {
  result = flatten([
    for i, layer in layers : [
      for at, s in layer : s
      if s["Sid"] == null || s["Sid"] == "" || !(
        anytrue([for j, later in layers : j > i && count_of_sid(later, s["Sid"]) > 0])
        || i > 1 && count_of_sid(layer, s["Sid"]) > 1 && anytrue([for j, t in layer : j > at && t["Sid"] == s["Sid"]])
      )
    ]
  ])
}

function "merged_documents" "sources" "own" "overrides" {
  result = {
    Version   = contains(concat(sources, [own], overrides)[*].Version, "2012-10-17") ? "2012-10-17" : own.Version
    Id        = reverse([for id in concat(sources, [own], overrides)[*].Id : id if id != null && id != ""])[0]
    Statement = any_order(merged_statements(concat([flatten(sources[*].Statement), own.Statement], overrides[*].Statement)))
  }
}

function "own_document" "d" {
  result = {
    Version   = coalesce(d.version, "2012-10-17")
    Id        = d.policy_id == "" ? null : d.policy_id
    Statement = [for s in d.statement : policy_statement(s)]
  }
}

function "policy_text" "d" {
  result = json_text(without_nulls({ Version = d.Version, Id = d.Id, Statement = length(d.Statement) == 0 ? null : d.Statement }))
}

computed "data.aws_iam_policy_document.json" "data.aws_iam_policy_document.minified_json" {
  value = policy_text(
    self.source_policy_documents == null && self.override_policy_documents == null
    ? own_document(self)
    : merged_documents(reread_documents(self.source_policy_documents), own_document(self), reread_documents(self.override_policy_documents))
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

# IAM refuses a wildcard in a name, but takes any path.
computed "aws_iam_*.arn" {
  value = (
    !all_match([self.path], name) ? "${allocated("arn:${partition}:iam::[0-9]+:[a-z-]+/")}${undecided()}"
    : isknown(all_match([self.name, self.name_prefix], name)) && all_match([self.name, self.name_prefix], name)
    ? allocated("arn:${partition}:iam::[0-9]+:[a-z-]+/${name}")
    : allocated("arn:${partition}:iam::[0-9]+:[a-z-]+/(${name}|,)+")
  )
}

computed "aws_cloudfront_origin_access_identity.iam_arn" {
  value = allocated("arn:${partition}:iam::cloudfront:user/CloudFront Origin Access Identity [A-Z0-9]+")
}

computed "data.aws_caller_identity.arn" "data.aws_iam_session_context.issuer_arn" "data.aws_*_service_account.arn" {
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

computed "data.aws_partition.dns_suffix" "data.aws_service_principal.name" "aws_*lb.dns_name" "aws_cloudfront_*distribution.domain_name" "aws_s3*access_point.domain_name" "aws_s3_bucket.bucket_*domain_name" {
  value = allocated("[A-Za-z0-9-]+(\\.${word})+")
}

computed "aws_*.dns_name" {
  value = optional(allocated(host))
}

computed "aws_iam_openid_connect_provider.url" "aws_cognito_user_pool.endpoint" {
  value = allocated("(https://)?${host}(/${name})?")
}

computed "aws_eks_cluster.identity.oidc.issuer" {
  value = allocated("https://oidc[a-z0-9.-]+/id/[0-9A-F]+")
}

computed "aws_vpc.id" "aws_subnet.id" "aws_security_group.id" "aws_default_security_group.id" "aws_vpc_endpoint.id" "aws_ec2_managed_prefix_list.id" "aws_organizations_organization.id" {
  value = allocated("[a-z]+-[0-9a-z]+")
}

computed "aws_iam_*.unique_id" "aws_kms_key.key_id" "aws_kms_key.id" "aws_s3_bucket.bucket" {
  value = allocated(name, everyone)
}

computed "aws_s3_bucket.id" {
  value = any_is([self.bucket], everyone) ? allocated(name) : allocated(name, everyone)
}

computed "resource.aws_iam_*.name" {
  value = repeating([self.name_prefix], name)
}

computed "aws_iam_role.id" "aws_iam_user.id" {
  value = isknown(all_match([self.name], name)) ? repeating([self.name], name) : allocated("(${name}|,)+")
}

# The name or key at the end of these may hold any character.
computed "aws_s3_*object*.arn" "aws_cloudwatch_*alarm.arn" "aws_cloudwatch_log_stream.arn" "aws_api*_domain_name.arn" {
  value = "${allocated("arn:${partition}:${word}:[a-z0-9-]*:[0-9]*:/?[A-Za-z0-9._-]+[/:]")}${undecided()}"
}

computed "data.aws_cloudwatch_log_groups.arns" {
  value = list_of("${arn}(:\\*)?")
}

computed "aws_*.arn" "aws_*.execution_arn" "aws_*.invoke_arn" "aws_lambda_function.qualified_arn" "aws_sns_topic.id" {
  value = isknown(self.name) && any_is([self.name], kind) ? allocated(arn) : allocated(arn, ".*:${kind}")
}

computed "aws_*.*_arn" {
  value = optional(allocated(arn, ".*:${kind}"))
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

# A subnet may have only IPv6 addresses.
computed "aws_subnet.cidr_block" {
  value = allocated("(${ipv4}/(1[6-9]|2[0-8]))?")
}

computed "aws_vpc.cidr_block" "aws_default_vpc.cidr_block" "aws_default_subnet.cidr_block" "aws_vpc_ipv4_cidr_block_association.cidr_block" {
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

computed "resource.azurerm_subscription.id" {
  value = "/providers/Microsoft.Subscription/aliases/${allocated(name)}"
}

computed "azurerm_resource_group.id" {
  value = "${allocated("/subscriptions/${guid}/resourceGroups/")}${all_match([self.name], identifier) ? allocated(identifier) : undecided()}"
}

computed "data.azurerm_subscription.id" {
  value = allocated("/subscriptions/${guid}")
}

computed "azurerm_management_group.id" {
  value = allocated("/providers/Microsoft\\.Management/managementGroups/[A-Za-z0-9_.()-]+")
}

computed "data.azurerm_client_config.*_id" "azurerm_subscription.*_id" "azurerm_user_assigned_identity.*_id" "azuread_*.object_id" "azuread_*.client_id" {
  value = allocated(guid)
}

# Those of an identity are empty unless the system assigns it.
computed "azurerm_*.subscription_id" "azurerm_*.tenant_id" "azurerm_*.*client_id" "azurerm_*.*identity.principal_id" "azurerm_*.*identity.tenant_id" "azurerm_*.*identity.client_id" "azurerm_*.*identity.object_id" {
  value = allocated("(${guid})?")
}

# Only the name of a DNS record may hold a wildcard.
computed "azurerm_*dns_*_record.id" {
  value = "${allocated("/subscriptions/${guid}/resourceGroups/")}${undecided()}"
}

computed "azurerm_*.id" "azurerm_role_definition.role_definition_resource_id" {
  value = (
    isknown([self.name, self.resource_group_name]) && !all_match([self.name, self.resource_group_name], identifier)
    ? allocated("/[^/]+/[^/]+/[^/]+/[^/]+/.+")
    : allocated(identifier, "${everyone}|/|/subscriptions/[^/]+/?|/providers/microsoft.management/managementgroups/[^/]+")
  )
}

# A dynamic address is empty until something uses it.
computed "azurerm_*.*ip_address" "azurerm_*.ip_configuration.private_ip_address" "azurerm_*.private_service_connection.private_ip_address" {
  value = allocated("${address}?")
}

computed "azurerm_container_app.outbound_ip_addresses" {
  value = list_of(address)
}

computed "azurerm_logic_app_standard.*outbound_ip_addresses" "azurerm_function_app_*.*outbound_ip_addresses" "azurerm_*_app.*outbound_ip_addresses" "azurerm_*_app_slot.*outbound_ip_addresses" "azurerm_app_service.*outbound_ip_addresses" {
  value = join(",", list_of(address))
}

computed "azurerm_*.*ip_addresses" "azurerm_*.*ip_address_list" {
  value = list_of(address)
}

computed "azurerm_public_ip_prefix.ip_prefix" "data.azurerm_subnet.address_prefix" {
  value = allocated(range)
}

computed "data.azurerm_subnet.address_prefixes" "data.azurerm_virtual_network.address_space" {
  value = list_of(range)
}

computed "azurerm_*.*host_name" "azurerm_*.*hostname" "azurerm_*.*fqdn" "azurerm_storage_account.*_host" {
  value = allocated("[A-Za-z0-9.-]*", everyone)
}

computed "azurerm_storage_account.*_endpoint" "azurerm_kubernetes_cluster.oidc_issuer_url" "azurerm_api_management.*_url" "azurerm_*.vault_uri" {
  value = allocated("([a-z]+://[A-Za-z0-9_./:-]+)?")
}

### Google Cloud

# The provider makes one binding of those that share a role and a condition. They grant the same apart.
computed "data.google_iam_policy.policy_data" {
  value = json_text(without_nulls({
    auditConfigs = length(self.audit_config) == 0 ? null : undecided()
    bindings = any_order([
      for b in self.binding : without_nulls({ role = b.role, members = any_order(b.members), condition = b.condition[0] })
    ])
  }))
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

computed "google_*.project" {
  value = allocated("[a-z0-9][a-z0-9./:-]*[a-z0-9]", everyone)
}

computed "google_*.region" "google_*.zone" {
  value = allocated("[A-Za-z0-9./:-]*", everyone)
}

computed "google_compute_*.self_link" "google_container_*.self_link" "google_sql_*.self_link" "google_storage_bucket.self_link" "google_bigquery_dataset.self_link" "google_cloud_run_v2_service.uri" {
  value = allocated("https://[A-Za-z0-9_./:-]+")
}

computed "google_compute_*forwarding_rule.ip_address" {
  value = allocated("${address}(/96)?")
}

computed "google_compute_*address.address" "google_compute_instance.network_interface.network_ip" "google_compute_instance.network_interface.access_config.nat_ip" {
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

### Other providers

computed "awscc_iam_role.arn" "awscc_iam_user.arn" {
  value = allocated("arn:${partition}:iam::[0-9]+:(role|user)/[!-~]*[A-Za-z0-9_+=,.@-]")
}

computed "awscc_s3_bucket.arn" "awscc_sqs_queue.arn" "awscc_kms_key.arn" "awscc_lambda_function.arn" {
  value = allocated("arn:${partition}:${word}:[a-z0-9-]*:[0-9]*:${name}(:${name})?")
}

computed "vault_mount.accessor" "vault_*auth_backend.accessor" {
  value = allocated("[A-Za-z0-9_-]+")
}

### Any provider

computed "resource.*.id" "data.aws_*.id" "data.azuread_*.id" "data.google_*.id" {
  value = repeating(names_of(self), identifier)
}

computed "resource.aws_*.name" "resource.google_*.name" "aws_db_instance.identifier" "aws_*_cluster.*cluster_identifier" {
  value = repeating([self.name_prefix], identifier)
}

computed "aws_*.*_id" {
  value = optional(allocated(identifier, everyone))
}

computed "data.aws_*.ids" {
  value = any_number_of([allocated(identifier, everyone)])
}
