terraform {
  source = "../../../modules//echo"
}

locals {
  shared = read_terragrunt_config("../../common/shared.hcl")
  unit   = read_terragrunt_config("../shallow")
  absent = read_terragrunt_config("absent.hcl", { inputs = { d = "fallback" } })
}

generate = local.shared.generate

inputs = merge(local.shared.inputs, local.absent.inputs, {
  b   = "${local.shared.locals.own} ${local.shared.locals.original}"
  c   = local.unit.inputs.b
  any = { zones = local.shared.locals.deeper.locals.zones[0], none = local.shared.locals.deeper.inputs }
})
