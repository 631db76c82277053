"""The table of instructions, from the records that TableGen makes of the backend."""

import html
import json
import re
import shlex
from typing import Any

from docutils import nodes

from .page import ROOT, PageDirective, Stale, box

Record = dict[str, Any]

FLAGS = {"mayLoad": "loads", "mayStore": "stores", "hasDelaySlot": "delay slot"}


def names(values: list[Record]) -> list[str]:
    return [value["def"] for value in values]


def syntax(record: Record) -> str:
    """Registers keep the name of their field, and a number gets that of its type."""
    operands = record["OutOperandList"]["args"] + record["InOperandList"]["args"]
    spellings = {
        name: {"GPR": name, "Coprocessor": f"c0[{name}]", "Status": "$sw"}.get(
            kind["def"], kind["def"]
        )
        for kind, name in operands
    }
    text = record["AsmString"].replace("\t", " ")
    return re.sub(r"\$\{?(\w+)\}?", lambda found: str(spellings[found[1]]), text)


def notes(record: Record) -> str:
    facts = [text for flag, text in FLAGS.items() if record[flag]]
    for verb, registers in ("reads", record["Uses"]), ("writes", record["Defs"]):
        # A call "reads" $sp only so that the compiler keeps it in order.
        if shown := [name for name in names(registers) if name != "SP"]:
            facts.append(f"{verb} {' and '.join(shown)}")
    return ", ".join(facts + [f"{name} only" for name in cpus(record)])


def cpus(record: Record) -> list[str]:
    return [name.replace("Cpu", "cpu") for name in names(record["Predicates"])]


def row(record: Record) -> list[str]:
    opcode = sum(bit << place for place, bit in enumerate(record["Inst"][24:]))
    layout = next(name for name in record["!superclasses"] if name.startswith("Format"))
    file = record["!locs"][0].partition(":")[0]
    return [f"{opcode:02x}", layout[-1], syntax(record), notes(record), file]


class InstructionSet(PageDirective):
    def build(self) -> list[nodes.Node]:
        backend = ROOT / "backend"
        for file in backend.rglob("*.td"):
            self.depend_on(file)
        folder = shlex.quote(str(backend))
        self.shell(
            f'llvm-tblgen --dump-json -I {folder} -I "$(llvm-config --includedir)" '
            f"{folder}/Cpu0.td -o records.json"
        )
        dump = self.folder / "records.json"
        records = json.loads(dump.read_bytes())
        dump.unlink()  # LLVM's own records make it tens of megabytes.
        encoded = [records[name] for name in records["!instanceof"]["Encoded"]]
        rows = sorted(row(record) for record in encoded if not record["isCodeGenOnly"])
        if not rows:
            raise Stale("TableGen found no instructions")

        def line(tag: str, cells: list[str]) -> str:
            texts = (f"<{tag}>{html.escape(cell)}</{tag}>" for cell in cells)
            return f"<tr>{''.join(texts)}</tr>\n"

        table = line("th", ["opcode", "format", "syntax", "notes", "defined in"])
        table += "".join(line("td", cells) for cells in rows)
        table = f'<table class="docutils cpu0-instructions">{table}</table>'
        return [box("table-wrapper", nodes.raw("", table, format="html"))]
