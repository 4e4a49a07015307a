output "more" { value = upper(var.a) }
