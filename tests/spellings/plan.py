#!/usr/bin/env python3
"""Writes the cases into a folder, and has Terraform plan them. judge.py reads the folder.

Each batch holds only unsafe cases or only safe ones, so that a finding about a whole input says
something about all of them:

    BATCH/cases.tsv    the name, rule, resource type and spelling of each case
    BATCH/source/      the configuration, with tfplan and plan.json
    BATCH/alone/       tfplan and plan.json, with nothing beside them
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import aws
import azure
import gcp
import stand_in
import steps
from compose import Case, twins
from model import Cloud

CLOUDS = {cloud.pack: cloud for cloud in (aws.CLOUD, azure.CLOUD, gcp.CLOUD)}
LABELS = ("unsafe", "safe")
BATCH_SIZE = 300  # Terraform's time grows faster than its graph


def terraform(folder: Path, *arguments: str) -> bytes:
    # A shared cache could give the real provider for the stand-in, or the other way round.
    environment = os.environ | {"TF_PLUGIN_CACHE_DIR": ""}
    done = subprocess.run(["terraform", *arguments, "-no-color"], cwd=folder, env=environment,
                          capture_output=True, check=False)
    if done.returncode:
        sys.exit(f"{folder}: terraform {arguments[0]} failed\n{done.stderr.decode()}")
    return done.stdout


def provide(cloud: Cloud, scratch: Path) -> list[str]:
    """The flags for `init`. Only aws plans offline: the others just give their schemas."""
    if cloud.provider == "aws":
        return []
    address = f"registry.terraform.io/hashicorp/{cloud.provider}"
    (scratch / "main.tf").write_text(f'provider "{cloud.provider}" {{}}\n')
    terraform(scratch, "init", "-input=false")
    schemas = json.loads(terraform(scratch, "providers", "schema", "-json"))["provider_schemas"]
    about = json.loads(terraform(scratch, "version", "-json"))
    stand_in.install(scratch / "mirror", cloud, schemas[address],
                     about["provider_selections"][address], about["platform"])
    return [f"-plugin-dir={scratch / 'mirror'}"]


def state(cloud: Cloud, cases: list[Case]) -> str:
    return json.dumps({"version": 4, "serial": 1, "lineage": "spellings", "resources": [
        {"mode": "managed", "type": case.argument.type, "name": case.name,
         "provider": f'provider["registry.terraform.io/hashicorp/{cloud.provider}"]',
         "instances": [{"schema_version": 0, "attributes": case.argument.prior}]}
        for case in cases if case.argument.prior
    ]})


def write_source(folder: Path, cloud: Cloud, cases: list[Case]) -> None:
    files = steps.FILES | {"shared.tf": cloud.preamble, "terraform.tfstate": state(cloud, cases)}
    files["main.tf"] = "\n".join(
        f"# {case.rule}: {case.spelling}\n" + "\n".join(case.declarations) + "\n" for case in cases)
    for case in cases:
        files |= case.files
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    terraform(folder, "fmt", "-recursive")


def plan_batch(batch: Path, cloud: Cloud, cases: list[Case], init_flags: list[str]) -> None:
    source, alone = batch / "source", batch / "alone"
    write_source(source, cloud, cases)
    terraform(source, "init", "-input=false", *init_flags)
    terraform(source, "plan", "-input=false", "-refresh=false", "-lock=false", "-out=tfplan")
    (source / "plan.json").write_bytes(terraform(source, "show", "-json", "tfplan"))
    shutil.rmtree(source / ".terraform")
    (source / "terraform.tfstate").unlink()
    alone.mkdir()
    for name in ("tfplan", "plan.json"):
        shutil.copy(source / name, alone)
    # Written last: judge.py takes it to mean that the batch is whole.
    (batch / "cases.tsv").write_text("".join(
        f"{case.name}\t{case.rule}\t{case.argument.type}\t{case.spelling}\n" for case in cases))


def plan_cloud(folder: Path, cloud: Cloud, pairs: list[tuple[Case, Case]]) -> None:
    for label in LABELS:
        for earlier in folder.glob(f"{cloud.pack}-{label}-[0-9]*"):
            shutil.rmtree(earlier)
    with tempfile.TemporaryDirectory() as scratch:
        init_flags = provide(cloud, Path(scratch))
        for number, start in enumerate(range(0, len(pairs), BATCH_SIZE), 1):
            for label, cases in zip(LABELS, zip(*pairs[start:start + BATCH_SIZE])):
                batch = folder / f"{cloud.pack}-{label}-{number}"
                plan_batch(batch, cloud, list(cases), init_flags)
                print(f"{batch.name}: planned {len(cases)} cases", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Write and plan the spellings.")
    parser.add_argument("folder", type=Path, help="earlier batches of these clouds are replaced")
    parser.add_argument("--clouds", nargs="+", choices=CLOUDS, default=list(CLOUDS))
    parser.add_argument("--spellings", type=int, default=40, help="for each rule")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for cloud in (CLOUDS[name] for name in options.clouds):
        plan_cloud(options.folder, cloud, twins(cloud, options.spellings, options.seed))


if __name__ == "__main__":
    main()
