terraform {
  source = "${get_repo_root()}/modules//echo"
}

inputs = {
  a    = "second"
  d    = path_relative_from_include()
  list = ["second"]
  map  = { second = "1" }
}
