terraform {
  source = "../../../modules//echo"
}

remote_state {
  backend  = "local"
  generate = { path = "backend.tf", if_exists = "overwrite" }
  config   = { path = "${get_terragrunt_dir()}/state.tfstate" }
}

inputs = {
  a = "x"
}
