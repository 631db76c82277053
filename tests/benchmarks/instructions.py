"""Instructions executed at -O2, against the textbook's compiler (lbd)."""

import sys
from statistics import geometric_mean

from benchmarks.harness import Bench, Cost, print_table
from suites.programs import DATA, baseline

HEADER = [
    "program",
    "cpu032II",
    "of lbd",
    "nops",
    "lbd's nops",
    "cpu032I",
    "of lbd",
    "MIPS32 of lbd",
    "RV32E of lbd",
]


def run(bench: Bench, row: dict[str, str], cpu: str) -> Cost:
    source = DATA / "bench" / f"{row['program']}.c"
    bench.run([bench.tool("cpu0-clang"), "-O2", f"-mcpu={cpu}", source, "-o", "exe"])
    cost = bench.run([bench.tool("cpu0-sim"), "--stats", "exe"])
    if cost.stdout.strip() != row["checksum"]:
        sys.exit(f"{source} printed a wrong checksum on {cpu}")
    return cost


def measure(bench: Bench) -> None:
    rows: list[list[object]] = []
    ratios = []
    for row in baseline():
        two, one = run(bench, row, "cpu032II"), run(bench, row, "cpu032I")
        on_two, on_one = two.statistic("instructions"), one.statistic("instructions")
        lbd = int(row["lbd_cpu032II"])
        ours = [on_two / lbd, on_one / int(row["lbd_cpu032I"])]
        peers = [int(row["mips32"]) / lbd, int(row["rv32em"]) / lbd]
        nops = [two.statistic("nops"), int(row["lbd_nops"])]
        rows.append([row["program"], on_two, ours[0], *nops, on_one, ours[1], *peers])
        ratios.append(ours + peers)
    means = [geometric_mean(column) for column in zip(*ratios)]
    rows.append(["geometric mean", "", means[0], "", "", "", *means[1:]])
    print_table(HEADER, rows)
