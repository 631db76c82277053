"""The first build, and a new cpu0-llc after an edit, in a copy of the checkout."""

import shutil
from pathlib import Path

from benchmarks.harness import Bench, Cost, print_table
from suites.model import ROOT

# It changes what TableGen writes, so all that includes it must be recompiled.
NEW_INSTRUCTION = """
def BENCHMARK : Instruction {
  let Namespace = "Cpu0";
  let OutOperandList = (outs);
  let InOperandList = (ins);
  let isPseudo = true;
  let isCodeGenOnly = true;
  let hasSideEffects = true;
}
"""


def measure(bench: Bench) -> None:
    copy = bench.folder / "checkout"
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(".git", "build"))

    def after_adding(text: str, file: Path) -> Cost:
        file.write_text(file.read_text() + text)
        return bench.run(["ninja", "-C", copy / "build", "cpu0-llc"])

    backend = copy / "backend"
    largest = max(backend.glob("*.cpp"), key=lambda file: file.stat().st_size)
    costs = {
        "first build": bench.run([copy / "cpu0", "build"]),
        f"edit {largest.name}": after_adding("int Edited;\n", largest),
        "add an instruction": after_adding(NEW_INSTRUCTION, backend / "Cpu0.td"),
    }
    print_table(
        ["step", "seconds", "CPU seconds", "MB, largest process"],
        [
            [
                name,
                f"{cost.seconds:.1f}",
                f"{cost.cpu_seconds:.1f}",
                int(cost.megabytes),
            ]
            for name, cost in costs.items()
        ],
    )
