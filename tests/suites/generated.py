"""Random programs. Each is named by its seed, so every run is repeatable."""

import hashlib
import itertools
import re
from functools import partial
from pathlib import Path

from suites.model import CACHE, INPUTS, Context, Failure, Program, Run, Target, matrix
from suites.toolchains import compile_and_run, execute, remember

FULL_COUNT = 2000
# Many small programs find more for the time than a few large ones.
CSMITH_OPTIONS = "--max-funcs 4 --max-block-depth 3 --max-array-dim 2 --no-argc"
CSMITH_FLAGS = ["-w", "-Wno-everything", "-I/usr/include/csmith"]


def generate_c(seed: int, target: Target, folder: Path) -> bytes:
    options = CSMITH_OPTIONS.split()
    if target.endian == "eb":  # Reading a union shows the host's byte order.
        options.append("--no-unions")
    text = execute(["csmith", "--seed", str(seed), *options], folder)
    # A constant's L would make it 64 bits wide on the host only.
    return re.sub(rb"\b((?:0x[0-9A-F]+|[0-9]+)U?)L\b", rb"\1", text)


def csmith_program(number: int, target: Target, folder: Path) -> Program:
    """The first program, from seed 100 * number on, that ends on the host."""
    key = hashlib.sha256(f"{number} {target.endian} {CSMITH_OPTIONS}".encode())
    record = CACHE / "csmith" / key.hexdigest()
    program = Program(str(number), [folder / "random.c"], CSMITH_FLAGS)
    host: list[str | Path] = ["gcc", "-fsigned-char", INPUTS / "time-limit.c"]
    seeds = itertools.count(100 * number)
    while not record.exists():
        text = generate_c(next(seeds), target, folder)
        program.sources[0].write_bytes(text)
        output = compile_and_run(program, host, ["./exe"], folder)
        if output.startswith(b"checksum"):
            remember(record, output + text)
        elif output != b"time limit\n":
            raise Failure(f"the host printed {output!r}")
    checksum, _, text = record.read_bytes().partition(b"\n")
    program.sources[0].write_bytes(text)
    program.output = checksum + b"\n"
    return program


def csmith(context: Context) -> list[Run]:
    """Csmith's programs, against the host's checksums"""
    targets = matrix("-O0", "-O1", "-O2", "-O3", "-Os")
    targets.append(Target("-O2", stack_arguments=True))
    runs = []
    for number in range(1, 1 + (FULL_COUNT if context.full else len(targets))):
        target = targets[(number - 1) % len(targets)]
        if target.level == "-O3" and number % 2:
            target = target._replace(link="-flto")
        runs.append(Run(str(number), target, partial(csmith_program, number, target)))
    return runs


def stress_module(seed: int, folder: Path) -> Program:
    size = 50 + seed % 5 * 50
    execute(["llvm-stress-22", f"-seed={seed}", f"-size={size}", "-o=in.ll"], folder)
    model = "pic" if seed % 7 == 0 else "static"
    return Program(str(seed), [folder / "in.ll"], [f"-relocation-model={model}"])


def stress(context: Context) -> list[Run]:
    """llvm-stress's modules, through the machine verifier"""
    targets = matrix("-O0", "-O2") + [Target("-O3", stack_arguments=True)]
    return [
        Run(str(seed), target, partial(stress_module, seed))
        for seed, target in zip(
            range(1, 1 + (FULL_COUNT if context.full else 90)),
            itertools.cycle(targets),
        )
    ]
