"""From source to output, for hello.c."""

from benchmarks.harness import Bench, Command, print_table
from suites.model import ROOT

HELLO = ROOT / "lbdex/input/hello.c"


def measure(bench: Bench) -> None:
    def on_host(compiler: str) -> Command:
        return ["sh", "-c", f'{compiler} "$0" && ./a.out', HELLO]

    commands: dict[str, Command] = {
        "./cpu0 run": [ROOT / "cpu0", "run", HELLO],
        "build/bin/cpu0 run": [bench.tool("cpu0"), "run", HELLO],
        "clang-22 and run, on the host": on_host("clang-22 -fuse-ld=lld"),
        "gcc and run, on the host": on_host("gcc"),
    }
    rows = []
    for name, command in commands.items():
        cost = bench.median(command, 21)
        rows.append([name, cost.seconds, cost.cpu_seconds, round(cost.megabytes)])
    print_table(["command", "seconds", "CPU seconds", "MB"], rows)
