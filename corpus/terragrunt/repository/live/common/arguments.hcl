terraform {
  source = "${get_parent_terragrunt_dir()}/../../modules//echo"

  extra_arguments "first" {
    commands  = get_terraform_commands_that_need_vars()
    arguments = ["-var", "a=parent first", "-var=d=parent first"]
  }

  extra_arguments "second" {
    commands  = ["plan", "apply"]
    arguments = ["-var=b=parent second", "-var=c=parent second"]
  }
}
