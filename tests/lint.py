"""Runs the linters and type checkers on the whole project, or on some paths.

Example: ./cpu0 lint backend tools/cpu0-llc
"""

import argparse
import functools
import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "cpu0"
TIDY = "clang-tidy-22"


@dataclass
class Linter:
    command: str
    files: list[str]
    but: tuple[str, ...] = ()

    def wants(self, file: str) -> bool:
        return any(fnmatch(file, pattern) for pattern in self.files) and not any(
            fnmatch(file, pattern) for pattern in self.but
        )


LINTERS = [
    Linter("clang-format-22 --dry-run --Werror", ["*.c", "*.cpp", "*.h"]),
    Linter("shellcheck", ["cpu0", ".ci/run", "*.sh", "*.bash"]),
    Linter("flake8", ["*.py"]),
    # lit's configuration files are not modules, and tests need no types.
    Linter("mypy", ["*.py"], but=("*.cfg.py", "tests/classroom/*", "tests/dagview/*")),
    Linter("node_modules/.bin/prettier --check", ["*.js", "*.css", "*.html"]),
    Linter("node_modules/.bin/eslint", ["*.js"]),
    Linter(
        "node_modules/.bin/tsc --checkJs --noEmit --strict --target es2023",
        ["dagview/*.js"],
    ),
]


def output_of(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)


def project_files(paths: list[Path]) -> list[str]:
    listing = output_of(
        "git", "-C", ROOT, "ls-files", "-zco", "--exclude-standard", "--", *paths
    )
    return sorted({name for name in listing.split("\0") if (ROOT / name).is_file()})


def run_linter(linter: Linter, files: list[str]) -> bool:
    chosen = [file for file in files if linter.wants(file)]
    if not chosen:
        return True
    command = linter.command.split()
    print(f"{command[0]}: {len(chosen)} files", flush=True)
    return subprocess.run(command + chosen, cwd=ROOT).returncode == 0


@functools.cache
def digest(file: Path) -> bytes:
    return hashlib.sha256(file.read_bytes()).digest()


class Tidy:
    """Runs clang-tidy as the build compiles, so with its precompiled headers.

    A pass is remembered under a hash of all that it depended on."""

    def __init__(self, build: Path, files: list[str]) -> None:
        self.build = build
        self.version = output_of(TIDY, "--version")
        wanted = {str(ROOT / file) for file in files}
        database = json.loads((build / "compile_commands.json").read_text())
        self.commands: dict[str, list[str]] = {
            entry["file"]: shlex.split(entry["command"])
            for entry in database
            if entry["file"] in wanted
        }

    def object_of(self, source: str) -> str:
        command = self.commands[source]
        return command[command.index("-o") + 1]

    def inputs_of(self, source: str) -> list[Path]:
        listing = output_of(
            "ninja", "-C", self.build, "-t", "deps", self.object_of(source)
        )
        headers = [line.strip() for line in listing.splitlines() if line[:1] == " "]
        settings = [folder / ".clang-tidy" for folder in Path(source).parents]
        files = [Path(source), *(self.build / header for header in headers), *settings]
        return [file for file in files if file.is_relative_to(ROOT) and file.exists()]

    def record_of(self, source: str) -> Path:
        command = " ".join(self.commands[source]).replace(str(ROOT), "")
        key = hashlib.sha256((self.version + command).encode())
        for file in self.inputs_of(source):
            if file.name.startswith("cmake_pch"):  # Differs between checkouts.
                continue
            key.update(digest(file))
        return CACHE / "tidy" / key.hexdigest()

    def check(self, source: str) -> bool:
        record = self.record_of(source)
        if record.exists():
            return True
        command = [TIDY, "--quiet", "-p", str(self.build), source]
        result = subprocess.run(command, capture_output=True, text=True)
        if result.returncode != 0:
            print(result.stdout + result.stderr, flush=True)
            return False
        record.parent.mkdir(parents=True, exist_ok=True)
        record.touch()
        return True

    def run(self, jobs: int) -> bool:
        if not self.commands:
            return True
        # Compiling makes the generated headers and tells what each file reads.
        objects = [self.object_of(source) for source in self.commands]
        if subprocess.run(["ninja", f"-j{jobs}", *objects], cwd=self.build).returncode:
            return False
        print(f"{TIDY}: {len(self.commands)} files", flush=True)
        with ThreadPoolExecutor(jobs) as pool:
            return all(list(pool.map(self.check, self.commands)))


def main() -> int:
    parser = argparse.ArgumentParser(prog="./cpu0 lint", description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, metavar="PATH")
    parser.add_argument("--build", type=Path, default=ROOT / "build")
    parser.add_argument("-j", "--jobs", type=int, default=os.cpu_count())
    options = parser.parse_args()
    for path in options.paths:
        if not path.exists():
            sys.exit(f"cpu0 lint: error: '{path}' does not exist")

    files = project_files([path.resolve() for path in options.paths])
    results = [run_linter(linter, files) for linter in LINTERS]
    results.append(Tidy(options.build.resolve(), files).run(options.jobs))
    print("lint: clean" if all(results) else "lint: FAILED")
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
