generate "all" {
  path      = "main.tf"
  if_exists = "overwrite"
  contents  = <<-EOT
    variable "a" {}
    output "a" { value = var.a }
    resource "terraform_data" "x" {}
  EOT
}

inputs = {
  a = "x"
}
