lan_enabled = true
