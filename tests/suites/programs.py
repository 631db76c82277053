"""The project's own programs, and well-known libraries that we did not write."""

import csv
from dataclasses import replace
from functools import partial
from pathlib import Path

from suites import gcc
from suites.model import INPUTS, ROOT, Context, Program, Run, Target, matrix, runs_of
from suites.toolchains import output_on_host

DATA = ROOT / "tests/data"
DUKTAPE = Path("/usr/share/duktape")


def baseline() -> list[dict[str, str]]:
    with open(DATA / "bench/baseline.tsv") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def own(context: Context) -> list[Run]:
    """tests/data/bench and tests/data/cases"""
    programs = [Program(path.name, [path]) for path in sorted(DATA.glob("cases/*.c"))]
    for row in baseline():
        path = DATA / "bench" / f"{row['program']}.c"
        output = f"{row['checksum']}\n".encode()
        programs.append(Program(path.name, [path], output=output))
    targets = matrix("-O0", "-O2") + [Target("-O2", stack_arguments=True)]
    return [run for program in programs for run in runs_of(program, targets)]


def with_host_output(program: Program, folder: Path) -> Program:
    return replace(program, output=output_on_host(program, folder))


def libraries(context: Context) -> list[Run]:
    """zlib, Duktape, stb, xxHash and nlohmann-json, against the host's output"""
    source = gcc.source() / "zlib"
    parts = (
        "adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil"
    )
    zlib = Program(
        "zlib",
        [INPUTS / "zlib.c", *(source / f"{part}.c" for part in parts.split())],
        ["-w", f"-I{source}"],
        [source / "ChangeLog"],
    )
    duktape = Program(
        "duktape",
        [INPUTS / "duktape.c", DUKTAPE / "duktape.c"],
        ["-w", f"-I{DUKTAPE}"],
        [INPUTS / "script.js"],
    )
    # With -idirafter, the target's own headers come before the host's.
    stb = Program("stb", [INPUTS / "stb.c"], ["-w", "-idirafter", "/usr/include/stb"])
    xxhash = Program("xxhash", [INPUTS / "xxhash.c"], ["-idirafter", "/usr/include"])
    json = Program("json", [INPUTS / "json.cpp"], ["-idirafter", "/usr/include"])

    # Our own arithmetic routines, against the host's hardware.
    arithmetic = Program("arithmetic", [INPUTS / "arithmetic.c"])

    chosen = [
        (arithmetic, Target("-O2")),
        (arithmetic, Target("-O2", "el", "cpu032I")),
        (zlib, Target("-O2")),
        (duktape, Target("-O0")),
        (xxhash, Target("-O2", "el", "cpu032I")),
    ]
    if context.full:
        targets = [Target("-O2"), Target("-O0"), Target("-O2", "el", "cpu032I")]
        programs = [zlib, duktape, stb, xxhash, json, arithmetic]
        chosen = [(program, target) for target in targets for program in programs]
    return [Run(p.name, t, partial(with_host_output, p)) for p, t in chosen]
