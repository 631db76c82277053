"""Pictures from `cpu0 dag`, each with a link to the same place in its explorer."""

import difflib
import html
import re
from pathlib import Path
from urllib.parse import urlencode

from docutils import nodes

from .page import PageDirective, Stale, box, caption, code, expect, link
from .transcripts import instructions_of

IN_GROUP = r"(?:(?!</g>).)*"


class Explorer:
    """One run of `cpu0 dag` at the page's chapter, perhaps beside the one before."""

    def __init__(self, page: PageDirective, options: str, compare: bool) -> None:
        self.page = page
        self.name = f"dag-{page.env.new_serialno('dag') + 1}"
        self.folder = page.folder / self.name
        if page.chapter:
            options = f"--chapter={page.chapter} {options}"
        if compare:
            options += f" --compare=--chapter={previous_chapter(page)}"
        self.command = f"cpu0 dag {options}"
        page.shell(f"{self.command} -o {self.name}")

        # The page names each pattern's file by its place on this machine.
        text = (self.folder / "index.html").read_text(encoding="utf-8")
        text = re.sub(r'"file":"[^"]*/backend/', '"file":"backend/', text)
        text = text.replace(f"{page.folder}/", "")
        self.address = page.publish(f"{self.name}.html", text)

    def at(self, **view: str) -> str:
        return f"{self.address}#{urlencode(view)}"

    def graph(self, step: str, block: str, is_before: bool) -> Path:
        folder = self.folder / ("compared-with" if is_before else "")
        found = list(folder.glob(f"*/{block}/?-{step}.svg"))
        if len(found) != 1:
            raise Stale(f"'{self.command}' drew {len(found)} graphs for {block}/{step}")
        return found[0]


def previous_chapter(page: PageDirective) -> str:
    numbers = [line.split()[0] for line in page.shell("cpu0 chapter list").splitlines()]
    return numbers[numbers.index(page.chapter) - 1]


def mark(drawing: str, names: list[str]) -> str:
    """Colours the nodes of these names, which must be there."""
    for name in names:
        # A node is a group, with its outline before its text.
        outline = rf'(?s)(class="node\b{IN_GROUP}?fill=")#\w+'
        text = rf"(?={IN_GROUP}\bt\d+: {name}[ <])"
        drawing, count = re.subn(outline + text, r"\1#ffe97a", drawing)
        if not count:
            raise Stale(f"'{name}' is not in the graph")
    return drawing


class Dag(PageDirective):
    """Takes the options of `cpu0 dag`. Each line, `STEP: NODE, ...`, is a picture
    with those nodes marked. `before STEP` draws it at the chapter before."""

    required_arguments = 1
    option_spec = {"block": str}

    def picture(self, explorer: Explorer, line: str) -> nodes.Node:
        words, _, wanted = line.partition(": ")
        step, is_before = words.split()[-1], words.startswith("before ")
        file = explorer.graph(step, self.options.get("block", "*"), is_before)
        drawing = mark(file.read_text(encoding="utf-8"), wanted.split(", "))

        title = f"after {step}"
        if "--compare" in explorer.command:
            chapter = previous_chapter(self) if is_before else self.chapter
            title = f"chapter {chapter}, {title}"
        address = explorer.at(
            run=str(int(is_before)),
            function=file.parent.parent.name,
            block=file.parent.name,
            step=step,
        )
        image = self.publish(f"{explorer.name}-{words.replace(' ', '-')}.svg", drawing)
        points = int(re.findall(r'<svg width="(\d+)', drawing)[0])
        figure = (
            f'<a href="{html.escape(address)}" style="flex: {points} 1 '
            f'{points * 3 // 4}px; max-width: {points * 9 // 8}px">{title}'
            f'<img src="{image}" alt="The DAG {title}, with {html.escape(wanted)}"></a>'
        )
        return nodes.raw("", figure, format="html")

    def build(self) -> list[nodes.Node]:
        compare = any(line.startswith("before ") for line in self.content)
        explorer = Explorer(self, self.arguments[0], compare)
        pictures = [self.picture(explorer, line) for line in self.content]
        source = nodes.literal("", explorer.command)
        note = caption("Click a graph to explore it. From ", source)
        return [box("cpu0-figure", box("cpu0-graphs", *pictures), note)]


class Gain(PageDirective):
    """Takes a file and its functions, and sets the chapter before beside this one.

    The program must run fewer instructions now. A line `before: TEXT` or
    `after: TEXT` names code that only that side has."""

    required_arguments = 1
    option_spec = {"status": int}

    def assembly(self, chapter: str) -> list[str]:
        file, *functions = self.arguments[0].split()
        text = self.shell(f"cpu0-clang --chapter={chapter} -O2 -S {file} -o -")
        present = [name for name in functions if f"\n{name}:" in text]
        if chapter == self.chapter and present != functions:
            raise Stale(f"{file} lacks one of the functions {functions}")
        return "\n".join(instructions_of(name, text) for name in present).splitlines()

    def counts(self, chapter: str) -> dict[str, int]:
        file, status = self.arguments[0].split()[0], self.options.get("status", 0)
        command = f"cpu0 run --chapter={chapter} -O2 --stats --pipeline=0 {file}"
        report = re.findall(r"^(\w+): (\d+)$", self.shell(command, status), re.M)
        return {name: int(count) for name, count in report}

    def side(self, chapter: str, own: list[str], other: list[str]) -> nodes.Node:
        """A column, in which the lines that the other lacks are lit."""
        same = difflib.SequenceMatcher(None, own, other, autojunk=False)
        shared = {a + i for a, _, n in same.get_matching_blocks() for i in range(n)}
        lit = [i + 1 for i in range(len(own)) if i not in shared]
        listing = code("\n".join(own), "cpu0")
        listing["highlight_args"] = {"hl_lines": lit}
        counts = self.counts(chapter)
        cost = f"{counts['instructions']:,} instructions, {counts['cycles']:,} cycles"
        return box("cpu0-listing", caption(f"chapter {chapter}: {cost}"), listing)

    def build(self) -> list[nodes.Node]:
        earlier = previous_chapter(self)
        before, after = self.assembly(earlier), self.assembly(self.chapter)
        for line in self.content:
            side, _, text = line.partition(": ")
            own, other = (before, after) if side == "before" else (after, before)
            expect(text, "\n".join(own), f"the code {side}")
            if text in " ".join(" ".join(other).split()):
                raise Stale(f"'{text}' is on both sides")
        old, new = (self.counts(at)["instructions"] for at in (earlier, self.chapter))
        if new >= old:
            raise Stale(f"the program ran {old} instructions, and now runs {new}")

        file, function = self.arguments[0].split()[:2]
        explorer = Explorer(self, f"-O2 {file} --function {function}", compare=True)
        note = caption(
            f"Both run at -O2 and end with status {self.options.get('status', 0)}. "
            "The counts include start-up. ",
            link("Compare every step in the explorer", explorer.at(step="assembly")),
            ".",
        )
        left = self.side(earlier, before, after)
        right = self.side(self.chapter, after, before)
        return [box("cpu0-figure", box("cpu0-sides", left, right), note)]
