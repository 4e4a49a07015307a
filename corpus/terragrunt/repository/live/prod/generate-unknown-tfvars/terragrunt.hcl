terraform {
  source = "../../../modules//echo"
}

generate "values" {
  path      = "g.auto.tfvars"
  if_exists = "overwrite"
  contents  = <<-EOT
    ${run_cmd("echo", "flag = true")}
  EOT
}

inputs = {
  a = "input"
}
