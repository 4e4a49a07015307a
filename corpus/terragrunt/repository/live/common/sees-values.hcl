inputs = {
  d = try(values.name, "no values in an included file")
}
