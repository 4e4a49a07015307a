b = "later"
