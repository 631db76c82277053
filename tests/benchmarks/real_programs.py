"""Instructions of programs that we did not tune to, beside MIPS32 and RV32E."""

import shutil
import sys
from dataclasses import replace
from pathlib import Path

from benchmarks.harness import Bench, Cost, print_records, with_means
from benchmarks.peers import INPUTS, MIPS32, RV32E, Machine, Peer
from suites.model import Program
from suites.programs import outside_programs


def choose_programs() -> list[Program]:
    programs = outside_programs()
    programs["duktape"] = replace(programs["duktape"], inputs=[INPUTS / "work.js"])
    # The peers have no thread-local variables, misaligned words or exceptions.
    flags = ["-DSTBI_NO_THREAD_LOCALS", "-DSTB_SPRINTF_NOUNALIGNED"]
    programs["stb"] = replace(programs["stb"], flags=programs["stb"].flags + flags)
    programs["json"] = replace(programs["json"], sources=[INPUTS / "records.cpp"])
    return list(programs.values())


def arguments_of(bench: Bench, program: Program) -> list[str]:
    return [Path(shutil.copy(file, bench.folder)).name for file in program.inputs]


def run_on_cpu0(bench: Bench, program: Program) -> Cost:
    options = ["-O2", "-EL", *program.flags, "-o", "exe"]
    bench.run([bench.tool("cpu0-clang"), *options, *program.sources])
    options = ["--stats", "--dir=.", "exe", "--", *arguments_of(bench, program)]
    return bench.run([bench.tool("cpu0-sim"), *options])


def run_on_peer(bench: Bench, machine: Machine, programs: list[Program]) -> list[Cost]:
    peer = Peer(bench, machine)
    # Ours move misaligned words, which these machines cannot.
    portable = [
        peer.runtime / f"newlib/libc/string/{name}.c"
        for name in ("memcpy", "memmove", "memset")
    ]
    bench.run([peer.compiler, "-O2", "-fno-builtin", "-c", *portable])
    costs = []
    for program in programs:
        peer.build(program, "exe", *(f"{source.stem}.o" for source in portable))
        command = [machine.emulator, "-plugin", "./count.so", "exe"]
        costs.append(bench.run([*command, *arguments_of(bench, program)]))
    return costs


def measure(bench: Bench) -> None:
    bench.run(["gcc", "-shared", "-fPIC", INPUTS / "qemu-count.c", "-o", "count.so"])
    programs = choose_programs()
    runs = {"Cpu0": [run_on_cpu0(bench, program) for program in programs]}
    runs |= {peer.name: run_on_peer(bench, peer, programs) for peer in (MIPS32, RV32E)}

    counts: dict[str, dict[str, object]] = {}
    ratios = {}
    for program, *costs in zip(programs, *runs.values()):
        if len({cost.stdout for cost in costs}) != 1:
            sys.exit(f"the machines disagree on what {program.name} prints")
        row = {name: cost.statistic("instructions") for name, cost in zip(runs, costs)}
        nops = costs[0].statistic("nops") / row["Cpu0"]
        counts[program.name] = {**row, "Cpu0's nop": f"{nops:.1%}"}
        ratios[program.name] = {n: row["Cpu0"] / row[n] for n in row if n != "Cpu0"}
    print_records("instructions at -O2", counts)
    print_records("Cpu0 as a fraction of", with_means(ratios))
