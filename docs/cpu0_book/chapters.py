"""What a page takes from the chapters' and the exercises' manifests."""

import html
import re

import yaml  # type: ignore
from docutils import nodes

from .page import ROOT, PageDirective, Stale, box, code

EXERCISES = ROOT / "lbdex/exercises/exercises.yaml"
FILES_AND_TOTAL = re.compile(r"\n((?:New files|Regions).*)\n\n(The back.*?)\n", re.S)


class Chapter(PageDirective):
    """Makes this the page of a chapter, and lists the files that it changes."""

    required_arguments = 1

    def build(self) -> list[nodes.Node]:
        number = self.env.temp_data["cpu0:chapter"] = self.arguments[0]
        for manifest in ROOT.glob(f"chapters/{number}-*/chapter.yaml"):
            self.depend_on(manifest)
        facts = self.shell(f"cpu0 chapter show {number}")
        found = FILES_AND_TOTAL.search(facts)
        if not found:
            raise Stale(f"there is no list of files in:\n{facts}")
        commands = (
            f"To read them:  cpu0 chapter diff {number} | less\n"
            f"To edit them:  cpu0 chapter export {number} ch{number}"
        )
        details = (
            f'<details class="cpu0-files"><summary>{found[2]} Which?</summary>'
            f"<pre>{html.escape(found[1])}\n\n{commands}</pre></details>"
        )
        return [nodes.raw("", details, format="html")]


class Exercises(PageDirective):
    """Lists the exercises of the kinds that it is given, or of the page's chapter."""

    optional_arguments = 1

    def build(self) -> list[nodes.Node]:
        self.depend_on(EXERCISES)
        everything = yaml.safe_load(EXERCISES.read_text(encoding="utf-8"))["exercises"]
        if self.arguments:
            chosen = [e for e in everything if e["kind"] in self.arguments[0].split()]
            if not chosen:
                raise Stale(f"no exercise is of the kind '{self.arguments[0]}'")
        else:
            chosen = [e for e in everything if e["chapter"] == self.chapter]
        heading = [nodes.rubric("", "Exercises, with tests")] if chosen else []
        return heading + [self.describe(exercise) for exercise in chosen]

    def describe(self, exercise: dict[str, str]) -> nodes.Node:
        title = nodes.strong("", exercise["title"])
        facts = nodes.Text(f" ({exercise['kind']}, {exercise['time']})")
        start = "cpu0 exercise start {name} {name}".format_map(exercise)
        return box(
            "cpu0-exercise",
            nodes.paragraph("", "", title, facts),
            box("cpu0-run", code(start, style="cpu0-command")),
        )
