"""Rewrites the scenarios of the five headline rules, plans them again, and compares each result
with the scenario's label. Needs what scripts/make-scenarios needs."""

from __future__ import annotations

import argparse
import json
import random
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from scenario import REWRITES, Scenario

PROJECT = Path(__file__).resolve().parents[2]
SCENARIOS = PROJECT / "corpus" / "scenarios"
TOPICS = ("bgp-", "choice-", "keys-", "kvm-", "target-")


@dataclass
class Case:
    name: str
    command: str
    rules: str


def write_cases(folder: Path, seed: int, ways: list[list[str]], only: list[str]) -> list[Case]:
    header, *lines = (SCENARIOS / "index.tsv").read_text().splitlines()
    cases = []
    for name, command, rules in (line.split("\t") for line in lines):
        if not name.startswith(TOPICS) or (only and name not in only):
            continue
        for way in ways:
            scenario = Scenario.read(SCENARIOS / name, command)
            chance = random.Random(f"{seed} {name} {way}")
            for rewrite in way:
                REWRITES[rewrite](scenario, chance)
            cases.append(Case("+".join([name, *way]), scenario.command, rules))
            scenario.write(folder / cases[-1].name)
    rows = [f"{case.name}\t{case.command}\t{case.rules}" for case in cases]
    (folder / "index.tsv").write_text("\n".join([header, *rows, ""]))
    return cases


def rules_raised(tfverdict: Path, folder: Path) -> str:
    """As index.tsv lists them; any outcome but `fail` is spelt out, and so fits no label."""
    command = [str(tfverdict), "check", "--format", "json"]
    command += ["tfplan" if (folder / "tfplan").exists() else "."]
    command += ["--config", "tfverdict.yaml"] if (folder / "tfverdict.yaml").exists() else []
    run = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=False)
    if run.returncode > 1:
        return f"exit {run.returncode}"
    raised = {
        f"{finding['outcome']}:{finding['rule']}".removeprefix("fail:")
        for finding in json.loads(run.stdout)["findings"]
        if finding["severity"] != "note"
    }
    return ",".join(sorted(raised)) or ("none" if run.returncode == 0 else "blocked")


def record(cases: list[Case], work: Path, sample: Path) -> None:
    """A saved plan holds its source, so only a case without one keeps that."""
    shutil.rmtree(sample, ignore_errors=True)
    sample.mkdir(parents=True)
    shutil.copy(work / "index.tsv", sample)
    for case in cases:
        left_out = ["plan.json", "error.txt"]
        if (work / case.name / "tfplan").exists():
            left_out += ["*.tf", "*.tfvars", ".terraform.lock.hcl"]
        shutil.copytree(work / case.name, sample / case.name,
                        ignore=shutil.ignore_patterns(*left_out))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tfverdict", type=Path)
    parser.add_argument("scenarios", nargs="*", help="without any, all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--record", type=Path, metavar="FOLDER",
                        help="plan only all rewrites at once, and keep those plans")
    options = parser.parse_intermixed_args()
    ways = [list(REWRITES)] + ([] if options.record else [[name] for name in REWRITES])

    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        cases = write_cases(work, options.seed, ways, options.scenarios)
        if not cases:
            parser.error("no scenario of the five rules has such a name")
        planning = subprocess.run([PROJECT / "scripts" / "make-scenarios", "-C", work],
                                  stdout=subprocess.DEVNULL, check=False)
        wrong = 0
        for case in cases:
            raised = rules_raised(options.tfverdict.resolve(), work / case.name)
            if raised != ",".join(sorted(case.rules.split(","))):
                wrong += 1
                print(f"{case.name} raised {raised}, not {case.rules}")
        print(f"{len(cases) - wrong} of {len(cases)} rewritten scenarios keep their result")
        if wrong or planning.returncode:
            return 1
        if options.record:
            record(cases, work, options.record)
    return 0


if __name__ == "__main__":
    sys.exit(main())
