c = "tfvars"
