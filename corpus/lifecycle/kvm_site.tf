variable "has_lan_nic" { default = false }
variable "serves_lan" { default = false }
variable "memory" { default = 16384 }

# Only the stand-in provider lets a configuration say whether the node has registered.
variable "registered" { default = false }

locals {
  sli_mac = "52:54:00:01:01:02"
  lan     = var.serves_lan ? 1 : 0
}

resource "libvirt_network" "outside" {
  name      = "outside"
  addresses = ["10.9.0.0/24"]
}

resource "libvirt_domain" "edge" {
  name   = "kvm-edge"
  memory = var.memory
  network_interface {
    network_id = libvirt_network.outside.id
    mac        = "52:54:00:01:01:01"
  }
  dynamic "network_interface" {
    for_each = var.has_lan_nic ? ["br0"] : []
    content {
      bridge = network_interface.value
      mac    = local.sli_mac
    }
  }
}

resource "xcsh_securemesh_site_v2" "office" {
  name       = "office"
  disable_ha = {}
  kvm {
    not_managed {}
  }
}

data "xcsh_site_registration" "office" {
  found     = var.registered
  site_name = "office"
  hostname  = "kvm-edge"
}

resource "xcsh_registration_approval" "office" {
  count     = data.xcsh_site_registration.office.found ? 1 : 0
  name      = data.xcsh_site_registration.office.name
  namespace = "system"
  state     = "APPROVED"
}

resource "xcsh_smsv2_kvm_runtime_interface" "inside" {
  count        = local.lan
  site         = xcsh_securemesh_site_v2.office.name
  expected_mac = local.sli_mac
  ipv4_cidr    = "198.51.100.5/24"
}

resource "xcsh_virtual_site" "shop" {
  count     = local.lan
  name      = "shop"
  namespace = "app"
}

resource "xcsh_origin_pool" "shop" {
  count     = local.lan
  name      = "shop"
  namespace = "app"
  no_tls    = {}
}

resource "xcsh_http_loadbalancer" "shop" {
  count      = local.lan
  name       = "shop"
  namespace  = "app"
  domains    = ["shop.example.org"]
  depends_on = [xcsh_smsv2_kvm_runtime_interface.inside]
  http { port = 80 }
  default_route_pools {
    pool { name = xcsh_origin_pool.shop[0].name }
  }
  advertise_custom {
    advertise_where {
      port = 80
      virtual_site_with_vip {
        ip      = "198.51.100.6"
        network = "SITE_NETWORK_SPECIFIED_VIP_INSIDE"
        virtual_site { name = xcsh_virtual_site.shop[0].name }
      }
    }
  }
}
