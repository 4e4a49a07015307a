include "root" {
  path           = find_in_parent_folders("root.hcl")
  merge_strategy = "no_merge"
  expose         = true
}

terraform {
  source = "../../../modules//echo"
}

locals {
  name = include.root.locals.env.locals.name
}

inputs = {
  a    = local.name
  d    = include.root.inputs.b
  flag = try(include.root.locals.absent, true)
}
