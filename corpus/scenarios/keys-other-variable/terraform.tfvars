bootstrap_keys = ["02"]
