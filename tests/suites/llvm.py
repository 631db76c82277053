"""The tests that come with LLVM's run-time libraries."""

import re
from pathlib import Path

from suites.model import CXX_TARGETS, Context, Program, Run, matrix, sample


def lit_lines(text: str, keyword: str) -> list[str]:
    """The comma-separated items of a test's "// KEYWORD:" lines."""
    lines = re.findall(rf"^// *{keyword}: *(.*)", text, re.MULTILINE)
    return [item.strip() for line in lines for item in line.split(",")]


def applies(text: str, features: set[str]) -> bool:
    """Whether a test says that it is meant for a target with these features."""

    def holds(condition: str) -> bool:
        return any(
            all(term.strip() in features for term in choice.split("&&"))
            for choice in condition.split("||")
        )

    against = lit_lines(text, "UNSUPPORTED") + lit_lines(text, "XFAIL")
    return all(map(holds, lit_lines(text, "REQUIRES"))) and not any(map(holds, against))


def builtins(context: Context) -> list[Run]:
    """compiler-rt's tests of its builtins"""
    library = context.llvm_source / "compiler-rt/lib/builtins"
    features = {"*", "true", "c99-complex", "native-run"}
    features |= {f"librt_has_{path.stem}" for path in library.glob("*.c")}
    flags = ["-Wno-everything", "-fno-builtin", "-ffp-contract=off", f"-I{library}"]
    tests = context.llvm_source / "compiler-rt/test/builtins/Unit"
    programs = [
        Program(path.name, [path], flags)
        for path in sorted(tests.glob("*_test.c"))
        if applies(path.read_text(), features)
    ]
    return sample(context, programs, matrix("-O2"), stride=5)


def libcxxabi_program(path: Path, source: Path) -> Program | None:
    text = path.read_text()
    folders = ["libcxx/test/support", "libcxx/src"]
    flags = ["-Wno-everything", "-D_LIBCXXABI_HAS_NO_THREADS"]
    flags.append("-D_LIBCPP_ENABLE_CXX17_REMOVED_UNEXPECTED_FUNCTIONS")
    flags += [f"-I{source / folder}" for folder in folders]
    for standard in ("c++23", "c++14"):
        if applies(text, {standard, "no-threads"}):
            return Program(path.name, [path], [f"-std={standard}", *flags])
    return None


def libcxxabi(context: Context) -> list[Run]:
    """libc++abi's tests"""
    paths = sorted((context.llvm_source / "libcxxabi/test").glob("*.pass.cpp"))
    programs = [
        program
        for path in paths
        if not path.name.endswith(".compile.pass.cpp")
        and (program := libcxxabi_program(path, context.llvm_source))
    ]
    return sample(context, programs, CXX_TARGETS[::3], 9, CXX_TARGETS[1:2])
