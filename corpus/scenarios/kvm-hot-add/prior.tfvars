lan_enabled = false
