#!/usr/bin/env python3
"""Compares tfverdict with Terraform and OpenTofu on generated source.

See docs/internals/conformance.md.
"""

import argparse
import json
import random
import re
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

import expressions
import modules
import tools
from expressions import Case
from grammar import Grammar

BATCH = 1000
MOST_SHOWN = 40
IMPURE = {"bcrypt", "plantimestamp", "timestamp", "uuid"}


def report(title: str, total: int, differences: list[str]) -> bool:
    for difference in sorted(differences, key=len)[:MOST_SHOWN]:
        print(difference)
    print(f"{title}: {total - len(differences)} of {total} agree", flush=True)
    return not differences


def untested_functions(tool: str, folder: Path, cases: list[Case]) -> list[str]:
    """The pure functions that are at the top of no expression that has a value."""
    listed = json.loads(tools.run(folder, tool, "metadata", "functions", "-json"))
    tops = (re.match(r'(?:format\("%.10g", |\[for t in .*? : )?(\w+)\(', case.expression)
            for case in cases if case.has_value())
    names = {name for name in listed["function_signatures"] if "::" not in name}
    return sorted(names - IMPURE - {top[1] for top in tops if top})


def ask_about_expressions(tool: str, seed: int, count: int, folder: Path) -> list[Case]:
    cases = [Case(text) for text in Grammar(tool, random.Random(seed)).expressions(count)]
    expressions.prepare(folder)
    expressions.add_key(folder)
    for start in range(0, count, BATCH):
        expressions.ask(tool, folder, cases[start:start + BATCH])
    return [case for case in cases if case.answer is not None]


def exact(tfverdict: str, tool: str, folder: Path, cases: list[Case]) -> list[Case]:
    """The cases to which we must give the very same answer."""
    known = [case for case in cases if case.must_be_known()]
    kept = expressions.without_disputes(tfverdict, folder, known) if tool == "tofu" else known
    print(f"{tool}: {len(cases) - len(known)} may stay unknown; "
          f"in {len(known) - len(kept)} the tools differ and we follow Terraform")
    return kept


def compare_expressions(options: argparse.Namespace, tool: str, seed: int, folder: Path) -> bool:
    cases = ask_about_expressions(tool, seed, options.expressions, folder)
    failing = sum(case.answer == expressions.FAILS for case in cases)
    untested = untested_functions(tool, folder, cases)
    open_cases = expressions.with_unknowns(cases)
    print(f"{tool}, seed {seed}: {options.expressions - len(cases)} expressions have no answer, "
          f"{failing} fail; functions not covered: {', '.join(untested) or 'none'}")
    exact_cases = exact(options.tfverdict, tool, folder, cases)
    return all([
        report(f"{tool}, seed {seed}, expressions", len(exact_cases),
               expressions.differences(options.tfverdict, folder, exact_cases)),
        report(f"{tool}, seed {seed}, with unknown variables", len(open_cases),
               expressions.wrong_guesses(options.tfverdict, folder, open_cases)),
        not untested,
    ])


def ask_about_modules(options: argparse.Namespace, tool: str, seed: int, folder: Path) -> Any:
    modules.write(folder, modules.Generator(random.Random(seed), options.aws), options.modules)
    return modules.planned(tool, folder)


def compare_modules(options: argparse.Namespace, tool: str, seed: int, folder: Path) -> bool:
    theirs = ask_about_modules(options, tool, seed, folder)
    return report(f"{tool}, seed {seed}, instances of {options.modules} modules", len(theirs),
                  modules.differences(options.tfverdict, folder, theirs))


def write_answers(folder: Path, answers: dict[str, Any]) -> None:
    def plain(number: Any) -> int | float:
        return int(number) if number == int(number) else float(number)

    encode = json.JSONEncoder(ensure_ascii=False, sort_keys=True, separators=(",", ":"),
                              default=plain).encode
    lines = (f"{encode(name)}:{encode(answer)}" for name, answer in answers.items())
    (folder / "answers.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def record(options: argparse.Namespace, tool: str, seed: int, scratch: Path) -> None:
    """Keeps the source and the tool's answers, for tests/cli/conformance_test.c."""
    target = options.record / tool
    shutil.rmtree(target, ignore_errors=True)
    cases = ask_about_expressions(tool, seed, options.expressions, scratch / "e")
    cases = [case for case in exact(options.tfverdict, tool, scratch / "e", cases)
             if "secret/" not in case.expression]
    expressions.prepare(target / "expressions")
    expressions.write_outputs(target / "expressions", [expressions.our_probe(c) for c in cases])
    write_answers(target / "expressions",
                  {f"e{i}": expressions.expected(case) for i, case in enumerate(cases)})
    theirs = ask_about_modules(options, tool, seed, scratch / "m")
    shutil.copytree(scratch / "m", target / "modules",
                    ignore=shutil.ignore_patterns(".*", "tfplan"))
    write_answers(target / "modules", theirs)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tfverdict", type=lambda path: str(Path(path).resolve()))
    parser.add_argument("--tools", nargs="+", default=["terraform", "tofu"])
    parser.add_argument("--seeds", nargs="+", type=int, default=[1])
    parser.add_argument("--expressions", type=int, default=10200)
    parser.add_argument("--modules", type=int, default=60)
    parser.add_argument("--aws", action="store_true",
                        help="also generate dynamic blocks, for which init installs hashicorp/aws")
    parser.add_argument("--record", type=Path, help="write a sample here instead of comparing")
    options = parser.parse_args()
    agreed = True
    for tool in {"terraform", *options.tools}:
        if not shutil.which(tool):
            sys.exit(f"{tool} is not on PATH; see docs/internals/conformance.md")
    for tool in options.tools:
        for seed in options.seeds:
            with tempfile.TemporaryDirectory() as scratch:
                if options.record:
                    record(options, tool, seed, Path(scratch))
                    continue
                if options.expressions:
                    agreed &= compare_expressions(options, tool, seed, Path(scratch, "expressions"))
                if options.modules:
                    agreed &= compare_modules(options, tool, seed, Path(scratch, "modules"))
    return 0 if agreed else 1


if __name__ == "__main__":
    try:
        sys.exit(main())
    except tools.ToolFailed as failure:
        sys.exit(str(failure))
