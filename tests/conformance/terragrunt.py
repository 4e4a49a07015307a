"""Plans each unit of corpus/terragrunt with Terragrunt, and records the outputs.

`make test` compares tfverdict with the record. Terragrunt and Terraform must be on PATH. The units
use no provider, and have local sources and local state.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

CORPUS = Path("corpus/terragrunt")
SETTINGS = {
    "TG_NON_INTERACTIVE": "true",
    "TG_TF_PATH": "terraform",
    "TG_EXPERIMENT": "stack-dependencies",
}


def terragrunt(folder: Path, environment: dict[str, str], *arguments: str) -> str:
    run = subprocess.run(
        ["terragrunt", *arguments],
        cwd=folder,
        env={**os.environ, **SETTINGS, **environment},
        capture_output=True,
        text=True,
    )
    if run.returncode:
        sys.exit(f"{folder}: terragrunt {' '.join(arguments)} failed:\n{run.stderr}")
    return run.stdout


def planned_outputs(unit: Path, environment: dict[str, str], plan: Path) -> dict[str, Any]:
    terragrunt(unit, environment, "run", "--", "plan", f"-out={plan}")
    printed = terragrunt(unit, environment, "run", "--", "show", "-json", str(plan))
    # What `run_cmd` prints comes first.
    shown = json.loads(printed.splitlines()[-1])
    return {name: change["after"] for name, change in shown["output_changes"].items()}


def main() -> None:
    units = json.loads((CORPUS / "units.json").read_text())
    lines = []
    with tempfile.TemporaryDirectory() as scratch:
        top = Path(scratch).resolve() / "repository"
        shutil.copytree(CORPUS / "repository", top)
        subprocess.run(["git", "init", "--quiet", str(top)], check=True)
        for stack in sorted((top / "live").rglob("terragrunt.stack.hcl")):
            terragrunt(stack.parent, {}, "stack", "generate")
        for name, unit in units.items():
            outputs = planned_outputs(top / name, unit.get("environment", {}), top.parent / "plan")
            lines.append(f"  {json.dumps(name)}: {json.dumps(outputs, ensure_ascii=False)}")
    (CORPUS / "answers.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
