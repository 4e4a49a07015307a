# This file is maintained automatically by "terraform init".
# Manual edits may be lost in future updates.

provider "registry.terraform.io/f5-sales-demo/xcsh" {
  version     = "13.1.0"
  constraints = "13.1.0"
  hashes = [
    "h1:dwuLkOIVA8CpFwyLHeOdO0tlvQN95gjNgvmz7BbjiVw=",
  ]
}
