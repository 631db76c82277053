"""Shows that what is stale fails the book's build. Usage: stale.py SPHINX..."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

DOCS = Path(__file__).resolve().parents[2] / "docs"
SPHINX = sys.argv[1:]

START = """---
orphan: true
---
# A page
```{chapter} 4.1
```
```{file} chapters/4.1-arithmetic/examples/arithmetic.c
```
"""
RUN = "{run}\n$ cpu0 run --chapter=4.1 arithmetic.c\n"
FAIL = "{run}\n$ cpu0 run --chapter=3.5 arithmetic.c\nstatus 1\n"
LISTING = "{listing} backend/Cpu0ExpandPseudos.cpp\n"

SOUND = [
    RUN + "status 63",
    FAIL + "has needs chapter 4.1",
    LISTING + "expandPostRAPseudo",
    "{dag} arithmetic.c --lines 3-3\nlegalize: sdivrem",
]

# Each directive, and what the build must say of it.
STALE = {
    LISTING + "expandEverything": "'expandEverything' names 0 places",
    LISTING + "expandLess": "'expandLess' names 0 places",  # It comes in 4.2.
    LISTING + "break;": "'break;' names 5 places",
    "{listing} backend/Cpu0Gone.cpp\nmain": "No such file",
    RUN + "status 64": "ended with status 63, not 64",
    RUN + "status 1": "ended with status 63, not 1",  # A failure that has gone.
    FAIL + "has needs chapter 4.2": "'needs chapter 4.2' is not in the output",
    FAIL + "lacks error": "'error' is in the output",
    FAIL + "show warning": "there is no 'warning",
    "{run}\n$ command -v cpu0": "shows this machine's path",
    "{dag} arithmetic.c --lines 3-3\nlegalize: sdiv": "is not in the graph",
}


class Stale(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, directives: list[str]) -> None:
        blocks = "".join(f"```{directive}\n```\n" for directive in directives)
        (self.folder / "index.md").write_text(START + blocks)

    def build(self) -> subprocess.CompletedProcess[str]:
        command = [*SPHINX, "-c", str(DOCS), str(self.folder), str(self.folder / "out")]
        return subprocess.run(command, capture_output=True, text=True)

    def test_a_sound_page_builds_as_of_its_chapter(self) -> None:
        self.write(SOUND)
        result = self.build()
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        page = (self.folder / "out/index.html").read_text()
        self.assertIn("DIVU_LOHI", page)
        self.assertNotIn("CMP_LESS", page)

    def test_each_stale_directive_is_reported_until_it_is_mended(self) -> None:
        self.write(list(STALE))
        for _ in range(2):
            result = self.build()
            self.assertNotEqual(result.returncode, 0)
            for message in STALE.values():
                self.assertIn(message, result.stderr)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
