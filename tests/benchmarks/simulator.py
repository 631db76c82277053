"""The simulator against qemu-riscv32 on the same C, in CPU seconds."""

import sys
from pathlib import Path
from statistics import geometric_mean

from benchmarks.harness import Bench, print_table
from suites.model import ROOT
from suites.programs import DATA

FLAGS = ["-O2", "-DROUNDS=300"]
RISCV = "clang-22 --target=riscv32 -march=rv32im -ffreestanding -nostdlib -fuse-ld=lld"
BUILTINS = "udivdi3 umoddi3 divdi3 moddi3 udivmoddi4 ashldi3 lshrdi3 ashrdi3"


def measure(bench: Bench) -> None:
    builtins = bench.build / "runtime/llvm/compiler-rt/lib/builtins"
    support = [builtins / f"{name}.c" for name in BUILTINS.split()]
    support.append(Path(__file__).parent / "Inputs/riscv-start.c")
    # Both machines get the same memcpy and memset.
    support += sorted(ROOT.glob("runtime/libc/mem*.c"))
    headers = [ROOT / "runtime/include", bench.build / "runtime/newlib/libc/include"]
    options = ["-w", "-O2", "-r", *(f"-I{folder}" for folder in headers)]
    bench.run([*RISCV.split(), *options, *support, "-o", "support.o"])

    rows: list[list[object]] = []
    ratios = []
    for source in sorted(DATA.glob("bench/*.c")):
        bench.run([bench.tool("cpu0-clang"), *FLAGS, source, "-o", "cpu0"])
        bench.run(
            [*RISCV.split(), "-fbuiltin", *FLAGS, source, "support.o", "-o", "rv"]
        )
        ours = bench.median([bench.tool("cpu0-sim"), "cpu0"], 3)
        qemu = bench.median(["qemu-riscv32", "rv"], 3)
        if ours.stdout != qemu.stdout:
            sys.exit(f"{source} printed {ours.stdout!r} here, {qemu.stdout!r} in QEMU")
        counted = bench.run([bench.tool("cpu0-sim"), "--stats", "cpu0"])
        rate = round(counted.statistic("instructions") / ours.cpu_seconds / 1e6)
        ratios.append(ours.cpu_seconds / qemu.cpu_seconds)
        rows.append([source.stem, rate, ours.cpu_seconds, qemu.cpu_seconds, ratios[-1]])
    rows.append(["geometric mean", "", "", "", geometric_mean(ratios)])
    header = ["program", "million instructions/s", "cpu0-sim", "qemu-riscv32", "ratio"]
    print_table(header, rows)
