"""Compiles and runs a program: on Cpu0, on the host, or on stock MIPS."""

import hashlib
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Sequence

from suites.model import CACHE, Context, Failure, Program, Target, matrix

# Far above what any of the programs needs, but an endless loop ends in seconds.
MAX_INSTRUCTIONS = 5_000_000_000
TIMEOUT_SECONDS = 1800


def execute(command: Sequence[str | Path], folder: Path) -> bytes:
    """Returns the command's standard output, or raises Failure."""
    words = [str(word) for word in command]
    try:
        result = subprocess.run(
            words,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=TIMEOUT_SECONDS,
        )
    except subprocess.TimeoutExpired:
        raise Failure(f"{shlex.join(words)}\ntimed out") from None
    except FileNotFoundError:
        raise Failure(f"{words[0]} is missing: run ./cpu0 test --full") from None
    if result.returncode != 0:
        said = (result.stderr or result.stdout).decode(errors="replace")
        start = "".join(said.splitlines(keepends=True)[:12])
        raise Failure(f"{shlex.join(words)}\nstatus {result.returncode}\n{start}")
    return result.stdout


def compile_and_run(
    program: Program,
    compiler: Sequence[str | Path],
    runner: Sequence[str | Path],
    folder: Path,
) -> bytes:
    compile_command = [*compiler, *program.flags, *program.sources, "-lm", "-o", "exe"]
    execute(compile_command, folder)
    for file in program.inputs:
        shutil.copy(file, folder)
    try:
        output = execute([*runner, *(file.name for file in program.inputs)], folder)
        if program.output not in (None, output):
            raise Failure(f"printed {output!r:.500},\n    not {program.output!r:.500}")
    except Failure as failure:
        raise Failure(f"{shlex.join(map(str, compile_command))}\n{failure}") from None
    return output


def on_cpu0(context: Context, program: Program, target: Target, folder: Path) -> None:
    if program.sources[0].suffix == ".ll":
        march = "-march=cpu0el" if target.endian == "el" else "-march=cpu0"
        flags = [flag for flag in target.flags() if flag != "-EL"] + program.flags
        flags += [march, "-verify-machineinstrs", "-filetype=obj", "-o", "object"]
        execute([context.tool("cpu0-llc"), *flags, *program.sources], folder)
        return
    driver = context.tool("cpu0-clang++" if program.is_cxx else "cpu0-clang")
    limit = f"--max-instructions={MAX_INSTRUCTIONS}"
    compile_and_run(
        program,
        [driver, *target.flags(), "-mllvm", "-verify-machineinstrs"],
        [context.tool("cpu0-sim"), limit, "--dir=.", "exe", "--"],
        folder,
    )
    # It triples the simulation, so a full run does it once for each byte order.
    if program.compare_engines and (not context.full or target in matrix("-O2")[:2]):
        compare_engines(context, folder)


def compare_engines(context: Context, folder: Path) -> None:
    """The simulator's engines must agree on the output, status and counts."""
    results = []
    for engine in ("interpreter", "eager"):
        words = [str(context.tool("cpu0-sim")), f"--engine={engine}", "--stats", "exe"]
        done = subprocess.run(
            words, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True
        )
        results.append((done.returncode, done.stdout, done.stderr))
    if results[0] != results[1]:
        raise Failure(f"the engines differ:\n{results[0]}\n{results[1]}")


def on_stock(context: Context, program: Program, target: Target, folder: Path) -> None:
    """Stock Clang for 32-bit MIPS Linux, whose ABI is the nearest to Cpu0's."""
    driver = "clang++-22" if program.is_cxx else "clang-22"
    flags = ["--target=mips-linux-gnu", "-fsigned-char", "-static", "-fuse-ld=lld"]
    compile_and_run(
        program,
        [driver, *flags, "-Wl,-z,execstack", target.level],
        ["timeout", "20", "qemu-mips", "exe"],
        folder,
    )


def check_stock(context: Context) -> None:
    """A stock toolchain that is broken would bear out every exclusion."""
    for suffix in (".c", ".cpp"):
        with tempfile.TemporaryDirectory() as folder:
            source = Path(folder, "empty" + suffix)
            source.write_text("int main() {}")
            on_stock(context, Program("empty", [source]), Target("-O0"), Path(folder))


def output_on_host(program: Program, folder: Path) -> bytes:
    """What the program prints when GCC compiles it. Remembered across runs."""
    compiler = ["g++" if program.is_cxx else "gcc", "-O0", "-fsigned-char"]
    # The preprocessed text covers the headers, where some of the programs live.
    key = hashlib.sha256(
        execute([*compiler, "-E", "-P", *program.flags, *program.sources], folder)
    )
    for file in program.inputs:
        key.update(file.read_bytes())
    record = CACHE / "host" / key.hexdigest()
    if not record.exists():
        remember(record, compile_and_run(program, compiler, ["./exe"], folder))
    return record.read_bytes()


def remember(record: Path, contents: bytes) -> None:
    """Writes a file of the cache, which other runs may be reading."""
    record.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile(dir=record.parent, delete=False) as file:
        file.write(contents)
    Path(file.name).replace(record)
