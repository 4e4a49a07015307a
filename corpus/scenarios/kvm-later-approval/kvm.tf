variable "enable_kvm_lan" {
  type    = bool
  default = false
}
variable "kvm_lan_configuration_phase" { default = "disabled" }
variable "kvm_lan" {
  type    = any
  default = null
}
variable "ram" { default = 16384 }
variable "disk" { default = "vol-a" }
variable "slo_mac" { default = "52:54:00:01:01:01" }
locals { n = var.enable_kvm_lan && var.kvm_lan_configuration_phase == "configured" ? 1 : 0 }
resource "libvirt_network" "out" {
  name      = "out"
  addresses = ["10.9.0.0/24"]
}
resource "libvirt_domain" "ce_node" {
  for_each = toset(["01"])
  name     = "kvm-ce"
  memory   = var.ram
  disk { volume_id = var.disk }
  network_interface {
    network_id = libvirt_network.out.id
    mac        = var.slo_mac
  }
  dynamic "network_interface" {
    for_each = var.enable_kvm_lan ? [var.kvm_lan] : []
    content {
      bridge = network_interface.value.bridge
      mac    = network_interface.value.sli_mac
    }
  }
}
resource "xcsh_securemesh_site_v2" "kvm" {
  name       = "kvm"
  disable_ha = {}
  kvm {
    not_managed {}
  }
}
# Only the stand-in provider lets a configuration say what is found.
variable "registered" { default = false }
data "xcsh_site_registration" "kvm" {
  found     = var.registered
  site_name = "kvm"
  hostname  = "kvm-ce"
}
resource "xcsh_registration_approval" "kvm" {
  count     = data.xcsh_site_registration.kvm.found ? 1 : 0
  name      = data.xcsh_site_registration.kvm.name
  namespace = "system"
  state     = "APPROVED"
}
resource "xcsh_smsv2_kvm_runtime_interface" "kvm_lan_sli" {
  for_each     = toset(local.n == 1 ? ["sli"] : [])
  site         = xcsh_securemesh_site_v2.kvm.name
  expected_mac = var.kvm_lan.sli_mac
  ipv4_cidr    = var.kvm_lan.sli_cidr
}
resource "xcsh_virtual_site" "kvm_lan" {
  count     = local.n
  name      = "lan"
  namespace = "app"
}
resource "xcsh_origin_pool" "kvm_lan" {
  count     = local.n
  name      = "lan"
  namespace = "app"
  no_tls    = {}
}
resource "xcsh_http_loadbalancer" "kvm_lan" {
  count     = local.n
  name      = "lan"
  namespace = "app"
  domains   = [var.kvm_lan.http_domain]
  http { port = 80 }
  advertise_custom {
    advertise_where {
      port = 80
      virtual_site_with_vip {
        ip      = var.kvm_lan.vip
        network = "SITE_NETWORK_SPECIFIED_VIP_INSIDE"
      }
    }
  }
}
