terraform {
  source = "../../../modules//echo"
}

inputs = {
  a = "input"
  b = "input"
  c = "input"
  d = "input"
}
