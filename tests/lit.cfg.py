"""What all lit suites share. Each suite's lit.local.cfg gives its suffixes."""

import os

import lit.formats

config = globals()["config"]  # Set by lit.

config.name = "Cpu0"
config.test_format = lit.formats.ShTest(execute_external=True)
config.excludes = ["Inputs"]
config.test_source_root = os.path.join(config.cpu0_source_dir, "tests")
config.test_exec_root = os.path.join(config.cpu0_build_dir, "tests")

# RUN lines call our commands and LLVM's by their plain names.
config.environment["PATH"] = os.pathsep.join(
    [
        os.path.join(config.cpu0_build_dir, "bin"),
        config.llvm_bin_dir,
        os.path.join(config.llvm_bin_dir, "../libexec/llvm"),  # conda's FileCheck
        os.environ["PATH"],
    ]
)

# A path may have spaces in it, so each is quoted, unless it is in quotes already.
OUTSIDE_QUOTES = r"""(?=(?:[^"']|"[^"]*"|'[^']*')*$)"""
for name in ("%s", "%S", "%t", "%root", "%build"):
    config.substitutions.append((rf"{name}\b{OUTSIDE_QUOTES}", f'"{name}"'))
config.substitutions.append(("%root", config.cpu0_source_dir))
config.substitutions.append(("%build", config.cpu0_build_dir))
