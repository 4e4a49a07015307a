# This file is maintained automatically by "terraform init".
# Manual edits may be lost in future updates.

provider "registry.terraform.io/hashicorp/aws" {
  version     = "5.100.0"
  constraints = "5.100.0"
  hashes = [
    "h1:vkpoWB9D8xJB7Oxv4cqRuo82poiG/lIl58JkizMmYrk=",
  ]
}
