"""Compile time beside stock clang-22 for MIPS, in CPU seconds for the process."""

from benchmarks.harness import Bench, print_records
from suites.model import ROOT
from suites.programs import DATA, DUKTAPE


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
        ours = bench.median([bench.tool("cpu0-clang"), *arguments], times).cpu_seconds
        peer = bench.median([*stock, *arguments], times).cpu_seconds
        row = {"cpu0-clang": ours, "clang-22": peer, "ratio": ours / peer}
        table[f"{source.name} {level}"] = row
    print_records("file", table)
