"""Proves the staging. Usage: check.py BUILD examples|source|exports [N...]|learner"""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any, Optional, Union

import yaml  # type: ignore

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(sys.argv[1]).resolve()
WORK = BUILD / "tests/chapters" / "-".join(sys.argv[2:])
os.environ["PATH"] = f"{BUILD}/bin{os.pathsep}{os.environ['PATH']}"

Result = subprocess.CompletedProcess[str]
Manifest = dict[str, Any]


def run(
    *command: Union[str, Path], status: Optional[int] = 0, **options: Any
) -> Result:
    options.setdefault("cwd", ROOT)
    result = subprocess.run(command, capture_output=True, text=True, **options)
    if status is not None and result.returncode != status:
        sys.exit(
            f"{shlex.join(map(str, command))}\nexited with {result.returncode}, "
            f"not {status}:\n{result.stdout}{result.stderr}"
        )
    return result


def expect(condition: object, problem: str) -> None:
    if not condition:
        sys.exit(problem)


def read_manifests() -> dict[str, Manifest]:
    listing = run("cpu0", "chapter", "list").stdout.splitlines()
    manifests: dict[str, Manifest] = {}
    for number in (line.split()[0] for line in listing):
        (path,) = ROOT.glob(f"chapters/{number}-*/chapter.yaml")
        manifests[number] = {"examples": [], **yaml.safe_load(path.read_text())}
    return manifests


CHAPTERS = read_manifests()
NUMBERS = list(CHAPTERS)


def examples_up_to(number: str) -> list[Manifest]:
    reached = NUMBERS[: NUMBERS.index(number) + 1]
    return [example for n in reached for example in CHAPTERS[n]["examples"]]


def arguments_of(example: Manifest) -> list[str]:
    return [*example.get("options", "").split(), example["file"]]


def run_example(example: Manifest, *stage: str) -> None:
    command = ["cpu0", "run", *stage, "-mllvm", "-verify-machineinstrs"]
    result = run(*command, *arguments_of(example), status=example.get("status", 0))
    expected = example.get("output", "")
    expect(result.stdout == expected, f"{example} printed {result.stdout!r} at {stage}")


def instructions(result: Result) -> int:
    return int(re.findall(r"^instructions: (\d+)", result.stderr, re.MULTILINE)[0])


def check_shows(number: str, previous: Optional[str]) -> None:
    command = CHAPTERS[number]["shows"]
    statuses = [
        example.get("status", 0)
        for example in CHAPTERS[number]["examples"]
        if command.startswith("cpu0 run") and example["file"] in command
    ]
    now = run("sh", "-c", command, status=statuses[0] if statuses else 0)
    if previous is None:
        return
    earlier = command.replace(f"--chapter={number}", f"--chapter={previous}")
    if "--stats" in command:
        before = run("sh", "-c", earlier, status=now.returncode)
        counts = f"{instructions(before)} to {instructions(now)} instructions"
        expect(instructions(now) < instructions(before), f"{number}: {counts}")
        print(f"{number}: {counts}")
    else:
        message = run("sh", "-c", earlier, status=1).stderr
        expect(f"needs chapter {number} " in message, f"{earlier} said:\n{message}")


def check_examples() -> None:
    """Each example runs at its chapter and at the last, and each chapter adds."""
    for previous, number in zip([None, *NUMBERS], NUMBERS):
        for example in CHAPTERS[number]["examples"]:
            run_example(example, f"--chapter={number}")
            run_example(example)
        check_shows(number, previous)


def export(number: str, folder: Path, *options: str) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    run("cpu0", "chapter", "export", number, folder, *options)


def files_in(folder: Path) -> dict[str, str]:
    paths = [path for path in folder.rglob("*") if path.is_file()]
    return {str(path.relative_to(folder)): path.read_text() for path in paths}


def check_source() -> None:
    """The manifests are true, the patches apply, and no staging is left."""
    owned = [name for chapter in CHAPTERS.values() for name in chapter["files"]]
    whole = files_in(ROOT / "backend")
    staged = [name for name in whole if not name.startswith(("Staging/", "Clang/"))]
    expect(sorted(owned) == sorted(staged), f"unowned: {set(owned) ^ set(staged)}")

    patched, exported = WORK / "patched", WORK / "exported"
    shutil.rmtree(patched, ignore_errors=True)
    patched.mkdir(parents=True)
    before: dict[str, str] = {}
    for number, chapter in CHAPTERS.items():
        patch = run("cpu0", "chapter", "diff", number).stdout
        run("patch", "-p1", "--fuzz=0", cwd=patched, input=patch)
        export(number, exported)
        expect(files_in(patched) == files_in(exported), f"{number}: the patch differs")

        after = files_in(exported / "backend")
        changed = sorted(name for name in before if before[name] != after[name])
        listed = sorted(chapter.get("regions", []))
        expect(changed == listed, f"{number} has regions in {changed}, not {listed}")
        for name, text in after.items():
            trace = re.search(r"Chapter|Staging", text)
            expect(not trace, f"{number}: {name} still has {trace}")
        before = after


