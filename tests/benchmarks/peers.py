"""Builds programs for other 32-bit machines, with the libraries that Cpu0 has."""

import shlex
from pathlib import Path
from typing import NamedTuple

from benchmarks.harness import Bench
from suites.model import ROOT, Program

INPUTS = Path(__file__).parent / "Inputs"


class Machine(NamedTuple):
    name: str
    emulator: str
    newlib_name: str
    flags: str


MIPS32 = Machine(
    "MIPS32",
    "qemu-mipsel",
    "mips",
    "--target=mipsel-unknown-elf -march=mips32 -msoft-float -mno-abicalls"
    " -mno-gpopt -mno-check-zero-division",
)
RISCV = "--target=riscv32 -mno-relax"
RV32E = Machine("RV32E", "qemu-riscv32", "riscv", f"{RISCV} -march=rv32em -mabi=ilp32e")
RV32IM = Machine("RV32IM", "qemu-riscv32", "riscv", f"{RISCV} -march=rv32im")


class Peer:
    """Stock Clang for a machine. Its programs cannot throw: there is no unwinder."""

    def __init__(self, bench: Bench, machine: Machine) -> None:
        self.bench = bench
        self.runtime = bench.folder / machine.name / "runtime"
        self.compiler = bench.folder / machine.name / "bin/cpu0-clang"
        self.runtime.mkdir(parents=True)
        self.compiler.parent.mkdir()
        for name in ("ar", "c.ninja", "c++.ninja", "cpu0", "llvm", "newlib"):
            (self.runtime / name).symlink_to(bench.build / "runtime" / name)
        words = [INPUTS / "peer-clang", self.runtime, machine.newlib_name]
        command = f"{shlex.join(map(str, words))} {machine.flags}"
        self.compiler.write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        self.compiler.chmod(0o755)

    def build(self, program: Program, output: str, *others: str) -> None:
        """Compiles at -O2, and links with any other objects."""
        objects = list(others)
        for index, source in enumerate([*program.sources, INPUTS / "linux-port.c"]):
            objects.append(f"{index}.o")
            words = ["-O2", *program.flags, "-c", "-o", objects[-1]]
            self.bench.run([self.compiler, *words, source])
        options = ["--gc-sections", "-e", "_start", "-o", output]
        for part in ["c", "c++"] if program.is_cxx else ["c"]:
            script = ROOT / "runtime/build-variant.sh"
            self.bench.run([script, self.runtime, "peer", part])
        if program.is_cxx:
            unwinder = "DeleteException GetIP GetLanguageSpecificData GetRegionStart"
            unwinder += " Resume Resume_or_Rethrow SetGR SetIP"
            options += [f"--defsym=_Unwind_{name}=abort" for name in unwinder.split()]
        archives = sorted(self.runtime.glob("peer/*.a"))
        self.bench.run(["ld.lld-22", *options, *objects, *archives])
