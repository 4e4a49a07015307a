locals {
  name  = "prod"
  zones = toset(["b", "a"])
}
