b = "excluded"
