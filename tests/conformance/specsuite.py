#!/usr/bin/env python3
"""Runs the specification suite of hashicorp/hcl through tfverdict.

See docs/internals/conformance.md.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path

Position = tuple[int, int]


class Trial:
    """One source file of the suite, with its expectations and its decoding schema."""

    def __init__(self, tfverdict: str, source: Path, test: Path, folder: Path) -> None:
        self.tfverdict = tfverdict
        self.folder = folder
        self.is_json = source.suffix == ".json"
        self.text = source.read_text("utf-8")
        self.expected = test.read_text("utf-8")
        self.schema = test.with_suffix(".hcldec").read_text("utf-8")

    def write(self, name: str, text: str) -> None:
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(text, "utf-8")

    def evaluate(self, expression: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run([self.tfverdict, "eval", expression, ".", "--reveal"],
                              cwd=self.folder, capture_output=True, encoding="utf-8", check=False)

    def complaints(self, lines_before: int) -> list[Position]:
        found = re.findall(r"^main\.tf:(\d+):(\d+): ", self.evaluate("1").stderr, re.M)
        return [(int(line) - lines_before, int(column)) for line, column in found]

    def has_the_errors(self) -> bool:
        """A fault of syntax shows in a file as it is. One against the schema shows in a module
        call, whose variables stand for the schema's attributes."""
        wanted = [(int(line), int(column)) for line, column in
                  re.findall(r"from \{\s*line *= (\d+)\s*column *= (\d+)", self.expected)]
        self.write("main.tf", self.text)
        if self.complaints(0) == wanted:
            return True
        names = re.findall(r'attr "(\w+)"', self.schema)
        self.write("m/main.tf", "".join(f'variable "{name}" {{}}\n' for name in names))
        self.write("main.tf", f'module "m" {{\nsource = "./m"\n{self.text}\n}}\n')
        return self.complaints(2) == wanted

    def has_the_result(self) -> bool:
        """The file is the body of a resource. Its values are not converted, so JSON text compares
        their types too."""
        variables = re.search(r"^variables (\{.*?^\})", self.schema, re.S | re.M)
        text = self.text
        for name in re.findall(r"(\w+) *=", variables[1] if variables else ""):
            text = re.sub(rf"(?<=\$\{{){name}\b|(?<= in ){name}\b", f"local.{name}", text)
        if self.is_json:
            self.write("main.tf.json", f'{{"resource": {{"t_x": {{"a": {text}}}}}}}')
        else:
            self.write("main.tf", f'resource "t_x" "a" {{\n{text}\n}}\n')
        if self.schema.startswith("literal"):
            return self.evaluate("resources()[0].values").stdout == "{}\n"
        self.write("expected.tf", f"locals {variables[1] if variables else '{}'}\n"
                                  f"locals {{\n{self.expected}\n}}\n" + self.expected_output())
        block = re.search(r'^block \{\s*block_type = "(\w+)"', self.schema, re.M)
        values = "resources()[0].values" + (f".{block[1]}" if block else "")
        return self.evaluate(f"jsonencode({values}) == outputs.o.value").stdout == "true\n"

    def expected_output(self) -> str:
        kind = re.search(r"^result_type = (.*?\))$(?!\n[ }])", self.expected, re.S | re.M)
        result = "local.result" if re.search(r"^result =", self.expected, re.M) else "{}"
        value = f"convert({result}, {kind[1]})" if kind else result
        return f'output "o" {{ value = jsonencode({value}) }}\n'

    def passes(self) -> bool:
        return self.has_the_errors() if "diagnostics {" in self.expected else self.has_the_result()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tfverdict", type=lambda path: str(Path(path).resolve()))
    parser.add_argument("hcl", type=Path, help="a checkout of hashicorp/hcl")
    options = parser.parse_args()
    outcomes = []
    for test in sorted((options.hcl / "specsuite" / "tests").rglob("*.t")):
        for source in filter(Path.exists, map(test.with_suffix, (".hcl", ".hcl.json"))):
            with tempfile.TemporaryDirectory() as scratch:
                outcomes.append(Trial(options.tfverdict, source, test, Path(scratch)).passes())
            if not outcomes[-1]:
                print(f"{source} fails")
    print(f"{sum(outcomes)} of {len(outcomes)} files pass")
    return 0 if outcomes and all(outcomes) else 1


if __name__ == "__main__":
    sys.exit(main())
