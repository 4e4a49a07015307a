output "extra" { value = "of the unit" }
