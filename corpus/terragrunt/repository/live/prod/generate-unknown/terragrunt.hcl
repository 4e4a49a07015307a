terraform {
  source = "../../../modules//echo"
}

generate "partly" {
  path      = "partly.tf"
  if_exists = "overwrite"
  contents  = <<-EOT
    output "known" { value = "text" }
    output "quoted" { value = "id-${run_cmd("echo", "1")}" }
    output "bare" { value = ${run_cmd("echo", "2")} }
    output "items" { value = length([${run_cmd("echo", "1, 2")}]) }
  EOT
}
