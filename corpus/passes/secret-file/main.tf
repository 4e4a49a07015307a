resource "terraform_data" "host" {}

resource "terraform_data" "init" {
  for_each = toset(["a"])
  input    = { password = templatefile("init.tftpl", { id = terraform_data.host.id }) }

  lifecycle {
    precondition {
      condition     = each.key != ""
      error_message = "A key is needed."
    }
  }
}
