terraform {
  source = "../../../modules//echo"
}

inputs = {
  a = null
  b = null
  c = null
  d = null
}
