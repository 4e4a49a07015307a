include "second" {
  path   = "../../common/second.hcl"
  expose = true
}

terraform {
  source = replace(include.second.terraform.source, "echo", "tuned")
}
