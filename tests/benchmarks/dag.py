"""`cpu0 dag` on small and large files, beside Graphviz alone on the same graphs."""

from pathlib import Path

from benchmarks.harness import Bench, Command, print_table
from suites.model import ROOT

# Real code, with the macro that turns each header into a whole library.
LIBRARIES = {
    "stb_c_lexer.h": "STB_C_LEXER_IMPLEMENTATION",
    "stb_image_write.h": "STB_IMAGE_WRITE_IMPLEMENTATION",
    "stb_image.h": "STB_IMAGE_IMPLEMENTATION",
}


def distinct_graphs(folder: Path) -> set[str]:
    return {file.read_text() for file in folder.glob("*/*/*.dot")}


def measure(bench: Bench) -> None:
    inputs: dict[str, list[str | Path]] = {
        "dag_tour.c": [ROOT / "lbdex/input/dag_tour.c"]
    }
    for header, macro in LIBRARIES.items():
        inputs[header] = [f"-D{macro}", "-xc", Path("/usr/include/stb", header)]

    rows = []
    for name, arguments in inputs.items():
        lines = len(Path(arguments[-1]).read_text().splitlines())
        for level in ["-O0", "-O2"]:
            command: Command = [level, *arguments, "-o", "out"]
            times = 11 if lines < 100 else 1
            cost = bench.median([bench.tool("cpu0"), "dag", *command], times)
            graphs = distinct_graphs(bench.folder / "out")
            (bench.folder / "all.dot").write_text("".join(sorted(graphs)))
            alone = bench.run(["dot", "-Tsvg", "-o/dev/null", "all.dot"])
            figures = [cost.seconds, cost.cpu_seconds, round(cost.megabytes)]
            rows.append(
                [f"{name} {level}", lines, len(graphs), *figures, alone.cpu_seconds]
            )
    header_row = ["input", "lines", "graphs", "seconds", "CPU seconds", "MB"]
    print_table([*header_row, "dot alone, CPU seconds"], rows)
