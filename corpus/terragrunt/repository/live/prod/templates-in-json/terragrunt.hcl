terraform {
  source = "../../../modules//echo"
}

inputs = {
  list = ["%%{ if true }x%%{ endif }"]
  map  = { plain = "100%" }
}
