terraform {
  source = "../../../modules//echo"
}

include {
  path   = "../../root.hcl"
  expose = true
}

inputs = {
  d = "${include.inputs.a} ${path_relative_to_include()}"
}
