terraform {
  source = "../../../modules//echo"
}

inputs = {
  a          = "text with $${braces} and é"
  flag       = true
  number     = 1.5
  list       = toset(["z", "a"])
  map        = { n = 1, t = true }
  object     = { name = "x" }
  any        = { set = toset([2, 1]), none = null, text = "$${kept}" }
  undeclared = "ignored"
}
