"""What each optimisation chapter gains at -O2; also drawn, in chapters.svg."""

from html import escape
from statistics import geometric_mean

from benchmarks.harness import Bench, print_records
from benchmarks.instructions import run
from suites.programs import baseline

UNOPTIMISED = "12.1"
ROW, LABELS, FULL_BAR = 24, 260, 360  # Pixels.


def draw(bars: dict[str, float]) -> str:
    width = LABELS + FULL_BAR * max(bars.values()) + 60
    shapes = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}"'
        f' height="{ROW * (len(bars) + 1.5):.0f}" font-family="sans-serif"'
        ' font-size="13"><rect width="100%" height="100%" fill="white"/>',
        '<text x="8" y="17" font-weight="bold">'
        "Instructions executed, as a fraction of lbd's</text>",
    ]
    for index, (label, value) in enumerate(bars.items(), start=1):
        top, length = ROW * index + 4, FULL_BAR * value
        shapes += [
            f'<text x="8" y="{top + 14}">{escape(label)}</text>',
            f'<rect x="{LABELS}" y="{top}" width="{length:.0f}" height="18"'
            ' fill="steelblue"/>',
            f'<text x="{LABELS + length + 6:.0f}" y="{top + 14}">{value:.3f}</text>',
        ]
    return "\n".join([*shapes, "</svg>\n"])


def measure(bench: Bench) -> None:
    listing = bench.run([bench.tool("cpu0"), "chapter", "list"]).stdout
    table = {}
    for line in listing[listing.index(UNOPTIMISED) :].splitlines():
        number, title = line.split(maxsplit=1)
        runs = [
            (run(bench, row, "-O2", f"--chapter={number}"), row) for row in baseline()
        ]
        table[f"{number} {title}"] = {
            name: geometric_mean(
                cost.statistic(name) / int(row["lbd_cpu032II"]) for cost, row in runs
            )
            for name in ("instructions", "cycles")
        }
    print_records("for each of lbd's instructions", table)
    plot = bench.build / "chapters.svg"
    plot.write_text(draw({label: row["instructions"] for label, row in table.items()}))
    print(f"Wrote {plot}\n")
