include "root" {
  path = find_in_parent_folders("root.hcl")
}

include "second" {
  path = "${get_terragrunt_dir()}/../../common/second.hcl"
}

inputs = {
  c    = "${path_relative_to_include("root")} ${path_relative_from_include("second")} ${basename(get_parent_terragrunt_dir("second"))}"
  list = ["unit"]
}
