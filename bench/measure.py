"""Runs commands, and measures their wall-clock time and peak memory."""
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Command:
    words: list[str]
    codes: tuple[int, ...] = (0, 1)  # a policy that blocks is no failure of the benchmark
    piped: Path | None = None  # fed to its standard input through a pipe

    def output(self) -> bytes:
        return subprocess_output(self, [])


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def command(*words: str | Path, piped: Path | None = None) -> Command:
    return Command([str(word) for word in words], piped=piped)


def program(name: str) -> str:
    return shutil.which(name) or sys.exit(f"{name} is not on PATH; see bench/README.md")


def subprocess_output(job: Command, prefix: list[str]) -> bytes:
    done = subprocess.run(prefix + job.words, capture_output=True, check=False,
                          input=job.piped.read_bytes() if job.piped else b"")
    if done.returncode not in job.codes:
        sys.exit(f"{' '.join(job.words)} exited with {done.returncode}:\n{done.stderr.decode()}")
    return done.stdout


def seconds_of(job: Command) -> float:
    """From spawning to exit. `subprocess` would add a good part of a millisecond."""
    actions: list[tuple[int, int, int] | tuple[int, int, str, int, int]] = [
        (os.POSIX_SPAWN_OPEN, descriptor, os.devnull, os.O_WRONLY, 0) for descriptor in (1, 2)]
    path, environment = program(job.words[0]), dict(os.environb)
    feeder = None
    if job.piped:
        feeder = subprocess.Popen(["cat", job.piped], stdout=subprocess.PIPE)
        assert feeder.stdout
        actions.append((os.POSIX_SPAWN_DUP2, feeder.stdout.fileno(), 0))
    start = time.perf_counter()
    _, status = os.waitpid(os.posix_spawn(path, job.words, environment, file_actions=actions), 0)
    seconds = time.perf_counter() - start
    if feeder:
        feeder.communicate()
    if os.waitstatus_to_exitcode(status) not in job.codes:
        sys.exit(f"{' '.join(job.words)} failed while it was timed")
    return seconds


@dataclass(frozen=True)
class Probe:
    output: bytes
    cost: Cost


def probe(job: Command) -> Probe:
    """One run under GNU time. A child of this process would count our memory as its own."""
    with tempfile.NamedTemporaryFile("r") as report:
        start = time.perf_counter()
        output = subprocess_output(job, [program("time"), "-q", "-f", "%M", "-o", report.name])
        return Probe(output, Cost(time.perf_counter() - start, int(report.read()) * 1024 / 1e6))


def median_costs(jobs: list[Command], budget: float,
                 fewest: int = 3) -> tuple[list[Cost], list[bytes]]:
    """Their costs and outputs. They take turns, so that a change in the machine's pace meets all,
    as often as fits in `budget` seconds: from `fewest` to 201 times. A job may be listed more
    than once.
    """
    probes = [probe(job) for job in jobs]
    runs = min(201, max(fewest, int(budget / sum(first.cost.seconds for first in probes))))
    timed = [(job, seconds_of(job)) for _ in range(runs) for job in jobs]
    medians = [statistics.median(time for each, time in timed if each is job) for job in jobs]
    return ([Cost(median, first.cost.megabytes) for median, first in zip(medians, probes)],
            [first.output for first in probes])
