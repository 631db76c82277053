"""A learner's side: `cpu0 exercise`."""

import os
import shutil
import subprocess

from common import COURSE, CPU0, HALF_RIGHT, RIGHT, Case


class Workspace(Case):
    def start(self, folder="my work", **options):
        words = ["exercise", "start", "--exercises", COURSE, "script", folder]
        return self.cpu0(*words, **options)

    def test_check_shows_expected_against_actual(self):
        self.assertNotIn("Hint", self.start())
        report = self.cpu0("exercise", "check", "my work", status=1)
        self.assertIn("expected: 42\n        actual:   0\n", report)
        self.assertIn("sh -x src/Answer.sh", report)
        self.write({"my work/src/Answer.sh": RIGHT})
        report = self.cpu0("exercise", "check", cwd=self.root / "my work/src")
        self.assertIn("1 of 1 tests pass", report)

    def test_workspace_has_no_solution_and_no_further_test(self):
        self.start()
        files = [path for path in self.root.rglob("*") if path.is_file()]
        for secret in (RIGHT.strip(), "further"):
            self.assertFalse([path for path in files if secret in path.read_text()])

    def test_start_refuses_a_folder_with_work(self):
        self.write({"my work/notes": "mine"})
        self.assertIn("is not empty", self.start(status=1))
        self.assertEqual(os.listdir(self.root / "my work"), ["notes"])

    def test_hints_come_one_at_a_time(self):
        self.start()
        self.assertNotIn("cat", self.cpu0("exercise", "hint", "my work"))
        for _ in range(2):
            self.assertIn("Hint 2 of 2", self.cpu0("exercise", "hint", "my work"))

    def test_reset_keeps_every_version(self):
        self.start()
        answer = self.root / "my work/src/Answer.sh"
        starter = answer.read_text()
        for text in (RIGHT, HALF_RIGHT):
            answer.write_text(text)
            self.cpu0("exercise", "reset", "my work")
            self.assertEqual(answer.read_text(), starter)
        backups = sorted((self.root / "my work/backups").rglob("Answer.sh"))
        self.assertEqual([path.read_text() for path in backups], [RIGHT, HALF_RIGHT])

    def test_watch_checks_after_an_edit(self):
        self.start()
        command = [CPU0, "exercise", "check", "--watch", self.root / "my work"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as watcher:
            try:
                totals = (line for line in watcher.stdout if "tests pass" in line)
                self.assertIn("0 of 1", next(totals))
                self.write({"new": RIGHT})
                os.replace(self.root / "new", self.root / "my work/src/Answer.sh")
                self.assertIn("1 of 1", next(totals))
            finally:
                watcher.terminate()

    def test_newer_format_is_refused(self):
        self.start()
        record = self.root / "my work/.exercise/workspace.yaml"
        text = record.read_text()
        record.write_text(text.replace("format:          1", "format: 2"))
        report = self.cpu0("exercise", "check", "my work", status=1)
        self.assertIn("needs a newer toolchain", report)

    def test_format_1_workspace_opens(self):
        shutil.copytree(COURSE.parent / "workspace-1", self.root / "old")
        self.assertIn("1 of 1 tests pass", self.cpu0("exercise", "check", "old"))
        self.assertIn("Hint 1 of 2", self.cpu0("exercise", "hint", "old"))
        self.cpu0("exercise", "reset", "old")
        self.cpu0("exercise", "check", "old", status=1)


class Manifests(Case):
    def copy_course(self, old, new):
        shutil.copytree(COURSE, self.root / "course")
        manifest = self.root / "course/exercises.yaml"
        manifest.write_bytes(manifest.read_bytes().replace(old, new))

    def verify(self, status):
        return self.cpu0("exercise", "verify", "--exercises=course", status=status)

    def test_manifest_from_windows(self):
        self.copy_course(b"\n", b"\r\n")
        manifest = self.root / "course/exercises.yaml"
        manifest.write_bytes(b"\xef\xbb\xbf" + manifest.read_bytes())
        self.assertIn("the solution fails 0 of 2", self.verify(0))

    def test_edit_that_no_longer_fits(self):
        self.copy_course(b"starter: [{from: cat", b"starter: [{from: dog")
        self.assertIn("0 times, and an edit needs it once", self.verify(1))

    def test_starter_that_passes(self):
        self.copy_course(b"echo 0", b"echo 42")
        self.assertIn("starter fails 1 of 2 tests, which is NOT", self.verify(1))

    def test_wrong_answer_that_passes(self):
        self.copy_course(b"echo 42", b'tail "$IN/number"')
        self.assertIn("answer fails 0 of 2 tests, which is NOT", self.verify(1))

    def test_every_exercise_of_ours_is_whole(self):
        def first_words(*words):
            return [line.split() for line in self.cpu0(*words).splitlines()]

        exercises = first_words("exercise", "list")
        chapters = [words[0] for words in first_words("chapter", "list")]
        covered = {words[1] for words in exercises if words[2] == "backend"}
        self.assertEqual(covered, set(chapters[chapters.index("3.3"):]))
        manifest = (CPU0.parent / "../source/lbdex/exercises/exercises.yaml").resolve()
        self.assertEqual(manifest.read_text().count("\n  wrong:\n"), len(exercises))
        # Starting applies all the edits, so this fails if the source has moved on.
        for name, *_ in exercises:
            self.cpu0("exercise", "start", "--no-build", name, name)
            self.assertIn("Hint 1 of 3", self.cpu0("exercise", "hint", name))

    def test_solution_is_a_patch_for_the_starter(self):
        self.cpu0("exercise", "start", "calling-convention", "work")
        patch = self.cpu0("exercise", "solution", "calling-convention")
        work = self.root / "work"
        subprocess.run(["patch", "-sp1"], input=patch, text=True, cwd=work, check=True)
        self.cpu0("exercise", "check", "work")


class Passes(Case):
    def test_feedback_on_a_pass(self):
        self.cpu0("exercise", "start", "add-to-sub", "first")
        database = (self.root / "first/build/compile_commands.json").read_text()
        self.assertIn("AddToSub.cpp", database)

        # A copy must be checked by its own source, though its build names another.
        shutil.copytree(self.root / "first", self.root / "copy")
        source = self.root / "copy/lbdex/passes/AddToSub.cpp"
        starter = source.read_text()

        def check(code, status):
            source.write_text(starter.replace("  return P", code + "\n  return P"))
            return self.cpu0("exercise", "check", "copy", status=status)

        loop = """
          for (Function &F : M)
            for (Instruction &I : make_early_inc_range(instructions(F)))
              if (I.getOpcode() == Instruction::Add) { %s I.eraseFromParent(); }"""
        report = check(loop % "", 1)
        self.assertIn("still used by\n        %second = add i32 %first, %c", report)
        self.assertNotIn("crashed", report)

        # This is not our solution: it negates and adds.
        other = """IRBuilder<> B(&I); I.replaceAllUsesWith(
                   B.CreateAdd(I.getOperand(0), B.CreateNeg(I.getOperand(1))));"""
        self.assertRegex(
            check(loop % other, 0),
            r"(?s)before your pass.*prints\n12\n.*after your pass.*sub i32.*\n-4\n",
        )
        self.assertIn("AddToSub.cpp:", check("no such thing;", 1))
