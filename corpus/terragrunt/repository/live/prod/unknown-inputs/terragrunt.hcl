include "root" {
  path = find_in_parent_folders("root.hcl")
}

terraform {
  source = "../../../modules//echo"
}

dependency "other" {
  config_path  = "../inputs"
  mock_outputs = { a = "mock", flag = true }
}

inputs = merge({ b = "before" }, dependency.other.outputs, { d = "after" })
