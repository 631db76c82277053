"""An exercise's loop for a learner, and a class of 100 for an instructor."""

import csv
import subprocess
import sys

from benchmarks.harness import Bench, Command, Cost, print_table

# The largest chapter whose exercise is one .cpp file, and an early one.
EXERCISES = {
    "recursion": "backend/Cpu0SplitRecursion.cpp",
    "division": "backend/Cpu0ExpandPseudos.cpp",
}
CLASS_SIZE = 100


def time_exercise(bench: Bench, name: str, file: str) -> dict[str, Cost]:
    exercise: Command = [bench.tool("cpu0"), "exercise"]
    costs = {"start": bench.run([*exercise, "start", name, name])}
    patch = bench.run([*exercise, "solution", name]).stdout
    folder = bench.folder / name
    subprocess.run(["patch", "-sp1"], input=patch, text=True, cwd=folder, check=True)
    costs["check after an edit"] = bench.run([*exercise, "check", name])
    costs["check with no edit"] = bench.run([*exercise, "check", name])

    solution = (folder / file).read_text()
    for number in range(CLASS_SIZE):
        answer = bench.folder / f"{name}-class/{number}" / file
        answer.parent.mkdir(parents=True)
        answer.write_text(f"{solution}int Learner{number};\n")
    grade: Command = [bench.tool("cpu0"), "grade", name, f"{name}-class"]
    for step in (f"grade {CLASS_SIZE}", "the same again"):
        costs[step] = bench.run([*grade, "-o", f"{name}-grades"])
    with open(bench.folder / f"{name}-grades/grades.csv") as table:
        if [row["status"] for row in csv.DictReader(table)] != ["passed"] * CLASS_SIZE:
            sys.exit(f"not every right answer to {name} passed")
    return costs


def measure(bench: Bench) -> None:
    costs = [time_exercise(bench, *exercise) for exercise in EXERCISES.items()]
    print_table(
        ["seconds", *EXERCISES],
        [[step, *(f"{c[step].seconds:.1f}" for c in costs)] for step in costs[0]],
    )
