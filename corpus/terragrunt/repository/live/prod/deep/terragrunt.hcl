include "root" {
  path           = find_in_parent_folders("root.hcl")
  merge_strategy = "deep"
}

terraform {
  source = "../../../modules//echo"
}

inputs = {
  a    = ""
  list = ["unit"]
  map  = { both = "unit", unit = "1" }
  any  = { on = false, n = 0, s = "", nested = { list = [2], more = {} }, gone = null }
}
