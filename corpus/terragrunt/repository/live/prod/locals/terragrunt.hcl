terraform {
  source = "../../../modules//echo"
}

locals {
  last     = "${local.middle}!"
  middle   = upper(local.first)
  first    = "a"
  settings = yamldecode(file("${get_terragrunt_dir()}/../../common/settings.yaml"))
  base     = { a = "base", b = local.last }
}

inputs = merge(local.base, local.settings.size > 2 ? { a = "large" } : {}, {
  list   = [for name in local.settings.names : "${name}-${local.first}"]
  number = local.settings.size
  c      = templatefile("greeting.tpl", { name = local.first })
  flag   = fileexists("absent")
})
