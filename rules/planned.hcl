# What providers fill in while they plan, from their own settings. Source does not set these
# attributes, yet they are not null. docs/reference/providers.md explains it.
#
# The form is that of computed.hcl, which this file goes before. `provider_settings(self)` gives the
# settings of the instance's provider configuration.

function "as_strings" "map" {
  result = { for key, value in map : key => value == null ? undecided() : tostring(value) }
}

function "is_ignored" "key" "ignore" {
  result = contains(ignore["keys"], key) || anytrue([for prefix in ignore["key_prefixes"] : startswith(key, prefix)])
}

function "all_tags" "own" "provider" {
  result = {
    for key, value in as_strings(merge({}, provider["default_tags"][0]["tags"], own)) : key => value
    if !is_ignored(key, provider["ignore_tags"][0])
  }
}

computed "resource.aws_*.tags_all" {
  value = all_tags(self.tags, provider_settings(self))
}

computed "data.aws_region.region" {
  value = allocated("[a-z]+(-[a-z]+)+-[0-9]+")
}

# Here `region` is, or was in version 5, something else than where the provider works.
computed "aws_cloudformation_stack_set_instance.region" "aws_config_aggregate_authorization.region" "aws_dx_hosted_connection.region" "aws_savingsplans_savings_plan.region" "data.aws_*.region" {
  value = undecided()
}

# Without the setting, the environment or a profile decides.
computed "aws_*.region" {
  value = coalesce(provider_settings(self)["region"], allocated("[a-z]+(-[a-z]+)+-[0-9]+"))
}

# Whether the provider adds a label of its own depends on its version and on the resource's age.
computed "resource.google_*.effective_labels" "resource.google_*.terraform_labels" {
  value = merge(
    undecided() ? { goog-terraform-provisioned = "true" } : {},
    as_strings(merge({}, provider_settings(self)["default_labels"], self.labels, self.resource_labels)),
  )
}

# These may also come from another argument, or from the environment.
computed "google_*.project" "google_*.region" "google_*.zone" {
  value = undecided()
}
