"""The tests that come with GCC's source."""

import fcntl
import re
import subprocess
import sys
from pathlib import Path

from suites.model import (
    CACHE,
    CXX_TARGETS,
    Context,
    Program,
    Run,
    Target,
    matrix,
    sample,
)

PARTS = [
    "gcc/testsuite/gcc.c-torture/execute",
    "gcc/testsuite/g++.dg/eh",
    "gcc/testsuite/g++.old-deja/g++.eh",
    "zlib",
]

# The options of a test that change its meaning. The others steer GCC's passes.
MEANINGFUL_OPTION = re.compile(
    r"-std=.*|-f(wrapv|gnu89-inline|fast-math|instrument-functions|pic|permissive"
    r"|no-(inline|builtin.*|strict-.*)|omit-frame-pointer)"
)


def source() -> Path:
    """The parts of GCC's source that we use, unpacked once."""
    folder = CACHE / "gcc-12"
    CACHE.mkdir(parents=True, exist_ok=True)
    with open(CACHE / "gcc-12.lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not folder.exists():
            archives = sorted(Path("/usr/src/gcc-12").glob("gcc-12*.tar.xz"))
            if not archives:
                sys.exit("GCC's tests are missing: install Debian's gcc-12-source")
            partial = CACHE / "gcc-12.partial"
            partial.mkdir(exist_ok=True)
            options = "--strip-components=1 --wildcards --no-wildcards-match-slash"
            members = [f"*/{part}" for part in PARTS]
            command = ["tar", "-xf", str(archives[0]), *options.split(), *members]
            subprocess.run(command, cwd=partial, check=True)
            partial.rename(folder)
    return folder


def directive(text: str, name: str) -> list[str]:
    """The words of the DejaGnu directives that hold for every target."""
    found = re.findall(rf"{{ *dg-{name} +(.*)}}", text)
    lines = [line for line in found if not re.search(r"{ *target", line)]
    return re.findall(r'[^\s"{}]+', " ".join(lines))


def describe(path: Path, top: Path, flags: list[str]) -> Program:
    text = path.read_text(errors="replace")
    options = directive(text, "(?:additional-)?options")
    if "dg-do run { target { ! c++11 } }" in text:
        options.append("-std=c++98")
    return Program(
        str(path.relative_to(top)),
        [path, *(path.parent / name for name in directive(text, "additional-sources"))],
        ["-Wno-everything", *flags, *filter(MEANINGFUL_OPTION.fullmatch, options)],
    )


def torture(context: Context) -> list[Run]:
    """gcc.c-torture/execute, with ieee/"""
    top = source() / PARTS[0]
    programs = [describe(path, top, []) for path in sorted(top.glob("*.c"))]
    programs += [
        describe(path, top, ["-fno-inline"]) for path in sorted(top.glob("ieee/*.c"))
    ]
    for program in programs:
        program.compare_engines = True
    targets = [Target("-O3", link="-flto"), *matrix("-O2", "-O0", "-Os")]
    targets += [Target("-O2", stack_arguments=True), Target("-O3")]
    targets.append(Target("-O2", link="-pie"))
    return sample(context, programs, targets, stride=6)


def exceptions(context: Context) -> list[Run]:
    """the run tests of g++.dg/eh and g++.old-deja/g++.eh"""
    top = source() / "gcc/testsuite"
    programs = [
        describe(path, top, ["-std=c++14"])
        for part in PARTS[1:3]
        for path in sorted((source() / part).glob("*.C"))
        if re.search(r"dg-do +run", path.read_text(errors="replace"))
    ]
    return sample(context, programs, CXX_TARGETS, 3, CXX_TARGETS[:2])
