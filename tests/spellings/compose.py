"""Composes spellings from a seed, and writes each as an unsafe case and its safe twin."""

import hashlib
import random
import re
from dataclasses import dataclass, field

import documents
import steps
from model import Argument, Cloud, Step, fill

REFERENCE = re.compile(r"\b(aws_|azurerm_|google_|terraform_data)\w*\.\w+\.")
MAX_DRAWS = 10_000  # for one rule, after which it has no more spellings to give


@dataclass
class Case:
    name: str  # in the address of everything that it declares
    rule: str
    argument: Argument
    spelling: str = ""
    declarations: list[str] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)


class Writer:
    """Writes one case. Twins share a seed, so they make the same choices."""

    def __init__(self, cloud: Cloud, case: Case, safe: bool, seed: float) -> None:
        self.cloud, self.case, self.safe = cloud, case, safe
        self.kind = case.argument.kind
        self.random = random.Random(seed)
        self.taken: list[str] = []
        # One condition used twice could put the harm in an arm that is never taken.
        self.conditions = self.random.sample(cloud.conditions, len(cloud.conditions))

    def fresh_name(self) -> str:
        return f"{self.case.name}_{len(self.taken)}"

    def apply(self, step: Step, value: str, good: str = "") -> str:
        choose = self.random.choice
        values = {
            "x": value, "name": self.fresh_name(), "id": self.cloud.id,
            "good": good or choose(self.kind.good), "bad": choose(self.kind.bad),
            "any": choose(self.cloud.anything),
        }
        for name in ("if", "also"):
            if re.search(rf"@{name}\b", step.expression + step.declares):
                values[name] = self.conditions.pop()
        self.taken.append(step.name)
        if step.declares:
            self.case.declarations.append(fill(step.declares, **values))
        return fill(step.expression, **values)

    def choose(self, choices: list[Step]) -> Step:
        return self.random.choice([step for step in choices if step.needs <= self.kind.traits])

    def item(self, counts: tuple[int, ...]) -> str:
        good, bad = self.random.choice(self.kind.good), self.random.choice(self.kind.bad)
        if self.random.random() < 0.15:
            bad = self.apply(self.choose(steps.HIDDEN_HARM), bad)
            if self.safe:
                self.taken.pop()
        value = good if self.safe else bad
        for _ in range(self.random.choice(counts)):
            value = self.apply(self.choose(steps.ITEM + self.cloud.steps), value)
        return value

    def items(self, counts: tuple[int, ...]) -> str:
        value = self.item((0, 0, 1))
        value = self.apply(self.choose(steps.TO_LIST), value)
        for _ in range(self.random.choice(counts)):
            value = self.apply(self.choose(steps.LIST), value)
        return value

    def policy(self) -> str:
        document = self.case.argument.document
        assert document
        is_list = self.cloud.pack == "google" or self.random.random() < 0.5
        value = self.items((0, 1)) if is_list else self.item((0, 0, 1))
        form = self.choose(documents.forms(self.cloud.pack, document, is_list))
        if form.name == "policy-templatefile":
            path = f"templates/{self.fresh_name()}.json.tftpl"
            self.case.files[path] = documents.template_file(document, is_list)
        value = self.apply(form, value)
        if self.random.random() < 0.5:
            harmless = fill(documents.harmless_policy(document), id=self.cloud.id)
            value = self.apply(self.choose(steps.POLICY_TEXT + self.cloud.steps), value, harmless)
        return value

    def resource(self, value: str) -> None:
        argument, name = self.case.argument, self.case.name
        body = (argument.safe_body if self.safe and argument.safe_body else argument.body)
        body = body.replace("; ", "\n")
        places = ["root"] if argument.prior else ["root", "root", "count", "for_each"]
        if not argument.prior and not REFERENCE.search(argument.body):
            places.append("in-module")
        place = self.random.choice(places)

        def block(label: str, first: str, x: str) -> str:
            return f'resource "{argument.type}" "{label}" {{\n{first}{fill(body, x=x)}\n}}'

        if place == "in-module":
            folder = f"modules/{argument.type}_{hashlib.sha256(body.encode()).hexdigest()[:6]}"
            inside = block("this", "", "var.value")
            self.case.files[f"{folder}/main.tf"] = f'variable "value" {{}}\n{inside}\n'
            text = f'module "{name}" {{\nsource = "./{folder}"\nvalue = {value}\n}}'
        elif place == "for_each":
            text = block(name, f"for_each = {{ live = {value} }}\n", "each.value")
        elif place == "count":
            text = block(name, "count = var.enabled ? 1 : 0\n", f"[{value}][count.index]")
        else:
            text = block(name, "", value)
        self.case.declarations.append(text)
        self.case.spelling = " ".join(self.taken + [place])

    def write(self) -> Case:
        shape = self.case.argument.shape
        self.resource(self.policy() if shape == "document"
                      else self.items((0, 1, 1, 2)) if shape == "list" else self.item((1, 1, 2)))
        return self.case


def twins(cloud: Cloud, count: int, seed: int) -> list[tuple[Case, Case]]:
    """`count` different spellings for each rule, as (unsafe, safe), the rules taking turns."""
    by_rule = []
    for index, (rule, arguments) in enumerate(cloud.rules.items()):
        draws = random.Random(f"{seed} {cloud.pack} {rule}")
        found: dict[str, tuple[Case, Case]] = {}
        for _ in range(MAX_DRAWS):
            argument, draw = draws.choice(arguments), draws.random()
            number = f"{index:02}{len(found):03}"
            unsafe, safe = (
                Writer(cloud, Case(f"{label}_{number}", f"{cloud.pack}.{rule}", argument),
                       label == "safe", draw).write()
                for label in ("unsafe", "safe"))
            if all(REFERENCE.search("".join(case.declarations)) for case in (unsafe, safe)):
                found.setdefault(safe.spelling, (unsafe, safe))
            if len(found) == count:
                break
        else:
            raise ValueError(f"{rule} has only {len(found)} spellings")
        by_rule.append(list(found.values()))
    return [pair for turn in zip(*by_rule) for pair in turn]
