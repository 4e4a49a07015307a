c = "beside"
