"""An instructor's side: what `cpu0 grade` reads and writes."""

import json
import os
import shutil
import xml.etree.ElementTree as xml

from common import COURSE, HALF_RIGHT, RIGHT, Case, zipped

PASSED, HALF = (4, "passed"), (1, "failed")


class Platforms(Case):
    def test_moodle(self):
        files = {
            "Zoë A_11_assignsubmission_file_/Answer.sh": RIGHT,
            "Zoë A_12_assignsubmission_file/w.zip": zipped({"Answer.sh": HALF_RIGHT}),
            "B_13_assignsubmission_onlinetext_/onlinetext.html": "hello",
        }
        self.write({"export.zip": zipped(files)})
        self.grade("export.zip")
        self.assertEqual(
            [(row["name"], row["id"], row["status"]) for row in self.rows()],
            [
                ("B", "13", "empty"),
                ("Zoë A", "11", "passed"),
                ("Zoë A", "12", "failed"),
            ],
        )

    def test_canvas_blackboard_and_gradescope(self):
        attempt = "Lab_1_%s_attempt_2027-01-02-10-30-00"
        canvas = {
            "a_1_10_Answer-2.sh": RIGHT,
            "b_LATE_2_20_work.zip": zipped({"work/src/Answer.sh": HALF_RIGHT}),
        }
        self.write(
            {
                "canvas.zip": zipped(canvas),
                "board/" + attempt % "c" + "_Answer.sh": RIGHT,
                "board/" + attempt % "c" + ".txt": "a receipt",
                "board/" + attempt % "d" + ".txt": "a receipt",
                "scope/export/submission_5/Answer.sh": RIGHT,
                "scope/export/submission_metadata.yml": "",
            }
        )
        self.grade("canvas.zip", "board", "scope")
        expected = {"a": PASSED, "b": HALF, "c": PASSED, "d": (0, "empty")}
        self.assertEqual(self.results(), {**expected, "submission_5": PASSED})

    def test_folder_of_learners_or_one_learner(self):
        self.write(
            {
                "class/a/src/Answer.sh": RIGHT,
                "class/a/checks/visible.txt": "a test that was tampered with",
                "class/b.ZIP": zipped({"Answer.sh": HALF_RIGHT}),
            }
        )
        (self.root / "class/c").mkdir()
        self.grade("class")
        self.assertEqual(self.results(), {"a": PASSED, "b": HALF, "c": (0, "empty")})
        shutil.rmtree(self.root / "out")
        self.grade("class/a/")
        self.assertEqual(self.results(), {"a": PASSED})


class Files(Case):
    def test_files_as_people_save_them(self):
        windows = RIGHT.replace("\n", "\r\n")
        mac = {"w/src/Answer.sh": RIGHT, "__MACOSX/w/src/Answer.sh": "rubbish"}
        files = {
            "class/bom/Answer.sh": windows.encode("utf-8-sig"),
            "class/cr/Answer.sh": "# A comment.\r" + RIGHT,
            "class/wide/Answer.sh": windows.encode("utf-16"),
            "class/case/my work/SRC/answer (1).SH": RIGHT,
            "class/mac.zip": zipped(mac),
            "class/backslash.zip": zipped({"w\\src\\Answer.sh": RIGHT}),
            "class/whole/src/Answer.sh": RIGHT,
            "class/whole/old/Answer.sh": HALF_RIGHT,
            "class/whole/.exercise/starter/src/Answer.sh": HALF_RIGHT,
        }
        self.write(files)
        self.grade("class")
        self.assertEqual(list(self.results().values()), [PASSED] * 7)

    def test_each_bad_submission_has_its_own_report(self):
        nested = zipped({"Answer.sh": RIGHT})
        for _ in range(4):
            nested = zipped({"inner.zip": nested})
        self.write(
            {
                "secret": "echo the instructor's",
                "class/good/Answer.sh": RIGHT,
                "class/blank/Answer.sh": "\n",
                "class/starter/Answer.sh": "#!/bin/sh\necho 0\n",
                "class/two/Answer.sh": RIGHT,
                "class/two/Answer (1).sh": HALF_RIGHT,
                "class/damaged.zip": zipped({"Answer.sh": RIGHT})[:-30],
                "class/huge.zip": zipped({"Answer.sh": " " * 3000000}),
                "class/deep.zip": nested,
                "class/link/notes": "",
            }
        )
        (self.root / "class/link/Answer.sh").symlink_to(self.root / "secret")
        self.grade("class")
        for name, status, words in [
            ("good", "passed", "4 of 4 points"),
            ("blank", "empty", "src/Answer.sh is blank"),
            ("starter", "unchanged", "with no change"),
            ("two", "ambiguous", "several different files"),
            ("damaged", "unreadable", "a damaged one"),
            ("huge", "unreadable", "larger than 1 MiB"),
            ("deep", "unreadable", "too many other zip files"),
            ("link", "unreadable", "it is a link"),
        ]:
            self.assertEqual(self.results()[name][1], status, name)
            self.assertIn(words, self.feedback(name))


class Reports(Case):
    def test_names_stay_text(self):
        names = ["=1+1", "@x", 'a,"b"', "<i>&", "grades.csv"]
        noisy = r"printf '<&\033[2J\377\357\277\277'"
        self.write({f"class/{name}/Answer.sh": noisy for name in names})
        self.grade("class")
        self.assertEqual(set(self.results()), {"'=1+1", "'@x", *names[2:]})
        self.assertIn("'=further, too", self.rows()[0])
        suites = xml.parse(self.root / "out/junit.xml").getroot()
        self.assertEqual({suite.get("name") for suite in suites}, set(names))
        self.assertEqual(len(suites.findall(".//failure")), 2 * len(names))
        self.assertNotIn("\033", self.feedback("@x"))

    def test_results_for_gradescope(self):
        self.write({"a/Answer.sh": HALF_RIGHT})
        self.grade("a")
        results = json.loads((self.root / "out/a/results.json").read_text())
        self.assertEqual(results["score"], 1)
        self.assertEqual(
            [(t["score"], t["max_score"], t["visibility"]) for t in results["tests"]],
            [(1, 1, "visible"), (0, 3, "after_published")],
        )
        self.assertIn("expected: 7\n  actual:   42", results["tests"][1]["output"])

    def test_resumes_and_takes_late_work(self):
        self.write({f"class/{name}/Answer.sh": HALF_RIGHT for name in "abc"})
        self.grade("class")
        os.remove(self.root / "out/a/results.json")
        self.write({"class/b/Answer.sh": RIGHT, "late/Answer.sh": RIGHT})
        self.assertIn("2 to grade, and 1 graded before", self.grade("class"))
        self.grade("late")
        expected = {"a": HALF, "b": PASSED, "c": HALF, "late": PASSED}
        self.assertEqual(self.results(), expected)

    def test_format_1_grades_open(self):
        shutil.copytree(COURSE.parent / "grades-1", self.root / "out")
        self.write({"late/Answer.sh": RIGHT})
        self.grade("late")
        self.assertEqual(self.results(), {"early": HALF, "late": PASSED})

    def test_other_folders_are_not_overwritten(self):
        self.write({"a/Answer.sh": RIGHT, "out/grades.csv": "mine"})
        self.assertIn("is not empty", self.grade("a", status=1))
        self.write({"out/.grades-for": "division\n"})
        self.assertIn("has the grades for 'division'", self.grade("a", status=1))
        self.assertEqual((self.root / "out/grades.csv").read_text(), "mine")
