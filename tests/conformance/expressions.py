"""Compares expressions: value, type, sensitivity, and whether they fail."""

import re
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tools

FAILS = "fails"
KNOWN_VARIABLES = "known.tfvars"

# What tfverdict may leave unknown: see "Known differences" in docs/internals/conformance.md.
MAY_BE_UNKNOWN = re.compile(r'"Shift_JIS"')
TOFU_ONLY = re.compile(r"(base64gunzip|cidrcontains|urldecode)\(")


@dataclass
class Case:
    expression: str
    answer: Any = None  # what `probe` gave in Terraform; None when it crashed or did not know
    type: Any = None

    def must_be_known(self) -> bool:
        return not MAY_BE_UNKNOWN.search(self.expression)

    def has_value(self) -> bool:
        return isinstance(self.answer, dict) and "json" in self.answer


def probe(expression: str, more: str) -> str:
    """Values travel as JSON text, since a plan would round them. Only infinities have none."""
    facts = f"{{ json = jsonencode(v), sensitive = issensitive(v){more} }}"
    return (f"try([for v in [{expression}] : try({facts}, {{ text = tostring(v) }}, {{}})][0], "
            f'"{FAILS}")')


def constraint(of: Any) -> str:
    """An object with an attribute whose name a constraint cannot spell becomes `any`."""
    if isinstance(of, str):
        return "any" if of == "dynamic" else of
    if of[0] == "tuple":
        return "tuple([" + ", ".join(constraint(item) for item in of[1]) + "])"
    if of[0] != "object":
        return f"{of[0]}({constraint(of[1])})"
    if not all(re.fullmatch(r"[A-Za-z_][A-Za-z_0-9]*", name) for name in of[1]):
        return "any"
    fields = (f"{name} = {constraint(item)}" for name, item in of[1].items())
    return "object({" + ", ".join(fields) + "})"


def our_probe(case: Case) -> str:
    """Converting to Terraform's type changes nothing if the value has that type already."""
    typed = f", typed = convert(v, {constraint(case.type)}) == v" if case.has_value() else ""
    return probe(case.expression, typed)


def expected(case: Case) -> Any:
    return {**case.answer, "typed": True} if case.has_value() else case.answer


def prepare(folder: Path) -> None:
    shutil.copytree(Path(__file__).with_name("fixture"), folder)


def add_key(folder: Path) -> None:
    """For rsadecrypt. Made afresh, so that the repository holds no private key."""
    secret = folder / "secret"
    secret.mkdir()
    (secret / "plain").write_text("héllo", "utf-8")
    tools.run(secret, "openssl", "genrsa", "-out", "key", "2048")
    tools.run(secret, "openssl", "pkeyutl", "-encrypt", "-inkey", "key", "-in", "plain",
              "-out", "message")


def write_outputs(folder: Path, values: list[str]) -> None:
    blocks = (f'output "e{i}" {{\n  sensitive = true\n  value = {value}\n}}\n'
              for i, value in enumerate(values))
    (folder / "main.tf").write_text("".join(blocks), "utf-8")


def ask(tool: str, folder: Path, cases: list[Case]) -> None:
    """Fills in the tool's answers. A batch that crashes it is halved until the cause is alone."""
    write_outputs(folder, [probe(case.expression, ", value = v") for case in cases])
    try:
        planned = tools.plan(tool, folder, f"-var-file={KNOWN_VARIABLES}")
    except tools.ToolFailed as failure:
        if len(cases) == 1:
            print(f"{tool} cannot plan {cases[0].expression}\n  {str(failure)[:400]}")
        else:
            ask(tool, folder, cases[:len(cases) // 2])
            ask(tool, folder, cases[len(cases) // 2:])
        return
    for i, case in enumerate(cases):
        output = planned["planned_values"]["outputs"][f"e{i}"]
        case.answer = output.get("value")
        if case.has_value():
            del case.answer["value"]
            case.type = output["type"][1]["value"]


def our_outputs(tfverdict: str, folder: Path, values: list[str], *flags: str) -> list[Any]:
    write_outputs(folder, values)
    outputs = tools.evaluate(tfverdict, folder, "outputs", *flags)
    return [outputs[f"e{i}"]["value"] for i in range(len(values))]


def disagreements(tfverdict: str, folder: Path, cases: list[Case]) -> list[tuple[Case, Any]]:
    answers = our_outputs(tfverdict, folder, [our_probe(case) for case in cases],
                          "--var-file", KNOWN_VARIABLES)
    return [(case, ours) for case, ours in zip(cases, answers) if ours != expected(case)]


def differences(tfverdict: str, folder: Path, cases: list[Case]) -> list[str]:
    return [f"{case.expression}\n  theirs: {case.answer} {case.type}\n  ours:   {ours}"
            for case, ours in disagreements(tfverdict, folder, cases)]


def without_disputes(tfverdict: str, folder: Path, cases: list[Case]) -> list[Case]:
    """Drops the cases where OpenTofu's answer is not Terraform's and ours is."""
    again = [Case(case.expression) for case, _ in disagreements(tfverdict, folder, cases)
             if not TOFU_ONLY.search(case.expression)]
    if again:
        ask("terraform", folder, again)
        wrong = [case for case, _ in disagreements(tfverdict, folder, again)]
        disputed = {case.expression for case in again if case not in wrong}
        return [case for case in cases if case.expression not in disputed]
    return cases


def with_unknowns(cases: list[Case]) -> list[Case]:
    return [case for case in cases
            if case.has_value() and ("var." in case.expression or not case.must_be_known())]


def wrong_guesses(tfverdict: str, folder: Path, cases: list[Case]) -> list[str]:
    """With the variables unknown, whatever we still claim to know must be right."""
    answers = our_outputs(tfverdict, folder, [f"({case.expression})" for case in cases])
    return [f"{case.expression}\n  theirs: {case.answer['json']}\n  ours, without variables: {ours}"
            for case, ours in zip(cases, answers)
            if not tools.may_become(ours, tools.decode(case.answer["json"]), case.type)]
