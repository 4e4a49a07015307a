b = "tfvars"
