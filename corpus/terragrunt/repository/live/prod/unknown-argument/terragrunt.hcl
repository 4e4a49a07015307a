terraform {
  source = "../../../modules//echo"

  extra_arguments "x" {
    commands  = ["plan"]
    arguments = ["-var=a=${run_cmd("echo", "ran")}", "-lock-timeout=${run_cmd("echo", "1s")}"]
  }
}

inputs = {
  a = "input"
  b = "input"
}
