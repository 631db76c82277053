"""Instructions executed and code size, against the textbook's compiler (lbd)."""

import re
import sys

from benchmarks.harness import Bench, Cost, print_records, with_means
from suites.programs import DATA, baseline

Row = dict[str, str]


def run(bench: Bench, row: Row, *flags: str) -> Cost:
    source = DATA / "bench" / f"{row['program']}.c"
    bench.run([bench.tool("cpu0-clang"), *flags, source, "-o", "exe"])
    cost = bench.run([bench.tool("cpu0-sim"), "--stats", "--pipeline=0", "exe"])
    if cost.stdout.strip() != row["checksum"]:
        sys.exit(f"{source} printed a wrong checksum with {' '.join(flags)}")
    return cost


def code_size(bench: Bench, row: Row) -> int:
    source = DATA / "bench" / f"{row['program']}.c"
    bench.run([bench.tool("cpu0-clang"), "-Os", "-c", source, "-o", "object"])
    sections = bench.run(["llvm-size-22", "-A", "object"]).stdout
    return sum(map(int, re.findall(r"^\.text\S* +(\d+)", sections, re.MULTILINE)))


def ratios_of(bench: Bench, row: Row, at_o2: Cost) -> dict[str, float]:
    """Each is a fraction of lbd's figure at -O2 for the same CPU."""
    on_older = run(bench, row, "-O2", "-mcpu=cpu032I")
    whole_program = run(bench, row, "-O3", "-flto")
    lbd = int(row["lbd_cpu032II"])
    return {
        "-O2": at_o2.statistic("instructions") / lbd,
        "-O2, cpu032I": on_older.statistic("instructions") / int(row["lbd_cpu032I"]),
        "-O3 -flto": whole_program.statistic("instructions") / lbd,
        "MIPS32": int(row["mips32"]) / lbd,
        "RV32E": int(row["rv32em"]) / lbd,
        "bytes at -Os": code_size(bench, row) / int(row["lbd_text_bytes"]),
    }


def counts_of(row: Row, at_o2: Cost) -> dict[str, object]:
    instructions = at_o2.statistic("instructions")
    return {
        "instructions at -O2": instructions,
        "lbd's": int(row["lbd_cpu032II"]),
        "nop": f"{at_o2.statistic('nops') / instructions:.1%}",
        "lbd's nop": f"{int(row['lbd_nops']) / int(row['lbd_cpu032II']):.1%}",
        "cycles": at_o2.statistic("cycles"),
    }


def measure(bench: Bench) -> None:
    counts, ratios = {}, {}
    for row in baseline():
        at_o2 = run(bench, row, "-O2")
        counts[row["program"]] = counts_of(row, at_o2)
        ratios[row["program"]] = ratios_of(bench, row, at_o2)
    print_records("program", counts)
    print_records("as a fraction of lbd", with_means(ratios))
