"""Commands on a page, with what they printed while the book was built."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from docutils import nodes
from docutils.parsers.rst import directives

from .page import ROOT, PageDirective, Stale, box, caption, code, expect


def instructions_of(function: str, assembly: str) -> str:
    """One function's labels and instructions, without directives or comments."""
    body = re.search(rf"^{re.escape(function)}:.*?^\$func_end", assembly, re.M | re.S)
    if not body:
        raise Stale(f"there is no function '{function}' in:\n{assembly}")
    lines = []
    for line in body[0].splitlines()[:-1]:
        name, _, operands = line.partition("#")[0].strip().partition("\t")
        if name.endswith(":") and not name.startswith(("$func", "$tmp")):
            lines.append(name)
        elif name[:1].isalpha():
            lines.append(f"  {name:6}{operands}".rstrip())
    return "\n".join(lines)


def between(first: str, last: str, output: str) -> str:
    """From the first line that has `first` to the next that has `last`."""
    end = rf".*?{re.escape(last)}[^\n]*" if last else r".*\S"
    found = re.search(rf"^[^\n]*?(?={re.escape(first)}){end}", output, re.M | re.S)
    if not found:
        raise Stale(f"there is no '{first} .. {last}' in:\n{output}")
    return found[0]


@dataclass
class Command:
    line: str
    status: int = 0
    hidden: bool = False
    has: list[str] = field(default_factory=list)
    lacks: list[str] = field(default_factory=list)
    show: list[str] = field(default_factory=list)
    function: list[str] = field(default_factory=list)

    def add(self, clause: str) -> None:
        word, _, text = clause.partition(" ")
        if word == "status":
            self.status = int(text)
        elif word == "hidden":
            self.hidden = True
        elif word in ("has", "lacks", "show", "function"):
            getattr(self, word).append(text)
        else:
            raise Stale(f"'{clause}' is neither a command nor a clause")

    def trim(self, output: str) -> str:
        if self.function:
            return "\n\n".join(instructions_of(name, output) for name in self.function)
        if self.show:
            ends = [(part.split(" ..") * 2)[:2] for part in self.show]
            return "\n...\n".join(between(a, b.strip(), output) for a, b in ends)
        return output.rstrip()

    def check(self, output: str) -> None:
        where = f"the output of '{self.line}'"
        for text in self.has:
            expect(text, output, where)
        for text in self.lacks:
            if text in output:
                raise Stale(f"'{text}' is in {where}:\n{output}")


class Run(PageDirective):
    """Runs each line that starts with `$`. The lines after it say what must happen.

    With :rebuilds:, the commands compile a backend, which takes too long for
    every build. The page then shows what they must print, and the setting
    cpu0_rebuilds has them run."""

    option_spec = {"rebuilds": directives.flag}

    def commands(self) -> list[Command]:
        commands: list[Command] = []
        for line in [line for line in self.content if line]:
            if line.startswith("$ "):
                commands.append(Command(line[2:]))
            elif commands:
                commands[-1].add(line.strip())
            else:
                raise Stale("a transcript starts with a command")
        return commands

    def output_of(self, command: Command) -> str:
        rebuilds = "rebuilds" in self.options
        if rebuilds and not self.config.cpu0_rebuilds:
            return "\n".join(command.has)
        output = command.trim(self.shell(command.line, command.status))
        command.check(output)
        if rebuilds:
            return "\n".join(command.has)
        build = Path(self.config.cpu0_tools).parent
        for source in (build / "source", ROOT):
            output = output.replace(f"{source}/backend/", "backend/")
        for place in (build, ROOT):
            if f"{place}/" in output and not command.hidden:
                raise Stale(f"'{command.line}' shows this machine's path:\n{output}")
        return output

    def build(self) -> list[nodes.Node]:
        parts = []
        for command in self.commands():
            output = self.output_of(command)
            if command.hidden:
                continue
            parts.append(code(command.line, style="cpu0-command"))
            if output:
                language = "cpu0" if command.function else "text"
                parts.append(code(output.expandtabs(), language))
            is_part = command.show or (output and "rebuilds" in self.options)
            notes = ["part of the output"] if is_part else []
            notes += ["instructions only"] if command.function else []
            notes += [f"exit status {command.status}"] if command.status else []
            if notes:
                parts.append(caption("; ".join(notes)))
        return [box("cpu0-run", *parts)] if parts else []
