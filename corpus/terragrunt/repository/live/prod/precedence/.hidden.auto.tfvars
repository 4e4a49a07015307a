a = "never copied"
