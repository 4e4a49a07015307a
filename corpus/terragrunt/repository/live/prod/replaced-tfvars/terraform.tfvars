a = "unit tfvars"
