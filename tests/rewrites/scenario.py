"""A scenario of corpus/scenarios in memory, and the rewrites that keep its meaning."""

from __future__ import annotations

import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from syntax import Block, end_of_expression, parse

ROOT = "."
ARGUMENTS_OF_TERRAFORM = {"source", "depends_on", "provider", "iterator"}


@dataclass
class Scenario:
    command: str
    configuration: str  # the text of tfverdict.yaml, if any
    cannot_plan: bool
    modules: dict[str, Block]  # by folder
    variable_files: dict[str, Block]

    @staticmethod
    def read(folder: Path, command: str) -> Scenario:
        modules: dict[str, Block] = {}
        for path in sorted(folder.rglob("*.tf")):
            module = modules.setdefault(str(path.parent.relative_to(folder)), Block())
            module.blocks += parse(path.read_text()).blocks
        configuration = folder / "tfverdict.yaml"
        return Scenario(
            command,
            configuration.read_text() if configuration.exists() else "",
            (folder / "error.txt").exists(),
            modules,
            {path.name: parse(path.read_text()) for path in sorted(folder.glob("*.tfvars"))},
        )

    def write(self, folder: Path) -> None:
        files = {f"{name}/main.tf": module.text() for name, module in self.modules.items()}
        files |= {name: file.text() for name, file in self.variable_files.items()}
        if self.configuration:
            files["tfverdict.yaml"] = self.configuration
        if self.cannot_plan:
            files["error.txt"] = ""
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_text(text)

    def blocks(self, *kinds: str) -> list[Block]:
        return [block for module in self.modules.values() for block in module.of_kind(*kinds)]

    def edit_addresses(self, pattern: str, edit: str | Callable[[re.Match[str]], str]) -> None:
        self.command = re.sub(pattern, edit, self.command)
        self.configuration = re.sub(pattern, edit, self.configuration)

    def edit_everywhere(self, pattern: str, replacement: str) -> None:
        self.edit_addresses(pattern, replacement)
        for file in [*self.modules.values(), *self.variable_files.values()]:
            edit_expressions(file, lambda text: re.sub(pattern, replacement, text))

    def rename_inputs(self, names: dict[str, str]) -> None:
        for file in self.variable_files.values():
            rename_arguments(file, names)
        self.edit_addresses(r"(?<=-var )\w+", lambda name: names[name[0]])


def edit_expressions(top: Block, edit: Callable[[str], str]) -> None:
    for block in top.walk():
        block.arguments = {name: edit(value) for name, value in block.arguments.items()}


def rename_arguments(block: Block, names: dict[str, str]) -> None:
    block.arguments = {names.get(name, name): value for name, value in block.arguments.items()}


def word(chance: random.Random) -> str:
    return "".join(chance.choice("bdfgklmnprstvz") + chance.choice("aeiou") for _ in range(4))


def other_names(scenario: Scenario, chance: random.Random) -> None:
    """Renames every variable, local, module and resource, and puts a stem before the keys."""
    variables = {block.labels[0]: word(chance) for block in scenario.blocks("variable")}
    local_names = {
        name: word(chance) for block in scenario.blocks("locals") for name in block.arguments
    }
    for prefix, names in ("var", variables), ("local", local_names):
        for old, new in names.items():
            scenario.edit_everywhere(rf"\b{prefix}\.{old}\b", f"{prefix}.{new}")
    scenario.rename_inputs(variables)
    for block in scenario.blocks("variable"):
        block.labels = [variables[block.labels[0]]]
    for block in scenario.blocks("locals"):
        rename_arguments(block, local_names)
    for block in scenario.blocks("module"):
        rename_arguments(block, variables)
    for block in scenario.blocks("module", "resource", "data"):
        prefix = "module" if block.kind == "module" else block.labels[0]
        old, block.labels[-1] = block.labels[-1], word(chance)
        scenario.edit_everywhere(rf"\b{prefix}\.{old}\b", f"{prefix}.{block.labels[-1]}")
    scenario.edit_everywhere(r'(?<=")(0\d\\?")', word(chance) + r"-\1")


def index_by_position(text: str, address: str, keys: str) -> str:
    before, found, after = text.partition(f"{address}[")
    if not found:
        return text
    end = end_of_expression(after, 0)
    rest = index_by_position(after[end:], address, keys)
    return f"{before}{found}index({keys}, {after[:end]}){rest}"


def count_for_for_each(scenario: Scenario, chance: random.Random) -> None:
    """Counts the sorted keys of each resource's for_each."""
    for module in scenario.modules.values():
        for block in module.of_kind("resource"):
            if "for_each" not in block.arguments:
                continue
            name, address = word(chance), ".".join(block.labels)
            items, keys = f"local.{name}", f"keys(local.{name})"
            mapping = f"{{ for k, v in {block.arguments.pop('for_each')} : k => v }}"
            module.blocks.append(Block("locals", [], {name: mapping}))
            block.arguments["count"] = f"length({items})"
            edit_expressions(block, lambda text: text.replace("each.value", f"{items}[each.key]"))
            edit_expressions(block, lambda text: text.replace("each.key", f"{keys}[count.index]"))
            edit_expressions(module, lambda text: index_by_position(text, address, keys))
            # The keys that commands name are numbered from 01 on.
            scenario.edit_addresses(
                rf'({re.escape(address)})\[\\?"[\w-]*?(\d+)\\?"\]',
                lambda key: f"{key[1]}[{int(key[2]) - 1}]",
            )


def one_module_down(scenario: Scenario, chance: random.Random) -> None:
    """Moves the root into a module, whose caller has a variable of its own for each input."""
    call, inner = word(chance), scenario.modules[ROOT]
    variables = inner.of_kind("variable")
    names = {block.labels[0]: f"{call}_{block.labels[0]}" for block in variables}
    inputs = {old: f"var.{new}" for old, new in names.items()}
    root = Block(blocks=[
        *inner.of_kind("terraform"),
        *(Block("variable", [names[old.labels[0]]], dict(old.arguments)) for old in variables),
        Block("module", [call], {"source": f'"./{call}"', **inputs}),
    ])
    scenario.modules = {str(Path(call, name)): body for name, body in scenario.modules.items()}
    scenario.modules[ROOT] = root
    scenario.rename_inputs(names)
    scenario.edit_addresses(r"""((?:-replace=|-target=|taint |kvm_domain: )["']?)""",
                            rf"\1module.{call}.")


def values_through_locals(scenario: Scenario, chance: random.Random) -> None:
    """Gives a local to each argument that is the same for all instances."""
    for module in scenario.modules.values():
        hoisted = Block("locals")
        for top in module.of_kind("resource", "data", "module"):
            for block in top.walk():
                for name, value in block.arguments.items():
                    varies = re.search(r"\b(each\.key|count\.index|\w+\.value)\b", value)
                    # An instance that count or for_each leaves out evaluates no argument.
                    may_fail = re.search(r"\bvar\.\w+\.|\[|\bdata\.", value) and name != "for_each"
                    if name not in ARGUMENTS_OF_TERRAFORM and not varies:
                        local = word(chance)
                        hoisted.arguments[local] = f"try({value}, null)" if may_fail else value
                        block.arguments[name] = f"local.{local}"
        module.blocks.append(hoisted)


REWRITES: dict[str, Callable[[Scenario, random.Random], None]] = {
    "names": other_names,
    "count": count_for_for_each,
    "locals": values_through_locals,
    "module": one_module_down,
}
