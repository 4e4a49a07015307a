locals {
  env  = read_terragrunt_config(find_in_parent_folders("env.hcl", "none.hcl"), { locals = { name = "none" } })
  note = trimspace(file("note.txt"))
}

inputs = {
  a    = "root"
  b    = path_relative_to_include()
  c    = "${local.env.locals.name}: ${local.note}"
  list = ["root"]
  map  = { root = "1", both = "root" }
  any  = { on = true, n = 1, s = "root", nested = { keep = 1, list = [1] }, gone = "root" }
}
