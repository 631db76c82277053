"""Finds a piece of a source file by its name, or by some of its text."""

import re
import textwrap

from .page import Stale

COMMENT_OR_QUOTE = re.compile(
    r"""//.*|/\*[\s\S]*?\*/|^#.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'""", re.MULTILINE
)
ENDS_STATEMENT = re.compile(r"([;{}]|^ *(case .*|public|private):|\bbegin|\bend)$")


def nesting(code: str) -> int:
    return sum((c in "({[") - (c in ")}]") for c in code)


class Source:
    """C++, TableGen or Verilog. In any other file, a statement is one line."""

    def __init__(self, text: str, has_statements: bool) -> None:
        self.has_statements = has_statements
        self.lines = text.splitlines()
        code = COMMENT_OR_QUOTE.sub(lambda m: re.sub(".", " ", m[0]), text)
        self.code = [line.rstrip() for line in code.splitlines()]

    def statement(self, line: int) -> range:
        """The statement that a line is part of, with the comment above it."""
        if not self.has_statements:
            return range(line, line + 1)
        first = line
        while (
            first > 0
            and self.lines[first - 1]
            and not ENDS_STATEMENT.search(self.code[first - 1])
        ):
            first -= 1
        depth = 0
        for last in range(first, len(self.code)):
            depth += nesting(self.code[last])
            if last >= line and depth <= 0 and self.code[last].endswith((";", "}")):
                return range(first, last + 1)
        raise Stale(f"the statement at line {line + 1} has no end")

    def defines(self, line: int, name: str) -> bool:
        code = self.code[line]
        if re.search(rf"\b(class|struct|def|defm|multiclass) {name}\b(?!;|::)", code):
            return True
        if re.search(rf"[\w>] {name}(\[\])? =", code):
            return True
        # A function has a body, which a call or a declaration lacks.
        head = re.match(rf"[\w\s:<>,*&]*\b{name}\(", code)
        return bool(head) and self.code[self.statement(line)[-1]].endswith("}")

    def find(self, wanted: str) -> range:
        """`wanted` is a name, some text, or two of those with ` .. ` between."""
        if " .. " in wanted:
            first, last = map(self.find, wanted.split(" .. "))
            if first.start > last.start:
                raise Stale(f"the ends of '{wanted}' are in the other order")
            return range(first.start, last.stop)
        is_name = re.fullmatch(r"[\w:]+", wanted)
        found = [
            number
            for number, line in enumerate(self.lines)
            if wanted in line and (not is_name or self.defines(number, wanted))
        ]
        if len(found) != 1:
            raise Stale(f"'{wanted}' names {len(found)} places, not one")
        return self.statement(found[0])

    def excerpt(self, pieces: list[str]) -> str:
        spans = map(self.find, pieces)
        return "\n\n".join(
            textwrap.dedent("\n".join(self.lines[span.start : span.stop]))
            for span in spans
        )
