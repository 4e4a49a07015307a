terraform {
  source = "../../../modules//echo"
}

inputs = {
  a = run_cmd("--terragrunt-quiet", "echo", "ran")
  b = get_terraform_command()
  c = get_platform()
  d = "known"
}
