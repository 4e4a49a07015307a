a = "common file"
b = "common file"
list = ["common", "file"]
