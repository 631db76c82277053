"""What all the directives share: a page's folder, in which its commands run."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

from docutils import nodes
from sphinx.util import logging
from sphinx.util.docutils import SphinxDirective

ROOT = Path(__file__).resolve().parents[2]


class Stale(Exception):
    """The page says something that is no longer so."""


def code(text: str, language: str = "text", style: str = "") -> nodes.Element:
    # Excerpts need not be whole tokens, so a lexer's complaint is no fault.
    return nodes.literal_block(
        text, text, language=language, force=True, classes=style.split()
    )


def box(style: str, *children: nodes.Node) -> nodes.Element:
    return nodes.container("", *children, classes=style.split())


def link(text: str, address: str) -> nodes.Element:
    return nodes.reference("", text, refuri=address)


def caption(*parts: str | nodes.Node) -> nodes.Element:
    inline = [nodes.Text(part) if isinstance(part, str) else part for part in parts]
    return nodes.paragraph("", "", *inline, classes=["cpu0-caption"])


def expect(wanted: str, text: str, where: str) -> None:
    """Compares words, so that a tab or a line break is as good as a space."""
    if " ".join(wanted.split()) not in " ".join(text.split()):
        raise Stale(f"'{wanted}' is not in {where}:\n{text}")


class PageDirective(SphinxDirective):
    """A directive that may run commands, and that reports Stale as a warning."""

    has_content = True
    final_argument_whitespace = True

    def build(self) -> list[nodes.Node]:
        raise NotImplementedError

    def run(self) -> list[nodes.Node]:
        try:
            return self.build()
        except (Stale, OSError) as problem:
            place = (self.env.docname, self.lineno)
            logging.getLogger(__name__).warning(str(problem), location=place)
            self.env.note_reread()  # Or the next build would pass.
            return []

    @property
    def chapter(self) -> str:
        """The number that the page's chapter directive gave, if it has one."""
        return str(self.env.temp_data.get("cpu0:chapter", ""))

    @property
    def folder(self) -> Path:
        """Empty when the page begins. Later directives see what earlier ones left."""
        folder = Path(self.env.doctreedir, "work", self.env.docname).resolve()
        if not self.env.temp_data.get("cpu0:folder"):
            self.env.temp_data["cpu0:folder"] = True
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            tools = Path(self.config.cpu0_tools).glob("cpu0*")
            for file in [*tools, *Path(__file__).parent.glob("*.py")]:
                self.depend_on(file)
        return folder

    def depend_on(self, file: Path) -> None:
        self.env.note_dependency(str(file))

    def shell(self, command: str, status: int = 0) -> str:
        """Returns the output and the messages of a command that must end so."""
        path = [self.config.cpu0_tools, self.config.cpu0_llvm, os.environ["PATH"]]
        result = subprocess.run(
            ["bash", "-o", "pipefail", "-c", f"{command}\nexit"],  # Signals: 128 + N.
            cwd=self.folder,
            env=os.environ | {"PATH": os.pathsep.join(path), "LC_ALL": "C.UTF-8"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        if result.returncode != status:
            raise Stale(
                f"'{command}' ended with status {result.returncode}, "
                f"not {status}:\n{result.stdout}"
            )
        return result.stdout.replace(f"{self.folder}/", "")

    def export(self, chapter: str) -> Path:
        folder = self.folder / f".export-{chapter}"
        if not folder.exists():
            self.shell(shlex.join(["cpu0", "chapter", "export", chapter, folder.name]))
        return folder

    def publish(self, name: str, text: str) -> str:
        """Adds a file to the book, and returns its address from this page."""
        page = Path(self.env.app.outdir, self.env.docname)
        file = page.parent / "files" / page.name / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
        self.depend_on(file)  # If it is deleted, the page makes it again.
        return file.relative_to(page.parent).as_posix()
