terraform {
  source = "../../../modules//echo"
}

include "flags" {
  path = "../../common/flags.hcl"
}

feature "tier" {
  default = "unit"
}

feature "size" {
  default = 2
}

inputs = {
  a      = feature.tier.value
  flag   = feature.public.value
  number = feature.size.value + 1
}
