# This file is maintained automatically by "terraform init".
# Manual edits may be lost in future updates.

provider "example.test/standin/azurerm" {
  version     = "4.74.0"
  constraints = "4.74.0"
  hashes = [
    "h1:gDRFDx94CUbr71OlgR2g6tvNZCgR2CatA5qS+JBY+VU=",
  ]
}

provider "registry.terraform.io/f5-sales-demo/xcsh" {
  version     = "11.0.2"
  constraints = "11.0.2"
  hashes = [
    "h1:VExGn+bIRjnMxObjHL34jLcjnA9LRoykasajj4XzeTY=",
  ]
}
