"""Directives that take the book's code and output from the toolchain itself."""

from typing import Any

from sphinx.application import Sphinx

from . import chapters, figures, instructions, lexers, listings, theme, transcripts


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_config_value("cpu0_tools", "", "env")  # The folder of cpu0-clang.
    app.add_config_value("cpu0_llvm", "", "env")  # The folder of llvm-tblgen.
    app.add_config_value("cpu0_rebuilds", False, "env")  # See Run.

    app.add_directive("chapter", chapters.Chapter)
    app.add_directive("exercises", chapters.Exercises)
    app.add_directive("dag", figures.Dag)
    app.add_directive("gain", figures.Gain)
    app.add_directive("instruction-set", instructions.InstructionSet)
    app.add_directive("listing", listings.Listing)
    app.add_directive("file", listings.File)
    app.add_directive("run", transcripts.Run)

    app.add_lexer("cpu0", lexers.Assembly)
    app.add_lexer("td", lexers.TableGen)
    app.connect("build-finished", theme.mend)
    return {"parallel_read_safe": True, "parallel_write_safe": True}
