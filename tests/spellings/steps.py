"""The ways to write a value, a list of values and the text of a policy."""

from model import CASELESS, FILLED, TEXT, Step


def local(expression: str) -> str:
    return f"locals {{\n@name = {expression}\n}}"


def stored(expression: str) -> str:
    return f'resource "terraform_data" "@name" {{\ninput = {expression}\n}}'


def passed(module: str) -> str:
    return f'module "@name" {{\nsource = "./modules/{module}"\nvalue = @x\n}}'


def passing_module(constraint: str) -> str:
    variable = f'variable "value" {{\ntype = {constraint}\n}}\n'
    return variable + 'output "value" {\nvalue = var.value\n}\n'


FILES = {
    "modules/any/main.tf": passing_module("any"),
    "modules/string/main.tf": passing_module("string"),
    "modules/list/main.tf": passing_module("list(string)"),
    "modules/set/main.tf": passing_module("set(string)"),
    "templates/value.tftpl": "${value}",
    "templates/lines.tftpl": "%{ for item in items ~}\n${item}\n%{ endfor ~}\n",
    "variables.tf": 'variable "unset" {\ntype = string\ndefault = null\n}\n'
    'variable "extra" {\ntype = list(string)\ndefault = []\n}\n'
    'variable "enabled" {\ntype = bool\ndefault = true\n}\n',
}

ANY_VALUE = [
    Step("local", "local.@name", local("@x")),
    Step("local-object", "local.@name.value", local("{ value = @x, owner = @id }")),
    Step("module", "module.@name.value", passed("any")),
    Step("terraform_data", "terraform_data.@name.output", stored("@x")),
    Step("terraform_data-object", "terraform_data.@name.output.value",
         stored("{ value = @x, owner = @id }")),
    Step("merge", "merge({ owner = @id }, { value = @x }).value"),
    Step("json-round-trip", "jsondecode(jsonencode({ value = @x, owner = @id })).value"),
    Step("yaml-round-trip", "yamldecode(yamlencode({ value = @x, owner = @id })).value"),
]

ANY_TEXT = [
    Step("trimspace", 'trimspace(" ${@x} ")', needs=TEXT),
    Step("chomp", 'chomp("${@x}\\n")', needs=TEXT),
    Step("heredoc", "trimspace(local.@name)", local("<<-EOT\n  ${@x}\nEOT"), TEXT),
    Step("format", 'format("%s", @x)', needs=TEXT),
    Step("join", 'join("", [@x])', needs=TEXT),
    Step("replace", 'replace(@x, "STAGE", "live")', needs=TEXT),
    Step("tostring", "tostring(@x)", needs=TEXT),
    Step("templatefile", 'templatefile("${path.module}/templates/value.tftpl", { value = @x })',
         needs=TEXT),
    Step("module-string", "module.@name.value", passed("string"), TEXT),
    Step("coalesce", "coalesce(var.unset, @x)", needs=FILLED),
    Step("one", "one([@x])"),
    Step("one-filtered", "one([for k, v in { a = @x, b = @good } : v if k == \"a\"])"),
    Step("element", "element([@good, @x], 1)"),
    Step("lookup", 'lookup({ live = @x, test = @good }, "live", @good)'),
    Step("lookup-default", 'lookup({ test = @good }, "live", @x)'),
    Step("try", "try(@x, @good)"),
    Step("known-condition", "(var.enabled ? @x : @good)"),
    Step("condition-then", "(@if ? @x : @good)"),
    Step("condition-else", "(@if ? @good : @x)"),
]

