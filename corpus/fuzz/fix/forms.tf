variable "v" { default = { a = true } }
locals { on = merge(var.v, { b = null }) }
resource "a" "one" { on = true } # é
resource "a" "each" {
  for_each = local.on
  on       = try(each.value, true) # why
  label = <<E
x
E
  choice {}
  inner = { deep = {} }
}
resource "a" "nested" {
  dynamic "choice" {
    for_each = var.v.a ? [1] : []
    content {}
  }
  dynamic "rule" {
    for_each = [{ on = true }]
    content { on = rule.value.on }
  }
}
