terraform {
  source = "../../../modules//outer"
}

generate "removed" {
  path        = "extra.tf"
  if_exists   = "overwrite"
  disable     = true
  if_disabled = "remove"
  contents    = <<-EOT

  EOT
}

inputs = {
  a = "x"
}
