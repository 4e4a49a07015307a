enable_kvm_lan = true
kvm_lan = {
  bridge                      = "br9"
  uplink                      = "eth9"
  uplink_mac                  = "02:00:00:00:09:01"
  ownership                   = "preprovisioned-shared"
  vlan_mode                   = "access"
  mtu                         = 1500
  sli_mac                     = "52:54:00:01:01:02"
  sli_cidr                    = "198.51.100.5/24"
  vip                         = "198.51.100.6"
  vip_reservation             = "t-1"
  backend_ip                  = "198.51.100.7"
  backend_port                = 80
  backend_owner               = "me"
  http_domain                 = "a.example.org"
  access_scope                = "lab"
  bridge_preprovisioned       = true
  uplink_approved             = true
  ipv4_users_reviewed         = true
  ipv6_users_reviewed         = true
  switch_multi_mac_approved   = true
  duplicate_addresses_checked = true
}

kvm_lan_configuration_phase = "configured"
