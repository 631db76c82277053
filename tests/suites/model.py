"""What a suite is made of."""

import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Callable, Iterable, NamedTuple

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "cpu0"
INPUTS = Path(__file__).resolve().parent / "Inputs"


class Target(NamedTuple):
    level: str
    endian: str = "eb"
    cpu: str = "cpu032II"
    stack_arguments: bool = False
    link: str = ""  # An option that changes how it is linked, such as -pie.

    def __str__(self) -> str:
        suffix = "-s32" if self.stack_arguments else ""
        return f"{self.level[1:]}-{self.endian}-{self.cpu}{suffix}{self.link}"

    def flags(self) -> list[str]:
        flags = [self.level, f"-mcpu={self.cpu}"]
        flags += ["-EL"] if self.endian == "el" else []
        flags += [self.link] if self.link else []
        return flags + (["-cpu0-s32-calls"] if self.stack_arguments else [])


def matrix(*levels: str) -> list[Target]:
    """Each level on both CPUs and in both byte orders."""
    return [
        Target(level, endian, cpu)
        for cpu in ("cpu032II", "cpu032I")
        for endian in ("eb", "el")
        for level in levels
    ]


# Each variant needs a libc++ of its own, so the quick tests use the first two.
CXX_TARGETS = [
    Target("-O2"),
    Target("-O0"),
    Target("-O2", "el", "cpu032I"),
    Target("-O0", "el", "cpu032I"),
    Target("-Os", stack_arguments=True),
]


@dataclass
class Program:
    """Passes if it exits with 0, having printed `output` if that is given."""

    name: str
    sources: list[Path]
    flags: list[str] = field(default_factory=list)
    # Copied to where the program runs, and named on its command line.
    inputs: list[Path] = field(default_factory=list)
    output: bytes | None = None
    compare_engines: bool = False

    @property
    def is_cxx(self) -> bool:
        return self.sources[0].suffix in (".C", ".cpp")


class Failure(Exception):
    pass


@dataclass
class Context:
    build: Path
    full: bool

    def tool(self, name: str) -> Path:
        return self.build / "bin" / name

    @property
    def llvm_source(self) -> Path:
        return self.build / "runtime" / "llvm"


@dataclass
class Run:
    """One program on one target."""

    name: str
    target: Target
    # Called in a worker, with an empty folder: some programs are generated, and
    # some must first run on the host. A source in IR is only compiled.
    prepare: Callable[[Path], Program]


def runs_of(program: Program, targets: Iterable[Target]) -> list[Run]:
    return [Run(program.name, target, lambda _: program) for target in targets]


def sample(
    context: Context,
    programs: list[Program],
    targets: list[Target],
    stride: int,
    quick_targets: list[Target] | None = None,
) -> list[Run]:
    """All programs on all targets, or every so many, each on one in turn."""
    if context.full:
        return [run for t in targets for p in programs for run in runs_of(p, [t])]
    targets = quick_targets or targets
    return [
        run
        for index, program in enumerate(programs[::stride])
        for run in runs_of(program, [targets[index % len(targets)]])
    ]
