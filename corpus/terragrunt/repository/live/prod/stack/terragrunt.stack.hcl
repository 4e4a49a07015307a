locals {
  env = read_terragrunt_config(find_in_parent_folders("env.hcl")).locals.name
}

unit "first" {
  source = "../../../catalog/units/app"
  path   = "first"
  values = { name = "${local.env}-first", public = true }
}

unit "second" {
  source = "../../../catalog/units//app"
  path   = "group/second"
  values = { name = basename(get_original_terragrunt_dir()) }
}

unit "beside" {
  source                  = "../../../catalog/units/app"
  path                    = "beside"
  no_dot_terragrunt_stack = true
  values                  = { name = "beside" }
}

unit "patched" {
  source = "../../../catalog/units/app"
  path   = "patched"
  values = { name = "patched" }

  autoinclude {
    inputs = {
      a = "autoinclude"
    }
  }
}

stack "pair" {
  source = "../../../catalog/stacks/pair"
  path   = "pair"
  values = { name = local.env, public = true }
}
