unit "inner" {
  source = "${get_repo_root()}/catalog/units/app"
  path   = "inner"
  values = merge(values, { name = "${values.name} in ${basename(get_terragrunt_dir())}" })
}
