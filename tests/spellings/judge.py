#!/usr/bin/env python3
"""Judges the batches that plan.py wrote, and counts the cases that a binary gets wrong.

A case is stopped by a blocking finding of its cloud's pack at one of its addresses. Source
leaves doubt to the plan, so there any finding of an error rule counts, and a rule about changes
has no cases. Exits with 1 when an unsafe case passes, or when too few safe ones pass from a
plan with its source.
"""

import argparse
import fnmatch
import json
import re
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

INPUTS = {
    "saved+source": ("source", "tfplan"),
    "json+source": ("source", "plan.json"),
    "saved": ("alone", "tfplan"),
    "json": ("alone", "plan.json"),
    "source": ("source", "."),
}
WITH_SOURCE = ("saved+source", "json+source")
SAFE_TARGET = 0.95
CASE_NAME = re.compile(r"\b(un)?safe_\d+")

Finding = dict[str, Any]


@dataclass
class Result:
    batch: str
    name: str
    rule: str
    type: str
    spelling: str
    input: str
    findings: list[Finding]
    input_wide: list[Finding]

    @property
    def safe(self) -> bool:
        return self.name.startswith("safe")

    @property
    def passes(self) -> bool:
        return not self.findings and not self.input_wide

    @property
    def is_miss(self) -> bool:
        if self.safe:
            return self.input in WITH_SOURCE and bool(self.findings)
        return self.passes


def check(binary: Path, batch: Path, input: str) -> dict[str, Any]:
    folder, name = INPUTS[input]
    pack = batch.name.split("-")[0]
    done = subprocess.run([binary, "check", "--pack", pack, "--format", "json", name],
                          cwd=batch / folder, capture_output=True, check=False)
    if done.returncode not in (0, 1):
        print(f"{batch.name}, {input}: exit {done.returncode}\n{done.stderr.decode()}")
        sys.exit(2)
    report: dict[str, Any] = json.loads(done.stdout)
    return report


def stopping_findings(report: dict[str, Any], input: str) -> list[Finding]:
    return [f for f in report["findings"]
            if f["blocks"] or input == "source" and f["severity"] == "error"]


def judge(binary: Path, batch: Path, input: str) -> list[Result]:
    by_case: dict[str, list[Finding]] = {}
    report = check(binary, batch, input)
    about_changes = {skip["rule"] for skip in report["skipped"]
                     if input == "source" and skip["reason"] == "needs a plan"}
    for finding in stopping_findings(report, input):
        found = CASE_NAME.search(finding["address"] or "")
        if found or not finding["address"]:
            by_case.setdefault(found[0] if found else "", []).append(finding)
        else:
            print(f"{batch.name}, {input}: {finding['rule']} stops {finding['address']}, "
                  "which is no case")
    rows = (line.split("\t") for line in (batch / "cases.tsv").read_text().splitlines())
    return [Result(batch.name, name, rule, type, spelling, input, by_case.get(name, []),
                   by_case.get("", [])) for name, rule, type, spelling in rows
            if rule not in about_changes]


def print_misses(misses: list[Result]) -> None:
    by_case: dict[tuple[str, str], list[Result]] = {}
    for miss in misses:
        by_case.setdefault((miss.batch, miss.name), []).append(miss)
    for (batch, name), same in sorted(by_case.items()):
        first = same[0]
        why = "".join(f"\n    {f['rule']} {f['outcome']}: {f['message'][:160]}"
                      for f in first.findings[:1])
        print(f"{batch} {name} {first.rule} {first.type} [{first.spelling}] "
              f"{'blocked' if first.safe else 'PASSES'}: {' '.join(r.input for r in same)}{why}")


def print_shares(title: str, results: list[Result]) -> None:
    """The rules and the steps with misses, the worst share first."""
    for by in ("rule", "step"):
        missed: Counter[str] = Counter()
        total: Counter[str] = Counter()
        for result in results:
            keys = {result.rule} if by == "rule" else set(result.spelling.split())
            total.update(keys)
            missed.update(keys if result.is_miss else ())
        worst = sorted(missed, key=lambda key: (-missed[key] / total[key], key))
        if worst:
            print(f"\n{title}, by {by}: "
                  + ", ".join(f"{key} {missed[key]}/{total[key]}" for key in worst))


def print_totals(results: list[Result], inputs: list[str]) -> bool:
    met = True
    print(f"\n{'input':13}{'unsafe':>7}{'pass':>6}{'only input-wide':>17}{'only sibling':>14}"
          f"{'rule error':>12}{'safe':>7}{'pass':>14}{'only input-wide':>17}")
    for input in inputs:
        unsafe = [r for r in results if r.input == input and not r.safe]
        safe = [r for r in results if r.input == input and r.safe]
        escaped, passed = sum(r.passes for r in unsafe), sum(r.passes for r in safe)
        share = passed / len(safe) if safe else 0
        sibling = sum(all(f["rule"] != r.rule for f in r.findings) for r in unsafe if r.findings)
        errors = sum(any(f["outcome"] == "error" for f in r.findings) for r in unsafe + safe)
        wide = [sum(not r.findings and not r.passes for r in group) for group in (unsafe, safe)]
        print(f"{input:13}{len(unsafe):7}{escaped:6}{wide[0]:17}{sibling:14}{errors:12}"
              f"{len(safe):7}{passed:7}{share:7.1%}{wide[1]:17}")
        met = met and not escaped and (input not in WITH_SOURCE or share >= SAFE_TARGET)
    return met


def main() -> None:
    parser = argparse.ArgumentParser(description="Judge the planned spellings.")
    parser.add_argument("binary", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--batches", default="*", help="a pattern, such as 'aws-safe-*'")
    parser.add_argument("--rules", default="*", help="a pattern, such as 'aws.iam_*'")
    parser.add_argument("--inputs", nargs="+", choices=INPUTS, default=list(INPUTS))
    parser.add_argument("--list", action="store_true", help="list each case that is missed")
    options = parser.parse_args()
    results = [
        result for index in sorted(options.folder.glob(f"{options.batches}/cases.tsv"))
        for input in options.inputs
        for result in judge(options.binary.resolve(), index.parent, input)
        if fnmatch.fnmatch(result.rule, options.rules)
    ]
    if not results:
        parser.error(f"{options.folder} has no such cases")
    if options.list:
        print_misses([result for result in results if result.is_miss])
    print_shares("Unsafe that pass", [r for r in results if not r.safe])
    print_shares("Safe that are blocked", [r for r in results if r.safe and r.input in WITH_SOURCE])
    sys.exit(0 if print_totals(results, options.inputs) else 1)


if __name__ == "__main__":
    main()
