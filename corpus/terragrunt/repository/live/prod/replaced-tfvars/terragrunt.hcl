terraform {
  source = "../../../modules//tuned"
}

inputs = {
  b = "input"
}
