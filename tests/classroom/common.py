"""What the tests of `cpu0 exercise` and `cpu0 grade` share."""

import csv
import io
import os
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

BUILD = Path(os.environ["CPU0_BUILD"])
CPU0 = BUILD / "bin/cpu0"
COURSE = Path(__file__).resolve().parent / "Inputs/course"
RIGHT, HALF_RIGHT = 'cat "$IN/number"\n', "echo 42\n"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


class Case(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="class room ")
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)

    def write(self, files):
        for name, contents in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(contents.encode() if type(contents) is str else contents)

    def cpu0(self, *words, status=0, **options):
        """Returns all that the command printed."""
        result = subprocess.run(
            [CPU0, *words],
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            **{"cwd": self.root, **options},
        )
        self.assertEqual(result.returncode, status, result.stdout)
        return result.stdout

    def grade(self, *uploads, **options):
        words = ["grade", "--exercises", COURSE, "script", *uploads, "-o", "out"]
        return self.cpu0(*words, **options)

    def rows(self):
        with open(self.root / "out/grades.csv", newline="", encoding="utf-8") as file:
            return list(csv.DictReader(file))

    def results(self):
        return {row["name"]: (int(row["score"]), row["status"]) for row in self.rows()}

    def feedback(self, name):
        return (self.root / "out" / name / "feedback.txt").read_text()
