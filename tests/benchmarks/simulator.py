"""The simulator against qemu-riscv32 on the same C, in CPU seconds."""

import shutil
import sys
from statistics import geometric_mean

from benchmarks.harness import Bench, Command, print_table
from benchmarks.peers import INPUTS, RV32IM, Peer
from suites.model import ROOT, Program
from suites.programs import DATA, DUKTAPE, outside_programs

HEADER = [
    "program",
    "million instructions",
    "qemu-riscv32",
    "cpu0-sim",
    "of QEMU",
    "interpreter",
    "of QEMU",
]


def compare(bench: Bench, name: str, arguments: Command) -> tuple[list[object], float]:
    """Times the programs `cpu0` and `rv`."""
    simulator: Command = [bench.tool("cpu0-sim"), "--dir=.", "cpu0"]
    qemu = bench.median(["qemu-riscv32", "rv", *arguments], 5)
    ours = bench.median([*simulator, "--", *arguments], 5)
    slow = bench.run([*simulator, "--engine=interpreter", "--stats", "--", *arguments])
    if not ours.stdout == slow.stdout == qemu.stdout:
        sys.exit(f"{name} printed {ours.stdout!r} here, {qemu.stdout!r} in QEMU")
    row = [name, round(slow.statistic("instructions") / 1e6), qemu.cpu_seconds]
    for cost in (ours, slow):
        row += [cost.cpu_seconds, cost.cpu_seconds / qemu.cpu_seconds]
    return row, ours.cpu_seconds / qemu.cpu_seconds


def measure(bench: Bench) -> None:
    riscv = Peer(bench, RV32IM)

    def build(program: Program) -> None:
        words = ["-O2", *program.flags, *program.sources]
        bench.run([bench.tool("cpu0-clang"), *map(str, words), "-o", "cpu0"])
        riscv.build(program, "rv")

    def row(program: Program, *arguments: str) -> tuple[list[object], float]:
        build(program)
        return compare(bench, program.name, arguments)

    results = [
        row(Program(source.stem, [source], ["-DROUNDS=500"]))
        for source in sorted(DATA.glob("bench/*.c"))
    ]
    mean = geometric_mean(ratio for _, ratio in results)
    results.append((["geometric mean", "", "", "", mean, "", ""], mean))

    shutil.copy(DUKTAPE / "duktape.c", bench.folder / "text")
    results.append(row(outside_programs()["zlib"], "text"))
    shutil.copy(INPUTS / "work.js", bench.folder)
    results.append(row(outside_programs()["duktape"], "work.js"))
    print_table(HEADER, [cells for cells, _ in results])

    build(Program("hello", [ROOT / "lbdex/input/hello.c"]))
    commands: dict[str, Command] = {
        "cpu0-sim": [bench.tool("cpu0-sim"), "cpu0"],
        "qemu-riscv32": ["qemu-riscv32", "rv"],
    }
    costs = {name: bench.median(words, 51) for name, words in commands.items()}
    print_table(
        ["hello", "milliseconds", "MB"],
        [[name, c.seconds * 1000, round(c.megabytes)] for name, c in costs.items()],
    )
