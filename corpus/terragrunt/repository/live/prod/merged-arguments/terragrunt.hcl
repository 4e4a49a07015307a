include "arguments" {
  path = "../../common/arguments.hcl"
}

terraform {
  extra_arguments "first" {
    commands  = ["plan"]
    arguments = ["-var=a=unit first", "-var=b=unit first"]
  }

  extra_arguments "third" {
    commands  = ["plan"]
    arguments = ["-var=c=unit third"]
  }
}
