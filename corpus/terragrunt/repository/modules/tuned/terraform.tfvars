a = "module tfvars"
b = "module tfvars"
