terraform {
  source = "../../../modules//outer"
}

inputs = {
  a = "x"
}
