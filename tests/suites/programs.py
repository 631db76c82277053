"""The project's own programs, and well-known libraries that we did not write."""

import csv
from dataclasses import replace
from functools import partial
from itertools import product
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


def outside_programs() -> dict[str, Program]:
    source = gcc.source() / "zlib"
    parts = "adler32 compress crc32 deflate inffast inflate inftrees trees uncompr"
    zlib = [source / f"{part}.c" for part in [*parts.split(), "zutil"]]
    # With -idirafter, the target's own headers come before the host's.
    installed = ["-w", "-idirafter/usr/include", "-idirafter/usr/include/stb"]
    programs = [
        Program(
            "zlib",
            [INPUTS / "zlib.c", *zlib],
            ["-w", f"-I{source}"],
            [source / "ChangeLog"],
        ),
        Program(
            "duktape",
            [INPUTS / "duktape.c", DUKTAPE / "duktape.c"],
            ["-w", f"-I{DUKTAPE}"],
            [INPUTS / "script.js"],
        ),
        Program("stb", [INPUTS / "stb.c"], installed),
        Program("xxhash", [INPUTS / "xxhash.c"], installed),
        Program("json", [INPUTS / "json.cpp"], installed),
    ]
    return {program.name: program for program in programs}


def libraries(context: Context) -> list[Run]:
    """zlib, Duktape, stb, xxHash and nlohmann-json, against the host's output"""
    programs = outside_programs()
    # And our own arithmetic routines, against the host's hardware.
    programs["arithmetic"] = Program("arithmetic", [INPUTS / "arithmetic.c"])
    default, other = Target("-O2"), Target("-O2", "el", "cpu032I")
    if context.full:
        chosen = list(product(programs, [default, Target("-O0"), other]))
    else:
        chosen = [("zlib", default), ("duktape", Target("-O0")), ("stb", Target("-O0"))]
        chosen += [("xxhash", other), ("arithmetic", default), ("arithmetic", other)]
    return [
        Run(name, target, partial(with_host_output, programs[name]))
        for name, target in chosen
    ]
