"""Makes the benchmark's inputs, each on first use. They are kept for the next run."""
import gzip
import json
import shutil
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

from measure import program

BENCH = Path(__file__).resolve().parent
RECORDED_SEED = 1
FIRST_RELEASE = "cb6d38e"


def run(*words: str | Path, into: Path | None = None, cwd: Path | None = None) -> None:
    with open(into or "/dev/null", "wb") as out:
        subprocess.run([str(word) for word in words], stdout=out, cwd=cwd, check=True)


def apply_changes(plan: Any) -> None:
    """Makes the plan that follows an apply: prior state, and no-ops but for every 20th change."""
    modules: dict[str, list[Any]] = {}
    for number, entry in enumerate(plan["resource_changes"]):
        change = entry["change"]
        for name, unknown in change["after_unknown"].items():
            if unknown is True:
                change["after"][name] = f"{name}-{entry['module_address']}-{number}"
                change["after_sensitive"].pop(name, None)
        change["after"] = dict(sorted(change["after"].items()))
        change.update(actions=["no-op" if number % 20 else "update"], before=change["after"],
                      before_sensitive=change["after_sensitive"], after_unknown={})
        resource = {key: entry[key] for key in entry if key not in ("change", "module_address")}
        modules.setdefault(entry["module_address"], []).append(
            resource | {"values": change["after"], "sensitive_values": change["after_sensitive"]})
    children = [{"resources": found, "address": address} for address, found in modules.items()]
    plan["prior_state"] = {"format_version": "1.0", "terraform_version": plan["terraform_version"],
                           "values": {"root_module": {"child_modules": children}}}


def keep_state(plan: Any) -> None:
    apply_changes(plan)
    state = plan["prior_state"]
    plan.clear()
    plan.update(state)


def add_secrets(plan: Any) -> None:
    """Gives each resource a secret of its own, and an unmarked copy of it."""
    for number, entry in enumerate(plan["resource_changes"]):
        change = entry["change"]
        secret = f"CANARY-{entry['module_address']}-{number}"
        after = change["after"] | {"token": secret, "url": f"https://app:{secret}@example.com"}
        change["after"] = dict(sorted(after.items()))
        change["after_sensitive"] = dict(sorted((change["after_sensitive"] | {"token": True})
                                                .items()))


def make_repository(folder: Path) -> None:
    """Otherwise the time would include a search of this project for the folder's callers."""
    run(program("git"), "init", "--quiet", folder)


class Inputs:
    def __init__(self, folder: Path, seed: int) -> None:
        self.folder = folder / f"seed-{seed}"
        self.seed = seed
        self.folder.mkdir(parents=True, exist_ok=True)

    def made(self, name: str, make: Callable[[Path], object]) -> Path:
        """An interrupted run leaves nothing under the final name."""
        path, draft = self.folder / name, self.folder / f"draft-{name}"
        if not path.exists():
            shutil.rmtree(draft, ignore_errors=True)
            make(draft)
            draft.rename(path)
        return path

    def text(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        top = self.folder / Path(name).parts[0]
        if top != path and not (top / ".git").exists():
            make_repository(top)
        return path

    def source(self, services: int) -> Path:
        def make(folder: Path) -> None:
            run(BENCH / "make-estate", folder, str(services), str(self.seed))
            make_repository(folder)

        return self.made(f"source-{services}", make)

    def initialized(self, services: int) -> Path:
        def make(folder: Path) -> None:
            shutil.copytree(self.source(services), folder)
            run(program("terraform"), "init", "-input=false", cwd=folder)

        return self.made(f"estate-{services}", make)

    def saved_plan(self, services: int) -> Path:
        if self.seed == RECORDED_SEED:
            return BENCH / f"estate-{services}" / "tfplan"
        return self.made(f"{services}.tfplan", lambda path: run(
            program("terraform"), "plan", "-input=false", f"-out={path}",
            cwd=self.initialized(services)))

    def plan(self, services: int) -> Path:
        def make(path: Path) -> None:
            if self.seed == RECORDED_SEED:
                packed = BENCH / f"estate-{services}" / "plan.json.gz"
                path.write_bytes(gzip.decompress(packed.read_bytes()))
            else:
                run(program("terraform"), "show", "-json", self.saved_plan(services), into=path,
                    cwd=self.initialized(services))

        return self.made(f"{services}.json", make)

    def schema(self) -> Path:
        return self.made("schema.json", lambda path: run(
            program("terraform"), "providers", "schema", "-json", into=path,
            cwd=self.initialized(3)))

    def edited(self, edit: Callable[[Any], None]) -> Path:
        def make(path: Path) -> None:
            plan = json.loads(self.plan(100).read_bytes())
            edit(plan)
            path.write_text(json.dumps(plan))

        return self.made(f"{edit.__name__}.json", make)

    def scaled(self, times: int, plan: Path | None = None, indent: int = 0) -> Path:
        small = plan or self.plan(100)
        name = f"{small.stem}-x{times}{'-pretty' if indent else ''}.json"
        return self.made(name, lambda path: run(
            BENCH / "scale-plan", small, str(times), *([str(indent)] if indent else []), into=path))

    def fleet(self, count: int) -> Path:
        def make(folder: Path) -> None:
            text = self.plan(3).read_text()
            folder.mkdir()
            for n in range(count):
                (folder / f"{n:04d}.json").write_text(text.replace("svc-", f"s{n:03d}-"))

        return self.made(f"fleet-{count}", make)

    def repository(self, roots: int) -> Path:
        """Each root has ten services, and a module of its own."""
        def make(folder: Path) -> None:
            for n in range(roots):
                run(BENCH / "make-estate", folder / f"root-{n}", "10", str(self.seed + n))
            make_repository(folder)

        return self.made(f"repository-{roots}", make)

    def signing_key(self, binary: Path) -> Path:
        def make(folder: Path) -> None:
            folder.mkdir()
            run(binary, "keygen", folder / "bench")

        return self.made("keys", make) / "bench.key"

    def first_release(self) -> Path:
        def make(folder: Path) -> None:
            run(program("git"), "clone", "--quiet", "--no-checkout", BENCH.parent, folder)
            run(program("git"), "checkout", "--quiet", FIRST_RELEASE, cwd=folder)
            run(program("make"), "-j2", "BUILD=build", cwd=folder)

        return self.made("first-release", make) / "build" / "tfverdict"
