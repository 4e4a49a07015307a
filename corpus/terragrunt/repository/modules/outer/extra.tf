output "extra" { value = "of the module" }
