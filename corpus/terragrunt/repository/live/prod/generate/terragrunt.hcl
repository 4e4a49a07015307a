terraform {
  source = "../../../modules//outer"
}

generate "new" {
  path      = "new.tf"
  if_exists = "overwrite"
  contents  = <<-EOT
    output "new" { value = "${upper("now")} $${var.a}" }
  EOT
}

generate "replaced" {
  path      = "extra.tf"
  if_exists = "overwrite"
  contents  = <<-EOT
    output "extra" { value = "generated" }
  EOT
}

generate "skipped" {
  path      = "main.tf"
  if_exists = "skip"
  contents  = <<-EOT
    output "never" { value = 1 }
  EOT
}

generate "disabled" {
  path      = "off.tf"
  if_exists = "overwrite"
  disable   = true
  contents  = <<-EOT
    output "off" { value = 1 }
  EOT
}

generate "override" {
  path      = "a_override.tf"
  if_exists = "overwrite"
  contents  = <<-EOT
    variable "strict" { default = "overridden" }
  EOT
}

generate "values" {
  path      = "g.auto.tfvars"
  if_exists = "overwrite"
  contents  = <<-EOT
    a = "generated"
  EOT
}

generate "json" {
  path              = "more.tf.json"
  if_exists         = "overwrite"
  disable_signature = true
  contents          = <<-EOT
    {"output": {"json": {"value": "$${var.a}"}}}
  EOT
}

inputs = {
  a = "input"
}
