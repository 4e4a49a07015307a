bootstrap_keys = ["01", "02"]
