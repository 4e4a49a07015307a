terraform {
  source = "../../../modules//echo"
}

inputs = {
  untyped = false
  any     = true
  number  = 9007199254740993
  a       = 12345678901234567890123
  b       = 1e21
  c       = 0.0000001
  d       = 1 / 3
}
