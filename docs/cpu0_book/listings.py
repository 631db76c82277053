"""Code on a page: the toolchain's source, and the programs that it compiles."""

from pathlib import Path

from docutils import nodes

from .excerpts import Source
from .page import ROOT, PageDirective, Stale, box, caption, code, link

LANGUAGES = {
    ".c": "c",
    ".cpp": "cpp",
    ".def": "cpp",
    ".h": "cpp",
    ".ll": "llvm",
    ".s": "cpu0",
    ".td": "td",
    ".txt": "cmake",
    ".v": "verilog",
}


def language_of(name: str) -> str:
    return LANGUAGES.get(Path(name).suffix, "text")


class Listing(PageDirective):
    """Pieces of a source file, one for each line of the directive.

    On a chapter's page, the backend is as that chapter leaves it."""

    required_arguments = 1

    def build(self) -> list[nodes.Node]:
        name = self.arguments[0]
        is_staged = self.chapter and name.startswith("backend/")
        file = (self.export(self.chapter) if is_staged else ROOT) / name
        self.depend_on(ROOT / name)
        source = Source(
            file.read_text(encoding="utf-8"),
            has_statements=file.suffix in (".c", ".cpp", ".h", ".td", ".v"),
        )
        if not self.content:
            raise Stale(f"{name}: the listing names no piece")
        try:
            text = source.excerpt(list(self.content))
        except Stale as problem:
            raise Stale(f"{name}: {problem}") from None
        return [box("cpu0-listing", caption(name), code(text, language_of(name)))]


class File(PageDirective):
    """Shows a whole file, and puts it where the page's commands run.

    The file is the project's, or else the directive holds its text."""

    required_arguments = 1

    def build(self) -> list[nodes.Node]:
        path = Path(self.arguments[0])
        if self.content:
            text = "\n".join(self.content) + "\n"
        else:
            self.depend_on(ROOT / path)
            text = (ROOT / path).read_text(encoding="utf-8")
        (self.folder / path.name).write_text(text, encoding="utf-8")
        save = link("save", self.publish(path.name, text))
        save["classes"].append("cpu0-save")
        heading = caption(self.arguments[0], " ", save)
        return [box("cpu0-listing", heading, code(text, language_of(path.name)))]
