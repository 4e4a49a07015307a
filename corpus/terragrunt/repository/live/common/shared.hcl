locals {
  own      = basename(get_terragrunt_dir())
  original = basename(get_original_terragrunt_dir())
  deeper   = read_terragrunt_config("../prod/env.hcl")
}

generate "shared" {
  path      = "shared.tf"
  if_exists = "overwrite"
  contents  = "output \"shared\" { value = \"${local.own}\" }"
}

inputs = {
  a = "shared"
  b = "shared"
}
