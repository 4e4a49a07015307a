terraform {
  source = "../../../modules//echo"

  extra_arguments "files" {
    commands           = get_terraform_commands_that_need_vars()
    arguments          = ["-var", "a=flag", "-var=d=flag", "-var-file=beside.tfvars", "-var", "map={k=\"v\"}", "-lock=false"]
    required_var_files = [find_in_parent_folders("common/common.tfvars")]
    optional_var_files = ["${get_terragrunt_dir()}/absent.tfvars", "${get_terragrunt_dir()}/optional.tfvars"]
  }

  extra_arguments "other_command" {
    commands  = ["destroy"]
    arguments = ["-var=flag=true"]
  }
}

inputs = {
  a = "input"
}
