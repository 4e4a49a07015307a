"""Reads the checks of Checkov and Trivy, and the examples that their own tests label."""
import ast
import json
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

# The word in a check's id, and the pack that answers for it.
PACKS = {"AWS": "aws", "AZURE": "azure", "AZU": "azure", "GCP": "google", "K8S": "kubernetes",
         "KUBE": "kubernetes", "GIT": "github"}
WHOLE = "*"  # the label of an example that fails or passes as a whole


@dataclass
class Example:
    name: str
    files: dict[str, bytes]
    fails: dict[str, bool]  # by address, or under WHOLE


@dataclass
class Check:
    id: str
    title: str
    examples: list[Example] = field(default_factory=list)

    @property
    def pack(self) -> str | None:
        return PACKS.get(re.split("[-_]", self.id)[1])

    @property
    def is_tested(self) -> bool:
        return len({label for e in self.examples for label in e.fails.values()}) == 2


def first(pattern: str, text: str) -> str:
    match = re.search(pattern, text, re.MULTILINE | re.DOTALL)
    return match.group(1) if match else ""


def section(key: str, path: Path) -> str:
    """The text below a top-level key of a YAML file."""
    return first(rf"^{key}:(.*?)(?=^\w|\Z)", path.read_text()) if path.is_file() else ""


def files_in(folder: Path) -> dict[str, bytes]:
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in sorted(folder.rglob("*")) if path.is_file()}


def strings_in(node: ast.AST) -> list[str]:
    return [n.value for n in ast.walk(node)
            if isinstance(n, ast.Constant) and isinstance(n.value, str)]


def unwrapped(value: object) -> object:
    """Checkov's parser puts each argument into a list of one."""
    if isinstance(value, list):
        return [unwrapped(item) for item in value]
    if not isinstance(value, dict):
        return value
    return {name: unwrapped(item[0] if isinstance(item, list) and len(item) == 1 else item)
            for name, item in value.items()}


def inline_source(test: ast.FunctionDef, resource_type: str) -> dict[str, bytes]:
    """A test holds its resource as HCL, or as Checkov's parser would give it."""
    for text in strings_in(test):
        if re.search(r'^\s*(resource|data|provider) +"', text, re.MULTILINE):
            return {"main.tf": textwrap.dedent(text).encode() + b"\n"}
    for node in ast.walk(test):
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Dict):
            try:
                body = unwrapped(ast.literal_eval(node.value))
                document = json.dumps({"resource": {resource_type: {"example": body}}})
            except (ValueError, TypeError):
                break
            return {"main.tf.json": document.encode()}
    return {}


def examples_of_test(test: ast.FunctionDef, path: Path, resource_type: str) -> Iterator[Example]:
    labels: dict[str, bool] = {}
    for node in ast.walk(test):
        if isinstance(node, ast.Assign) and isinstance(node.value, (ast.Set, ast.List)):
            outcome = first("(pass|fail)", ast.unparse(node.targets[0]))
            if outcome:
                labels |= dict.fromkeys(strings_in(node.value), outcome == "fail")
    folders = [path.parent / name.strip("/") for name in strings_in(test)
               if re.fullmatch(r"/?\w[\w/]*", name)]
    folders = [folder for folder in folders if folder.is_dir()]
    outcomes = set(re.findall(r"CheckResult\.(PASSED|FAILED)", ast.unparse(test)))
    if labels and folders:
        yield Example(folders[0].name, files_in(folders[0]), labels)
    elif len(outcomes) == 1 and (files := inline_source(test, resource_type)):
        yield Example(test.name, files, {WHOLE: "FAILED" in outcomes})


def checkov_python_checks(checkout: Path) -> Iterator[Check]:
    tests: dict[str, list[Path]] = {}
    for path in sorted(checkout.glob("tests/terraform/checks/**/test_*.py")):
        for module in re.findall(r"from (checkov\.terraform\.checks\.\S+)", path.read_text()):
            tests.setdefault(module, []).append(path)
    for path in sorted(checkout.glob("checkov/terraform/checks/**/*.py")):
        text = path.read_text()
        check = Check(first(r"""["'](CKV\d?_\w+_\d+)["']""", text),
                      first(r"""\bname(?:: str)? ?= ?\(?\s*f?["'](.*?)["'],?$""", text))
        resource_type = first(r"""supported_resources?\b[^=]*=[^"']*["'](\w+)""", text)
        for test in tests.get(".".join(path.relative_to(checkout).with_suffix("").parts), []):
            for node in ast.walk(ast.parse(test.read_text())):
                if isinstance(node, ast.FunctionDef):
                    check.examples += examples_of_test(node, test, resource_type)
        if check.id:
            yield check


def checkov_graph_checks(checkout: Path) -> Iterator[Check]:
    tests = checkout / "tests/terraform/graph/checks"
    calls = re.findall(r"""self\.go\(["'](\w+)["'], *(?:check_name=)?["'](\w+)""",
                       (tests / "test_yaml_policies.py").read_text())
    folder_names = {check: folder for folder, check in calls}
    for path in sorted(checkout.glob("checkov/terraform/checks/graph_checks/*/*.yaml")):
        text = path.read_text()
        check = Check(first(r"(CKV\d?_\w+_\d+)", text), first(r"""name: *["']?(.*?)["']?$""", text))
        expected = tests / "resources" / folder_names.get(path.stem, path.stem) / "expected.yaml"
        if expected.is_file():
            labels = {address.strip("\"'"): outcome == "fail" for outcome in ("pass", "fail")
                      for address in re.findall(r"- +(\S+)", section(outcome, expected))}
            check.examples.append(Example(expected.parent.name, files_in(expected.parent), labels))
        if check.id:
            yield check


def checkov_checks(checkout: Path) -> list[Check]:
    return [*checkov_python_checks(checkout), *checkov_graph_checks(checkout)]


def trivy_checks(checkout: Path) -> Iterator[Check]:
    for path in sorted(checkout.glob("checks/cloud/**/*.rego")):
        text = path.read_text()
        number = first(r"^#   id: (?:AVD-)?(\w+-\d+)", text)
        if not number:
            continue
        check = Check(f"AVD-{number}", first(r"^# title: (.*?)$", text))
        terraform = section("terraform", checkout / first(r"^#   examples: (\S+)", text))
        for label in ("good", "bad"):
            items = re.split(r"^    - \|.*\n", first(rf"^  {label}:(.*?)(?=^  \w|\Z)", terraform),
                             flags=re.MULTILINE)
            check.examples += [
                Example(f"{label} {position}", {"main.tf": textwrap.dedent(item).encode()},
                        {WHOLE: label == "bad"}) for position, item in enumerate(items[1:], 1)]
        yield check
