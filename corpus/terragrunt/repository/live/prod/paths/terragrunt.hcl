terraform {
  source = "../../../modules//echo"
}

inputs = {
  a    = get_path_from_repo_root()
  b    = get_path_to_repo_root()
  c    = "${path_relative_to_include()} ${path_relative_from_include()} ${basename(get_parent_terragrunt_dir())}"
  d    = find_in_parent_folders("nowhere.hcl", "fallback")
  list = [basename(dirname(find_in_parent_folders("common"))), basename(abspath(".")), mark_as_read("x")]
  any  = [get_terraform_commands_that_need_vars(), get_terraform_commands_that_need_input(), get_terraform_commands_that_need_locking(), get_terraform_commands_that_need_parallelism()]
}
