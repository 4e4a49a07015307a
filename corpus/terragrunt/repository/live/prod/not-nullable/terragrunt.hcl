terraform {
  source = "../../../modules//outer"
}

inputs = {
  a      = "through a call"
  strict = null
}
