terraform {
  source = "../../../modules//echo"
}

inputs = merge(jsondecode(read_tfvars_file("../../common/common.tfvars")), { b = "after" })
