"""What a submission can and cannot do while it is graded."""

import json
import os
import subprocess
import unittest
import zipfile

from common import BUILD, COURSE, CPU0, RIGHT, Case


def unless_escaped(attempt):
    """An answer that is right only if the attempt fails."""
    return f"if ({attempt}) >/dev/null 2>&1; then echo escaped; fi\n{RIGHT}"


class Sandbox(Case):
    def test_sees_and_writes_nothing_of_ours(self):
        self.write({"secret": "", "class/plain/Answer.sh": RIGHT})
        attempts = {
            "instructor": f"ls '{self.root}/secret'",
            "others": f"ls '{self.root}/class'",
            "solutions": f"ls '{COURSE}' || ls '{BUILD}/source/backend/Cpu0.td'",
            "toolchain": f"command -v cpu0-llc || ls '{CPU0}' || ls /toolchain",
            "environment": 'test -n "$SECRET$HOME"',
            "network": "tail -n +3 /proc/net/dev | grep -v lo:",
            "processes": "grep -l 'cpu0-grad[e]' /proc/[0-9]*/comm",
            "write": "touch x || touch /x || touch /dev/shm/x || touch $IN/x",
            "root": "test $(id -u) = 0",
            "control": "touch $T/x",
        }
        for name, attempt in attempts.items():
            self.write({f"class/{name}/Answer.sh": unless_escaped(attempt)})
        self.grade("class", env={**os.environ, "SECRET": "yes"})
        failed = [name for name, (score, _) in self.results().items() if score < 4]
        self.assertEqual(failed, ["control"])

    def test_reaches_what_is_mounted_in_a_deeper_folder(self):
        # As awk's link is, and as LLVM is in a conda environment.
        attempt = "! ls /etc/alternatives/awk"
        self.write({"plain/Answer.sh": unless_escaped(attempt)})
        self.grade("plain")
        self.assertEqual(self.results(), {"plain": (4, "passed")})

    def test_limits_stop_one_submission_and_not_the_rest(self):
        # Only the visible test pays for each of these.
        answers = {
            "spin": "while :; do :; done",
            "memory": "for i in 1 2 3; do (head -c 600M /dev/zero; sleep 99) | tail &"
            " done; wait",
            "output": "yes",
            "forks": "for i in $(seq 400); do sleep 99 & done",
            "disk": "for i in $(seq 9); do head -c 9M /dev/zero >$T/$i || exit; done",
            "crash": "kill -SEGV $$",
            "plain": "true",
        }
        for name, line in answers.items():
            text = f'if grep -q 42 "$IN/number"; then {line}; fi\n{RIGHT}'
            self.write({f"class/{name}/Answer.sh": text})
        self.grade("class")
        for name, result, words in [
            ("spin", (3, "stopped"), "was still"),
            ("memory", (3, "stopped"), "more than 1024 MiB of memory"),
            ("output", (3, "stopped"), "wrote more than 16 MiB"),
            ("forks", (3, "failed"), "fork"),
            ("disk", (3, "failed"), "No space left"),
            ("crash", (3, "crashed"), "Segmentation fault"),
            ("plain", (4, "passed"), ""),
        ]:
            self.assertIn(words, self.feedback(name))
            self.assertEqual(self.results()[name], result, name)

    def test_refuses_to_start_without_one(self):
        self.write({"a/Answer.sh": RIGHT, "bin/bwrap": "#!/bin/sh\nexit 1\n"})
        (self.root / "bin/bwrap").chmod(0o755)
        for path in (self.root / "bin", self.root / "nothing"):
            report = self.grade("a", status=1, env={"PATH": str(path)})
            self.assertIn("there is no sandbox", report)
            self.assertFalse((self.root / "out").exists())

    def test_native_code(self):
        self.write({"secret.h": "#error the instructor's secret"})
        solution = (BUILD / "source/linker/Relocation.cpp").read_text()
        answers = {
            "right": solution,
            "wrong": solution.replace("Value + F.Carry", "Value"),
            "reader": f'#include "{self.root}/secret.h"\n{solution}',
            "gutted": "// The prebuilt library must not stand in for this.\n",
        }
        for name, text in answers.items():
            self.write({f"class/{name}/Relocation.cpp": text})
        self.cpu0("grade", "relocation", "class", "-o", "out")
        broken = (0, "does not build")
        expected = {"right": (3, "passed"), "wrong": (1, "failed")}
        self.assertEqual(
            self.results(), {**expected, "reader": broken, "gutted": broken}
        )
        self.assertIn("file not found", self.feedback("reader"))

    @unittest.skipUnless(os.geteuid() == 0, "Gradescope runs the bundle as root")
    def test_gradescope_bundle(self):
        words = ["grade", "--exercises", COURSE, "script"]
        self.cpu0(*words, "--gradescope-bundle=bundle.zip")
        self.root.chmod(0o755)
        zipfile.ZipFile(self.root / "bundle.zip").extractall(self.root / "source")
        (self.root / "source/run_autograder").rename(self.root / "run_autograder")
        (self.root / "results").mkdir()
        attempt = f"cd '{self.root}'; ls source || touch results/x || [ $(id -u) = 0 ]"
        self.write({"submission/Answer.sh": unless_escaped(attempt)})

        environment = {"PATH": f"{BUILD}/bin:/usr/bin:/bin"}
        for script in ("source/setup.sh", "run_autograder"):
            subprocess.run(["bash", self.root / script], env=environment, check=True)
        results = json.loads((self.root / "results/results.json").read_text())
        self.assertEqual(results["score"], 4, results)
