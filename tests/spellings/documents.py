"""The ways to write a JSON policy around a value."""

import json
from typing import Any

from model import Document, Step, fill
from steps import local


def hcl(value: Any) -> str:
    if isinstance(value, dict):
        pairs = (f"{k if k.isalnum() else json.dumps(k)} = {hcl(v)}" for k, v in value.items())
        return "{ " + ", ".join(pairs) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(hcl, value)) + "]"
    return str(value) if value in ("@x", "@id") else json.dumps(value)


def json_text(document: Document, value: str, id: str, indent: int | None = 2) -> str:
    text = json.dumps(document.whole(), indent=indent)
    return text.replace('"@x"', value).replace('"@id"', f'"{id}"')


def template_file(document: Document, is_list: bool) -> str:
    return json_text(document, "${jsonencode(value)}" if is_list else '"${value}"', "${id}")


def harmless_policy(document: Document) -> str:
    return f"jsonencode({hcl({**document.header, document.key: [document.harmless]})})"


def json_forms(document: Document, is_list: bool) -> list[Step]:
    """The form `policy-templatefile` reads `template_file` from templates/@name.json.tftpl."""
    entry, harmless, key = hcl(document.entry), hcl(document.harmless), document.key
    encoded = "jsonencode(@x)" if is_list else "@x"

    def slot(text: str) -> str:
        return text if is_list else f'"{text}"'

    def line(value: str, id: str) -> str:
        return json.dumps(json_text(document, slot(value), id, None))

    def around(entries: str) -> str:
        return f"jsonencode(merge({hcl(document.header)}, {{ {key} = {entries} }}))"

    heredoc = json_text(document, slot(f"${{{encoded}}}"), "${@id}")
    yaml = "".join(f"{k}: {json.dumps(v)}\n" for k, v in document.header.items()) + f"{key}:\n"
    for item in (document.harmless, document.entry):
        yaml += "  - " + "    ".join(f"{k}: {json.dumps(v)}\n" for k, v in item.items())
    yaml = yaml.replace('"@x"', slot(f"${{{encoded}}}")).replace('"@id"', '"${@id}"')
    opening = json.dumps(json.dumps({**document.header, key: []})[:-2])
    return [
        Step("jsonencode", f"jsonencode({hcl(document.whole())})"),
        Step("policy-heredoc", "local.@name", local(f"<<EOT\n{heredoc}\nEOT")),
        Step("policy-templatefile", 'templatefile("${path.module}/templates/@name.json.tftpl", '
             "{ value = @x, id = @id })"),
        Step("policy-format", f"format({line('%s', '%s')}, @id, {encoded})"),
        Step("policy-replace",
             f'replace(replace({line("VALUE", "OWNER")}, "OWNER", @id), "VALUE", {encoded})'),
        Step("policy-join", f'join("", [{opening}, jsonencode({harmless}), ",", '
             f'jsonencode({entry}), "]}}"])'),
        Step("policy-yaml", "jsonencode(yamldecode(local.@name))", local(f"<<EOT\n{yaml}EOT")),
        Step("entries-concat", around(f"concat([{harmless}], [{entry}])")),
        Step("entries-flatten", around(f"flatten([[{harmless}], [{entry}]])")),
        Step("entries-for", around(f"[for v in [@x] : {fill(entry, x='v')}]")),
        Step("entries-optional",
             around(f"concat([{harmless}], [for e in [{entry}] : e if @if])")),
    ]


def statement_body(statement: dict[str, Any], value: str) -> str:
    def listed(item: Any) -> str:
        return value if item == "@x" else hcl(item if isinstance(item, list) else [item])

    names = {"Action": "actions", "NotAction": "not_actions", "Resource": "resources"}
    lines = [f"{name} = {listed(statement[k])}" for k, name in names.items() if k in statement]
    for type, ids in statement.get("Principal", {}).items():
        lines.append(f'principals {{\ntype = "{type}"\nidentifiers = {listed(ids)}\n}}')
    for test, keys in statement.get("Condition", {}).items():
        for key, values in keys.items():
            lines.append(f'condition {{\ntest = "{test}"\nvariable = "{key}"\n'
                         f"values = {listed(values)}\n}}")
    return "\n".join(lines)


def aws_forms(document: Document, is_list: bool) -> list[Step]:
    value = "@x" if is_list else "[@x]"

    def data(suffix: str, *parts: str) -> str:
        body = "\n".join(parts)
        return f'data "aws_iam_policy_document" "@name{suffix}" {{\n{body}\n}}\n'

    def text(suffix: str) -> str:
        return f"data.aws_iam_policy_document.@name{suffix}.json"

    def block(statement: dict[str, Any], sid: str, value: str = value) -> str:
        return f'statement {{\nsid = "{sid}"\n{statement_body(statement, value)}\n}}'

    def nested(arguments: list[str]) -> str:
        levels = [data("-0", block(document.entry, "Main"))]
        for level, argument in enumerate(arguments, 1):
            levels.append(data(f"-{level}", f"{argument}_policy_documents = "
                               f"[{text(f'-{level - 1}')}]", block(document.harmless, f"L{level}")))
        return "".join(levels)

    main, harmless = block(document.entry, "Main"), block(document.harmless, "Other")
    dynamic = statement_body(document.entry, "[statement.value]")
    return [
        Step("document", text(""), data("", harmless, main)),
        Step("document-minified", "data.aws_iam_policy_document.@name.minified_json",
             data("", main, harmless)),
        Step("document-dynamic", text(""), data(
            "", harmless, f'dynamic "statement" {{\nfor_each = {value}\n'
            f"content {{\n{dynamic}\n}}\n}}")),
        Step("document-optional", text(""), data(
            "", harmless, 'dynamic "statement" {\nfor_each = @if ? [1] : []\n'
            f"content {{\n{statement_body(document.entry, value)}\n}}\n}}")),
        Step("document-source", text("-1"), nested(["source"])),
        Step("document-mixed-3-deep", text("-3"), nested(["source", "override", "source"])),
        Step("document-source-6-deep", text("-6"), nested(["source"] * 6)),
        Step("document-source-json", text(""), data(
            "", f"source_policy_documents = compact([jsonencode({hcl(document.whole())}), \"\"])")),
        Step("document-overrides-bad", text(""), data("-0", main) + data(
            "", f"override_policy_documents = [{text('-0')}]", harmless,
            block(document.entry, "Main", "[@bad]"))),
    ]


def google_forms(document: Document, is_list: bool) -> list[Step]:
    value, role = "@x" if is_list else "[@x]", hcl(document.entry["role"])
    harmless = "\n".join(f"{k} = {hcl(v)}" for k, v in document.harmless.items())

    def form(name: str, binding: str) -> Step:
        return Step(name, "data.google_iam_policy.@name.policy_data",
                    f'data "google_iam_policy" "@name" {{\nbinding {{\n{harmless}\n}}\n'
                    f"{binding}\n}}")

    return [
        form("document", f"binding {{\nrole = {role}\nmembers = {value}\n}}"),
        form("document-dynamic", f'dynamic "binding" {{\nfor_each = {{ {role} = {value} }}\n'
             "content {\nrole = binding.key\nmembers = binding.value\n}\n}"),
    ]


def forms(pack: str, document: Document, is_list: bool) -> list[Step]:
    own = aws_forms if pack == "aws" else google_forms
    return json_forms(document, is_list) + own(document, is_list)
