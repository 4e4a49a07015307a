number = 9
