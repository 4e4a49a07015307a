terraform {
  source = "../../../modules//echo"
}

inputs = {
  a = values.name
  b = try(values.absent, "tried")
}
