include {
  path           = "root.hcl"
  merge_strategy = "deep"
}
inputs = { list = ["x"] }