def update(folder: Path, number: str) -> None:
    """Exports over the last export, so that only what differs is built again."""
    export(number, WORK / "fresh")
    for name, text in files_in(WORK / "fresh").items():
        path = folder / name
        if not path.exists() or path.read_text() != text:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)


def build_and_test(folder: Path) -> None:
    # With no optimisation, which halves the time.
    options = ["-DCPU0_WERROR=ON", "-DFOO_WERROR=ON", "-DCMAKE_BUILD_TYPE=None"]
    run("cmake", "-GNinja", "-B", "build", *options, cwd=folder)
    run("cmake", "--build", "build", cwd=folder)
    again = run("ninja", "-C", "build", cwd=folder).stdout
    expect("no work to do" in again, f"a second build did this:\n{again}")
    run("ctest", "--output-on-failure", "--no-tests=error", cwd=folder / "build")


def check_exports(*numbers: str) -> None:
    """An export builds, passes its tests, and is the same compiler as --chapter."""
    folder = WORK / "with a space"
    shutil.rmtree(folder, ignore_errors=True)
    for number in [NUMBERS[-1] if n == "last" else n for n in numbers] or NUMBERS:
        print(f"chapter {number}", flush=True)
        update(folder, number)
        build_and_test(folder)
        for example in examples_up_to(number):
            ir = WORK / "example.ll"
            arguments = arguments_of(example)
            stage = f"--chapter={number}"
            run("cpu0-clang", stage, "-S", "-emit-llvm", "-o", ir, *arguments)
            options = [a for a in arguments if a.startswith(("-O", "-cpu0-"))]
            options += [str(ir), "-o", "-"]
            theirs = run(folder / "build/bin/cpu0-llc", *options).stdout
            ours = run("cpu0-llc", stage, *options).stdout
            expect(theirs == ours, f"{number}, {example}:\n{theirs}\nis not\n{ours}")
            run_example(example, "--backend", str(folder))


def edit(path: Path, old: str, new: str) -> None:
    text = path.read_text()
    expect(old in text, f"{path} lacks {old}")
    path.write_text(text.replace(old, new, 1))


def check_learner() -> None:
    """A renamed export builds, and a learner's edits and mistakes take effect."""
    folder = WORK / "my port"
    export("4.1", folder, "--name", "Foo")
    for name, text in files_in(folder / "backend").items():
        expect("cpu0" not in (name + text).lower(), f"{name} was not renamed")
    build_and_test(folder)
    (example,) = CHAPTERS["4.1"]["examples"]
    run_example(example, "--backend", str(folder), "-cpu0-enable-overflow")
    attempt = ["cpu0", "run", "--backend", str(folder), example["file"]]
    script = ["--batch", "--ex=break 4", "--ex=run", "--ex=info locals"]
    session = run("cpu0", "debug", *attempt[2:], *script).stdout
    expect("quotient = 14\n" in session, session)

    refusal = run("cpu0", "chapter", "export", "4.2", folder, status=1).stderr
    expect("is not empty" in refusal, refusal)

    patterns = folder / "backend/FooInstrArithmetic.td"
    edit(patterns, "def : RegRegPat<mul, MUL>;", "// No mul.")
    report = run(*attempt, status=1).stderr
    for part in ["arithmetic.c:4", "mul", "FooInstrArithmetic.td:", "cpu0 dag"]:
        expect(part in report, f"no '{part}' in:\n{report}")

    drawing = ["cpu0", "dag", "--backend", str(folder), example["file"]]
    steps = run(*drawing, "--format=text", status=1).stdout
    expect(re.search(r"^! t\d+: i32 = mul", steps, re.MULTILINE), steps)

    # 14 * 2 becomes 14 + 2.
    edit(patterns, "// No mul.", "def : RegRegPat<mul, ADDU>;")
    run(*attempt, status=example["status"] - 12)
    steps = run(*drawing, "--format=text").stdout
    expect(re.search(r"FooInstrArithmetic.td:\d+: \(mul .*\(ADDU", steps), steps)

    source = folder / "backend/FooLowerReturn.cpp"
    edit(source, '#include "', '#include "FooDebug.h"\n#include "')
    mistake = 'FOO_LOG("returning\\n");\nFOO_CHECK(Outs.empty(), "planted");\n'
    edit(source, "SDValue Glue;", mistake + "SDValue Glue;")
    report = run(*attempt, "-cpu0-debug", status=1).stderr
    for part in ["returning\n", "check failed: planted", f"'{folder}' crashed"]:
        expect(part in report, f"no '{part}' in:\n{report}")
    expect(re.search(r"#\d+ .*lowerReturn.*FooLowerReturn.cpp:\d+", report), report)

    edit(source, "SDValue Glue;", "SDValue Glue")
    report = run(*attempt, status=1).stderr
    expect("FooLowerReturn.cpp" in report and "does not build" in report, report)


if __name__ == "__main__":
    globals()[f"check_{sys.argv[2]}"](*sys.argv[3:])
