terraform {
  source            = "../../../modules/echo"
  include_in_copy   = [".shown.auto.tfvars"]
  exclude_from_copy = ["left*"]
}