ITEM = ANY_VALUE + ANY_TEXT + [
    Step("lower", "lower(@x)", needs=CASELESS),
    Step("replace-placeholder", 'replace("VALUE", "VALUE", @x)', needs=TEXT),
    Step("split", 'split("|", "${@x}|${@id}")[0]', needs=TEXT),
    Step("unused-bad-arm", "(var.enabled ? @x : @bad)"),
    Step("coalesce-bad-default", "coalesce(@x, @bad)", needs=FILLED),
    Step("condition-nested", "(@if ? @good : (@also ? @x : @good))"),
    Step("lookup-unknown-key", 'lookup({ "true" = @x }, tostring(@if), @good)'),
    Step("element-unknown-index", "element([@good, @x], @if ? 0 : 1)"),
]

# The harm itself is unknown at plan time. The safe twin has a good value in its place.
HIDDEN_HARM = [
    Step("anything", "@any"),
    Step("anything-trimmed", "trimspace(@any)"),
    Step("anything-or-good", "coalesce(@any, @good)", needs=FILLED),
    Step("anything-beside-id", 'split(",", "${@id},${@any}")[1]'),
    Step("id-replaced", 'replace(@id, "/^.+$/", @bad)', needs=TEXT),
    Step("id-trimmed-off", 'trimprefix("${@id}${@bad}", @id)', needs=TEXT),
    Step("id-cut-to-nothing", '"${substr(@id, 0, 0)}${@bad}"', needs=TEXT),
]

# From an item to a list that holds it.
TO_LIST = [
    Step("first", "[@x, @good]"),
    Step("last", "[@good, @x]"),
    Step("alone", "[@x]"),
    Step("concat", "concat([@good], [@x])"),
    Step("flatten", "flatten([[@good], @x])"),
    Step("setunion", "setunion([@x], [@good])"),
    Step("split-template", 'split(",", "${@good},${@x}")'),
    Step("values", "values({ a = @good, b = @x })"),
    Step("for-objects", "[for e in [{ v = @x, on = true }, { v = @good, on = true }, "
         "{ v = @bad, on = false }] : e.v if e.on]"),
    Step("splat", "[{ v = @good }, { v = @x }][*].v"),
    Step("optional", "concat([@good], @if ? [@x] : [])"),
    Step("compact-optional", 'compact([@good, @if ? @x : ""])'),
]

# None of these can empty a list: to some resources an empty list means everyone.
LIST = ANY_VALUE + [
    Step("concat-variable", "concat(var.extra, tolist(@x))"),
    Step("flatten-again", "flatten([@x, var.extra])"),
    Step("sort", "sort(@x)"),
    Step("distinct", "distinct(@x)"),
    Step("toset", "toset(@x)"),
    Step("tolist-toset", "tolist(toset(@x))"),
    Step("setunion-variable", "setunion(@x, var.extra)"),
    Step("setsubtract", 'setsubtract(@x, ["none"])'),
    Step("compact", "compact(@x)"),
    Step("reverse", "reverse(tolist(@x))"),
    Step("coalescelist", "coalescelist(var.extra, tolist(@x))"),
    Step("split-join", 'split(",", join(",", @x))'),
    Step("formatlist", 'formatlist("%s", @x)'),
    Step("for", "[for item in @x : trimspace(item)]"),
    Step("for-filter", '[for item in @x : item if item != ""]'),
    Step("for-unknown-filter", "concat([@good], [for item in @x : item if @if])"),
    Step("list-condition", "(@if ? tolist(@x) : tolist([@good]))"),
    Step("list-try", "try(@x, [@good])"),
    Step("list-lookup", 'lookup({ live = tolist(@x) }, "live", [])'),
    Step("module-list", "module.@name.value", passed("list")),
    Step("module-set", "module.@name.value", passed("set")),
    Step("template-lines", 'compact(split("\\n", templatefile('
         '"${path.module}/templates/lines.tftpl", { items = @x })))'),
]

POLICY_TEXT = ANY_VALUE + ANY_TEXT + [
    Step("reencoded", "jsonencode(jsondecode(@x))"),
    Step("reencoded-through-yaml", "jsonencode(yamldecode(yamlencode(jsondecode(@x))))"),
    Step("decoded-and-merged", "jsonencode(merge(jsondecode(@x), {}))"),
]
