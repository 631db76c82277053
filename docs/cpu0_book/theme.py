"""Mends Debian's Furo, whose script and style sheet fail in a page on disk."""

from pathlib import Path

from sphinx.application import Sphinx


def replace(file: Path, old: str, new: str) -> None:
    text = file.read_text(encoding="utf-8")
    file.write_text(text.replace(old, new), encoding="utf-8")


def mend(app: Sphinx, problem: Exception | None) -> None:
    static = Path(app.outdir, "_static")
    library = static / "scripts/gumshoe-patched.js"
    if problem or not library.exists():  # Furo's own releases have it bundled.
        return
    replace(
        static / "scripts/furo.js",
        f'import Gumshoe from "./{library.name}";',
        library.read_text(encoding="utf-8"),
    )
    replace(
        static / "styles/furo.css",
        "@import url(/javascript/normalize.css/normalize.css);",
        "body { margin: 0; }",
    )
