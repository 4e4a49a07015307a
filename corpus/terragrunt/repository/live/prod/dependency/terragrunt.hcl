terraform {
  source = "../../../modules//echo"
}

dependency "other" {
  config_path  = "../inputs"
  mock_outputs = { a = "mock", flag = true }
}

inputs = {
  a    = dependency.other.outputs.a
  b    = try(dependency.other.outputs.absent, "tried")
  c    = "known"
  flag = dependency.other.outputs.flag
}
