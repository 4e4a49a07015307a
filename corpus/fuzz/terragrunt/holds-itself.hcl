stack "again" {
  source = "."
  path   = "again"
}
