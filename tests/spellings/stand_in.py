"""Serves the real schema of a provider that cannot plan offline through tests/stand-in."""

import json
import re
import shlex
from pathlib import Path
from typing import Any

from model import Cloud

PROGRAM = Path(__file__).resolve().parent.parent / "stand-in" / "provider.js"
FLAGS = ("required", "optional", "computed", "sensitive")


def block_schema(block: dict[str, Any]) -> dict[str, Any]:
    """From the form of `terraform providers schema -json` to the stand-in's."""
    schema: dict[str, Any] = {
        name: [attribute["type"], *(flag for flag in FLAGS if attribute.get(flag))]
        for name, attribute in block.get("attributes", {}).items()
    }
    for name, nested in block.get("block_types", {}).items():
        schema[name] = block_schema(nested["block"]) | {
            "@nesting": nested["nesting_mode"], "@min": nested.get("min_items", 0),
            "@max": nested.get("max_items", 0)}
    return schema


def install(mirror: Path, cloud: Cloud, real: dict[str, Any], version: str, platform: str) -> None:
    """Puts the provider into a folder for `terraform init -plugin-dir`, with the types in use."""
    used = set(re.findall(r"\w+", cloud.preamble)) | {"google_iam_policy"}
    used |= {argument.type for arguments in cloud.rules.values() for argument in arguments}
    schema: dict[str, Any] = {"legacy": True}
    for ours, theirs in (("resources", "resource_schemas"), ("data", "data_source_schemas")):
        schema[ours] = {type: block_schema(entry["block"])
                        for type, entry in real[theirs].items() if type in used}
    folder = mirror / "registry.terraform.io" / "hashicorp" / cloud.provider / version / platform
    folder.mkdir(parents=True)
    (folder / "schema.json").write_text(json.dumps(schema))
    launcher = folder / f"terraform-provider-{cloud.provider}_v{version}"
    command = shlex.join(["node", str(PROGRAM), str(folder / "schema.json")])
    launcher.write_text(f"#!/bin/sh\nexec {command}\n")
    launcher.chmod(0o755)
