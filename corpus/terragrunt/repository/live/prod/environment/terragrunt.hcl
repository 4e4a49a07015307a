terraform {
  source = "../../../modules//echo"
}

inputs = {
  a = get_env("CASE_SET")
  b = get_env("CASE_SET", "fallback")
  c = get_env("CASE_UNSET", "fallback")
  d = "${try(get_env("CASE_UNSET"), "tried")}${get_env("CASE_EMPTY", "x")}"
}
