locals {
  a = local.b
  b = local
  c = read_terragrunt_config("self.hcl")
}
inputs = merge(local.c.inputs, { a = local.a })
