"""Compile time beside stock clang-22 for MIPS, in CPU seconds for the process."""

import os
from concurrent.futures import ThreadPoolExecutor

from benchmarks.harness import Bench, Command, print_records
from suites.model import ROOT
from suites.programs import DATA, DUKTAPE


def race(bench: Bench, commands: list[Command], times: int) -> list[float]:
    """The commands share one core, so that other work slows them alike."""
    core = {min(os.sched_getaffinity(0))}

    def time(command: Command) -> float:
        os.sched_setaffinity(0, core)  # Of this thread, and so of its children.
        return bench.median(command, times).cpu_seconds

    with ThreadPoolExecutor() as pool:
        return list(pool.map(time, commands))


def measure(bench: Bench) -> None:
    stock = ["clang-22", "--target=mips-unknown-elf", "-msoft-float", "-nostdlibinc"]
    stock += [f"-idirafter{folder}" for folder in bench.library_headers()]
    table = {}
    for source, level, times in [
        (ROOT / "lbdex/input/hello.c", "-O0", 15),
        (DATA / "bench/queens.c", "-O0", 15),
        (DATA / "bench/queens.c", "-O2", 15),
        (DUKTAPE / "duktape.c", "-O0", 3),
        (DUKTAPE / "duktape.c", "-O2", 1),
    ]:
        arguments = [level, "-w", "-c", str(source), "-o", "object"]
        compiler = bench.tool("cpu0-clang")
        ours, peer = race(bench, [[compiler, *arguments], [*stock, *arguments]], times)
        row = {"cpu0-clang": ours, "clang-22": peer, "ratio": ours / peer}
        table[f"{source.name} {level}"] = row
    print_records("file", table)
