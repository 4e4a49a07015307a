terraform {
  source = "../../../modules//echo"
}

inputs = {
  a       = 5
  b       = true
  c       = { z = [1, "<"], a = null }
  d       = 0.1
  flag    = "true"
  number  = "12"
  list    = "[\"parsed\", \"text\"]"
  map     = jsonencode({ k = "v" })
  any     = "42"
  untyped = ["stays", "json"]
}
