"""The simulator against qemu-riscv32 on the same C, in CPU seconds."""

import shutil
import sys
from pathlib import Path
from statistics import geometric_mean

from benchmarks.harness import Bench, Command, print_table
from suites import gcc
from suites.model import INPUTS, ROOT
from suites.programs import DATA, DUKTAPE

HERE = Path(__file__).parent / "Inputs"
ZLIB = "adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil"
HEADER = [
    "program",
    "million instructions",
    "qemu-riscv32",
    "cpu0-sim",
    "of QEMU",
    "interpreter",
    "of QEMU",
]


def build_riscv_library(bench: Bench) -> tuple[Command, Command]:
    """Returns a compiler, and what to link. The C library is the one Cpu0 has."""
    compiler = bench.folder / "bin/cpu0-clang"
    runtime = bench.folder / "runtime"
    compiler.parent.mkdir()
    runtime.mkdir()
    shutil.copy(HERE / "riscv-clang", compiler)
    for name in ("ar", "c.ninja", "cpu0", "llvm", "newlib"):
        (runtime / name).symlink_to(bench.build / "runtime" / name)
    bench.run([ROOT / "runtime/build-variant.sh", runtime, "riscv", "c"])
    archives = sorted((runtime / "riscv").glob("*.a"))
    return [compiler], [HERE / "riscv-start.c", *archives, "-Wl,--gc-sections"]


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
    riscv, libraries = build_riscv_library(bench)

    def row(name: str, words: Command, *arguments: str) -> tuple[list[object], float]:
        bench.run([bench.tool("cpu0-clang"), "-O2", "-w", *words, "-o", "cpu0"])
        bench.run([*riscv, "-O2", *words, *libraries, "-o", "rv"])
        return compare(bench, name, arguments)

    results = [
        row(source.stem, ["-DROUNDS=500", source])
        for source in sorted(DATA.glob("bench/*.c"))
    ]
    mean = geometric_mean(ratio for _, ratio in results)
    results.append((["geometric mean", "", "", "", mean, "", ""], mean))

    zlib = gcc.source() / "zlib"
    parts = [zlib / f"{part}.c" for part in ZLIB.split()]
    shutil.copy(DUKTAPE / "duktape.c", bench.folder / "text")
    results.append(row("zlib", [f"-I{zlib}", INPUTS / "zlib.c", *parts], "text"))
    shutil.copy(HERE / "work.js", bench.folder)
    duktape: Command = [f"-I{DUKTAPE}", INPUTS / "duktape.c", DUKTAPE / "duktape.c"]
    results.append(row("Duktape", duktape, "work.js"))
    print_table(HEADER, [cells for cells, _ in results])

    hello = ROOT / "lbdex/input/hello.c"
    bench.run([bench.tool("cpu0-clang"), hello, "-o", "cpu0"])
    bench.run([*riscv, hello, *libraries, "-o", "rv"])
    commands: dict[str, Command] = {
        "cpu0-sim": [bench.tool("cpu0-sim"), "cpu0"],
        "qemu-riscv32": ["qemu-riscv32", "rv"],
    }
    costs = {name: bench.median(words, 51) for name, words in commands.items()}
    print_table(
        ["hello", "milliseconds", "at most, MB"],
        [[name, c.seconds * 1000, c.megabytes] for name, c in costs.items()],
    )
