# This file is maintained automatically by "terraform init".
# Manual edits may be lost in future updates.

provider "registry.terraform.io/dmacvicar/libvirt" {
  version     = "0.8.3"
  constraints = "0.8.3"
  hashes = [
    "h1:98GDhDbLqXIvGTfrJAkDFtW3bR4eJSX0TzLZgWnj3Y8=",
  ]
}

provider "registry.terraform.io/f5-sales-demo/xcsh" {
  version     = "11.0.2"
  constraints = "11.0.2"
  hashes = [
    "h1:VExGn+bIRjnMxObjHL34jLcjnA9LRoykasajj4XzeTY=",
  ]
}
