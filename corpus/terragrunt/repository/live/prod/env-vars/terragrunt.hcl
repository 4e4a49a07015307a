terraform {
  source = "../../../modules//echo"

  extra_arguments "environment" {
    commands = ["plan", "apply"]
    env_vars = {
      TF_VAR_a    = "env_vars"
      TF_VAR_b    = "env_vars"
      TF_VAR_c    = "env_vars"
      TF_VAR_flag = true
      TF_VAR_list = "[\"parsed\"]"
    }
  }
}

inputs = {
  a = "input"
}
