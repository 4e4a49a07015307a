feature "public" {
  default = true
}

feature "tier" {
  default = "included"
}

inputs = {
  b = feature.tier.value
}
