include "root" {
  path           = find_in_parent_folders("root.hcl")
  merge_strategy = "deep"
}

terraform {
  source = "../../../modules//echo"
}

inputs = {
  a    = null
  list = []
  map  = {}
  any  = { nested = {}, s = "x" }
}
