"""cpu0-ld beside ld.lld and mold, which link the same sources built for i386."""

import shlex
import struct
from pathlib import Path

from benchmarks.harness import Bench, Command, print_table
from suites.model import ROOT

Arguments = list[str | Path]

PEERS: dict[str, Command] = {
    "ld.lld": ["ld.lld-22"],
    "mold": ["mold"],
    # By default mold returns while a child of it is still cleaning up.
    "mold --no-fork": ["mold", "--no-fork"],
}
RUNS = 21
STOCK = ["clang-22", "--target=i686-linux-gnu", "-fno-pic"]
IOSTREAM = '#include <iostream>\nint main() { std::cout << "Hello " << 1.5; }'


def compare(
    bench: Bench, ours: Arguments, theirs: Arguments, times: int, *peers: str
) -> None:
    commands = {"cpu0-ld": [bench.tool("cpu0-ld"), *ours]}
    commands |= {name: [*PEERS[name], *theirs] for name in peers or PEERS}
    rows = []
    for name, command in commands.items():
        cost = bench.median([*command, "--gc-sections", "-o", "program"], times)
        milliseconds = [1000 * cost.seconds, 1000 * cost.cpu_seconds]
        rows.append([name, *(f"{x:.1f}" for x in milliseconds), round(cost.megabytes)])
    print_table(["linker", "ms", "CPU ms", "MB"], rows)


def relabel(source: Path, folder: Path) -> Path:
    """Copies Cpu0 objects as PowerPC ones, whose code is nonsense."""
    data = bytearray(source.read_bytes())
    start = -1
    while (start := data.find(b"\x7fELF\x01\x02", start + 1)) >= 0:
        struct.pack_into(">H", data, start + 18, 20)
        struct.pack_into(">I", data, start + 36, 0)
        table, count = struct.unpack_from(">I12xH", data, start + 32)
        for header in range(start + table, start + table + 40 * count, 40):
            kind, offset, size = struct.unpack_from(">4xI8xII", data, header)
            if kind == 4:  # SHT_RELA
                for at in range(start + offset + 7, start + offset + size, 12):
                    # Thread-local ones become NONE, PC32 REL32, the rest ADDR32.
                    old = data[at]
                    data[at] = 0 if 42 <= old <= 50 else 26 if old == 130 else 1
    copy = folder / f"ppc-{source.name}"
    copy.write_bytes(data)
    return copy


def measure_program(bench: Bench, source: Path, suffix: str) -> None:
    driver = bench.tool("cpu0-clang" + suffix)
    bench.run([driver, "-O2", "-c", source, "-o", "ours.o"])
    bench.run([driver, "ours.o"])  # Builds the libraries.
    runtime = bench.build / "runtime/eb-cpu032II"
    libraries = ["libc++.a"] * bool(suffix) + ["libm.a", "libc.a", "libcompiler_rt.a"]
    files = [runtime / "crt0.o", bench.folder / "ours.o"]
    files += [runtime / name for name in libraries]

    stock = [*STOCK, "--driver-mode=" + ("g++" if suffix else "gcc")]
    bench.run([*stock, "-O2", "-c", source, "-o", "theirs.o"])
    plan = bench.run([*stock, "-static", "theirs.o", "-###"]).stderr
    print(f"{source.name}; the peers link glibc, which is larger than newlib")
    compare(bench, [*files], [*shlex.split(plan.splitlines()[-1])[1:]], RUNS)

    print(f"{source.name}; the peers link our very files, relabelled as PowerPC")
    relabelled = [relabel(file, bench.folder) for file in files]
    flags = ["-static", "--unresolved-symbols=ignore-all"]
    compare(bench, [*files], [*flags, *relabelled], RUNS)


def multiply(bench: Bench, compiler: Command, name: str, count: int) -> Arguments:
    """Makes many objects that call each other, by renaming one's symbols."""
    lines = ["int mNEXT__0(int), mFAR___0(int); extern int mFAR___data[];"]
    lines += ["int mSELF__data[16] = {1}; int mSELF__10(int x) { return x; }"]
    for n in reversed(range(10)):
        lines.append(
            f"__attribute__((noinline)) int mSELF__{n}(int x) {{ return x < {n}"
            f' ? mNEXT__0("mSELF_ {n}"[x]) + mFAR___data[x]'
            f" : mFAR___0(x) * mSELF__{n + 1}(mSELF__data[x]); }}"
        )
    (bench.folder / "module.c").write_text("\n".join(lines))
    bench.run([*compiler, "-O1", "-g", "-ffunction-sections", "-c", "module.c"])
    template = (bench.folder / "module.o").read_bytes()
    for n in range(count):
        data = template
        for mark, other in (b"SELF_", n), (b"NEXT_", n + 1), (b"FAR__", 31 * n + 7):
            data = data.replace(mark, b"%05d" % (other % count))
        (bench.folder / f"{name}{n}.o").write_bytes(data)
    (bench.folder / name).write_text("\n".join(f"{name}{n}.o" for n in range(count)))
    return [f"@{name}", "-e", "m00000_0"]


def measure(bench: Bench) -> None:
    measure_program(bench, ROOT / "lbdex/input/hello.c", "")
    (bench.folder / "iostream.cpp").write_text(IOSTREAM)
    measure_program(bench, bench.folder / "iostream.cpp", "++")
    for count in 500, 5000, 50000:
        ours = multiply(bench, [bench.tool("cpu0-clang")], "ours", count)
        theirs = multiply(bench, STOCK, "theirs", count)
        print(f"{count:,} objects of 11 functions, with debug information")
        # mold would take minutes.
        compare(bench, ours, theirs, 5, *([] if count < 50000 else ["ld.lld"]))
