"""What the benchmarks share."""

import os
import re
import resource
import shlex
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean
from typing import Mapping, Sequence

from suites.model import ROOT

Command = Sequence[str | Path]


@dataclass
class Cost:
    """What a command took, its children included, and what it printed."""

    seconds: float
    cpu_seconds: float
    megabytes: float  # The peak of its largest process.
    stdout: str
    stderr: str

    def statistic(self, name: str) -> int:
        """One of the figures that --stats prints."""
        return int(re.findall(rf"^{name}: *(\d+)", self.stderr, re.MULTILINE)[0])


@dataclass
class Bench:
    build: Path
    folder: Path  # Empty at first. Commands run in it.

    def tool(self, name: str) -> Path:
        return self.build / "bin" / name

    def library_headers(self) -> list[Path]:
        """The C library's folders, for a peer to compile the same text."""
        return [ROOT / "runtime/include", self.build / "runtime/newlib/libc/include"]

    def run(self, command: Command) -> Cost:
        """Runs a command once, and gives up if it fails."""
        with tempfile.TemporaryFile("w+") as out, tempfile.TemporaryFile("w+") as err:
            start = time.perf_counter()
            process = subprocess.Popen(
                command,
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=err,
            )
            _, process.returncode, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - start
            out.seek(0)
            err.seek(0)
            cpu_seconds = usage.ru_utime + usage.ru_stime
            megabytes = usage.ru_maxrss / 1024
            cost = Cost(seconds, cpu_seconds, megabytes, out.read(), err.read())
        if process.returncode != 0:
            words = shlex.join(map(str, command))
            sys.exit(f"{words} failed:\n{cost.stdout}{cost.stderr}")
        return cost

    def median(self, command: Command, times: int) -> Cost:
        """Runs a command several times, and returns the run of median length."""
        costs = [self.run(command) for _ in range(times)]
        cost = sorted(costs, key=lambda cost: cost.seconds)[times // 2]
        # A child's peak starts from its parent's, so a small one needs a small parent.
        if cost.megabytes <= resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:
            report = self.run(["time", "--format=\n%M", *command]).stderr
            cost.megabytes = int(report.split()[-1]) / 1024
        return cost


def print_table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    """Prints Markdown, so that the docs can quote it."""

    def text(cell: object) -> str:
        if isinstance(cell, float):
            return f"{cell:.3f}"
        return f"{cell:,}" if isinstance(cell, int) else str(cell)

    lines = [[text(cell) for cell in row] for row in [header, *rows]]
    widths = [max(3, *map(len, column)) for column in zip(*lines)]
    lines.insert(1, ["-" * widths[0]] + ["-" * (w - 1) + ":" for w in widths[1:]])
    for first, *others in lines:
        cells = [first.ljust(widths[0]), *map(str.rjust, others, widths[1:])]
        print("| " + " | ".join(cells) + " |")
    print(flush=True)


def print_records(title: str, records: Mapping[str, Mapping[str, object]]) -> None:
    """Prints a table that is given as records[row name][column name]."""
    columns = next(iter(records.values()))
    rows = [[name, *record.values()] for name, record in records.items()]
    print_table([title, *columns], rows)


def with_means(records: dict[str, dict[str, float]]) -> dict[str, dict[str, float]]:
    rows = list(records.values())
    means = {column: geometric_mean(row[column] for row in rows) for column in rows[0]}
    return {**records, "geometric mean": means}
