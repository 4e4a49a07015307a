# This file is maintained automatically by "terraform init".
# Manual edits may be lost in future updates.

provider "registry.terraform.io/hashicorp/aws" {
  version     = "6.46.0"
  constraints = "6.46.0"
  hashes = [
    "h1:klwmTRBWeBeTH1OGoiplNiRfz7zdQfTJUxxv4JTmsyA=",
  ]
}

provider "registry.terraform.io/hashicorp/random" {
  version = "3.9.0"
  hashes = [
    "h1:LU3WLWFagEEV0x6opZ3OBHYfUTSDXlb9DH/0tgujbPk=",
  ]
}
