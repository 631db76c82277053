"""Sphinx's settings. docs/writing.md says how to build the book, and to add to it."""

import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent))

project = "Cpu0"
extensions = ["myst_parser", "cpu0_book"]
myst_heading_anchors = 3
highlight_language = "text"
smartquotes_action = "qe"  # Two hyphens begin an option, not a dash.

html_title = "The Cpu0 book"
html_theme = "furo"
html_static_path = ["book.css"]
html_css_files = ["book.css"]
html_copy_source = False
html_show_copyright = False
html_show_search_summary = False  # A page on disk may not read the others.
html_use_index = False
