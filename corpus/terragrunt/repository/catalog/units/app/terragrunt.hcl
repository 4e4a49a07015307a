include "root" {
  path = find_in_parent_folders("root.hcl")
}

include "values" {
  path = "${get_repo_root()}/live/common/sees-values.hcl"
}

terraform {
  source = "${get_repo_root()}/modules//echo"
}

inputs = {
  a      = values.name
  flag   = try(values.public, false)
  object = { name = trimspace(file("own.txt")) }
}
