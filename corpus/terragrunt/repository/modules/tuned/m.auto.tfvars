c = "module auto"
