"""Runs suites of whole programs: a quick sample of each, or all with --full.

Example: ./cpu0 suite torture --full --only 'ieee/*' --target 'O2-el-*'
"""

import argparse
import csv
import os
import shutil
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatch
from pathlib import Path
from typing import Callable

from suites import gcc, generated, llvm, programs
from suites.model import ROOT, Context, Failure, Run
from suites.toolchains import check_stock, on_cpu0, on_stock

SUITES: dict[str, Callable[[Context], list[Run]]] = {
    "own": programs.own,
    "libraries": programs.libraries,
    "torture": gcc.torture,
    "exceptions": gcc.exceptions,
    "builtins": llvm.builtins,
    "libcxxabi": llvm.libcxxabi,
    "csmith": generated.csmith,
    "stress": generated.stress,
}


def read_exclusions(suite: str) -> dict[str, dict[str, str]]:
    with open(ROOT / "tests/suites/exclusions.tsv") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return {row["program"]: row for row in rows if row["suite"] == suite}


class Runner:
    def __init__(self, suite: str, options: argparse.Namespace) -> None:
        self.suite = suite
        self.options = options
        self.context = Context(options.build.resolve(), options.full)
        self.exclusions = read_exclusions(suite)
        mode = "stock" if options.stock else "full" if options.full else "quick"
        self.folder = self.context.build / "tests/suites" / f"{suite}-{mode}"
        self.folder.mkdir(parents=True, exist_ok=True)
        self.log = self.folder / "passed.txt"
        if not options.resume or not self.log.exists():
            self.log.write_text("")
        self.passed_before = set(self.log.read_text().splitlines())

    def exclusion_of(self, run: Run) -> dict[str, str] | None:
        row = self.exclusions.get(run.name)
        level = run.target.level
        matching = ["all", level] + (["optimised"] if level != "-O0" else [])
        return row if row and row["levels"] in matching else None

    def selected_runs(self) -> list[Run]:
        runs = [
            run
            for run in SUITES[self.suite](self.context)
            if fnmatch(run.name, self.options.only)
            and fnmatch(str(run.target), self.options.target)
        ]
        if not self.options.stock:
            return runs
        excluded = [run for run in runs if self.exclusion_of(run)]
        return list({(run.name, run.target.level): run for run in excluded}.values())

    def problem_of(self, run: Run) -> str | None:
        """Runs in a folder of its own, which stays if something went wrong."""
        folder = self.folder / f"{run.name.replace('/', '-')}.{run.target}"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        toolchain = on_stock if self.options.stock else on_cpu0
        try:
            toolchain(self.context, run.prepare(folder), run.target, folder)
        except Failure as failure:
            return f"in {folder}:\n{failure}"
        shutil.rmtree(folder)
        return None

    def verdict_of(self, run: Run) -> str:
        label = f"{run.name} {run.target}"
        exclusion = self.exclusion_of(run)
        if exclusion and not self.options.stock:
            return "skipped"
        if label in self.passed_before:
            return "passed"
        problem = self.problem_of(run)
        if exclusion and exclusion["stock"] == "fails":
            problem = None if problem else "is excluded, but passes on stock MIPS"
        if problem:
            print(f"FAIL: {self.suite} {label} {problem}\n", flush=True)
            return "failed"
        with open(self.log, "a") as log:
            log.write(label + "\n")
        return "passed"

    def run(self) -> Counter[str]:
        with ThreadPoolExecutor(self.options.jobs) as pool:
            counts = Counter(pool.map(self.verdict_of, self.selected_runs()))
        verdicts = ("passed", "failed", "skipped")
        summary = ", ".join(f"{counts[verdict]} {verdict}" for verdict in verdicts)
        print(f"{self.suite}: {summary}", flush=True)
        return counts


def parse_options() -> argparse.Namespace:
    listing = "".join(f"\n  {name:12}{suite.__doc__}" for name, suite in SUITES.items())
    parser = argparse.ArgumentParser(
        prog="./cpu0 suite",
        description=__doc__,
        epilog="suites:" + listing,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    add = parser.add_argument
    add("suites", nargs="*", metavar="SUITE", help="default: all of them")
    add("--full", action="store_true", help="every program on every target")
    add("--only", default="*", metavar="GLOB", help="the programs to run")
    add("--target", default="*", metavar="GLOB", help="such as O2-eb-cpu032II")
    add("--resume", action="store_true", help="skip what passed in the last run")
    add("--stock", action="store_true", help="check the exclusions on stock MIPS")
    add("--build", type=Path, default=ROOT / "build", metavar="DIR")
    add("-j", "--jobs", type=int, default=os.cpu_count(), metavar="N")
    options = parser.parse_args()
    for name in options.suites:
        if name not in SUITES:
            parser.error(f"unknown suite '{name}'; choose from {', '.join(SUITES)}")
    options.full |= options.stock
    return options


def main() -> int:
    options = parse_options()
    if options.stock:
        check_stock(Context(options.build, full=True))
    total: Counter[str] = Counter()
    for suite in options.suites or SUITES:
        total += Runner(suite, options).run()
    if not total:
        print("no program was selected")
    return 1 if total["failed"] or not total else 0


if __name__ == "__main__":
    sys.exit(main())
