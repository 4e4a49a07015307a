a = "included"
