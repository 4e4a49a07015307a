variable "word" {
  default   = "CANARY-cloud-init-0451"
  sensitive = true
}

data "cloudinit_config" "boot" {
  part { content = "login: ${var.word}" }
}

resource "terraform_data" "boot" { input = data.cloudinit_config.boot.rendered }
