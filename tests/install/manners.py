"""Every command has --help with an example and --version, and uses colour only
on a terminal. Usage: manners.py BUILD/bin"""

import os
import pty
import re
import subprocess
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ESCAPE = "\x1b["


def run(*command: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        command, cwd=ROOT, stdin=subprocess.DEVNULL, capture_output=True, text=True
    )


def run_on_terminal(*command: str) -> str:
    ours, theirs = pty.openpty()
    chunks = []
    with subprocess.Popen(
        command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=theirs, stderr=theirs
    ):
        os.close(theirs)
        try:
            while chunk := os.read(ours, 4096):
                chunks.append(chunk)
        except OSError:  # How Linux says that the other end has closed.
            pass
    os.close(ours)
    return b"".join(chunks).decode()


def list_commands() -> list[list[str]]:
    """The tools, the commands in cpu0's help, and the verbs in their usage."""
    commands = [[tool.name] for tool in sorted(ROOT.glob("tools/cpu0*"))]
    commands.append(["cpu0-clang++"])
    for name in re.findall(r"^  ([a-z]+)  ", run("cpu0", "--help").stdout, re.M):
        usage = run("cpu0", name, "--help").stdout.split("\n\n")[0]
        verbs = re.findall(rf"cpu0 {name} ([a-z][-a-z]*)", usage)
        commands += [["cpu0", name], *(["cpu0", name, verb] for verb in verbs)]
    return commands


class Manners(unittest.TestCase):
    def test_the_list_has_verbs(self) -> None:
        self.assertIn(["cpu0", "chapter", "export"], list_commands())

    def test_help_has_an_example(self) -> None:
        own = [["./cpu0", name] for name in ("build", "install", "package", "test")]
        for command in [*list_commands(), ["./cpu0"], *own]:
            with self.subTest(command):
                result = run(*command, "--help")
                self.assertEqual((result.returncode, result.stderr), (0, ""))
                self.assertRegex(result.stdout, r"Examples?:\s+.*cpu0")

    def test_version(self) -> None:
        for command in list_commands():
            with self.subTest(command):
                result = run(*command, "--version")
                self.assertEqual((result.returncode, result.stderr), (0, ""))
                self.assertRegex(result.stdout, r"^cpu0\S* \d+\.\d+\.\d+ \(LLVM 22\.")

    def test_no_colour_in_a_pipe(self) -> None:
        for command in list_commands():
            for argument in ("--no-such-option", "no-such-file.o"):
                with self.subTest(command, argument=argument):
                    result = run(*command, argument)
                    self.assertEqual(result.returncode, 1)
                    self.assertNotEqual(result.stderr, "")
                    self.assertNotIn(ESCAPE, result.stdout + result.stderr)

    def test_colour_on_a_terminal_alone(self) -> None:
        for line in (
            "cpu0 dag lbdex/input/six_arguments.c --format=text",
            "cpu0 chapter show 99",
            "cpu0-clang -fsyntax-only -x c README.md",
            "cpu0-as README.md -o /dev/null",
            "cpu0-ld no-such-file.o",
            "cpu0-sim no-such-file",
        ):
            with self.subTest(line):
                self.assertIn(ESCAPE, run_on_terminal(*line.split()))
                piped = run(*line.split())
                self.assertNotIn(ESCAPE, piped.stdout + piped.stderr)


if __name__ == "__main__":
    os.environ["PATH"] = sys.argv.pop() + os.pathsep + os.environ["PATH"]
    os.environ["TERM"] = "xterm"
    unittest.main()
