variable "admitted" {
  type    = set(string)
  default = []
}

resource "xcsh_securemesh_site_v2" "cloud" {
  for_each   = toset(["01", "02", "03"])
  name       = "edge-${each.key}"
  disable_ha = {}
  aws {
    not_managed {}
  }
}

resource "xcsh_site_cloud_init" "cloud" {
  for_each     = xcsh_securemesh_site_v2.cloud
  provider_ref = "aws"
  site_name    = each.value.name
}

resource "xcsh_token" "cloud" {
  for_each  = var.admitted
  name      = "edge-${each.key}"
  type      = 1
  site_name = xcsh_securemesh_site_v2.cloud[each.key].name
}
