terraform {
  source = "../../../modules//tuned"
}

inputs = {
  a = "input"
  c = "input"
  d = "input"
}
