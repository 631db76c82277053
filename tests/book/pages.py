"""Checks the finished book. Usage: pages.py BUILD"""

import html
import re
import sys
import unittest
from pathlib import Path
from urllib.parse import unquote, urlsplit

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(sys.argv.pop(1)).resolve()
BOOK = BUILD / "book"


class Pages(unittest.TestCase):
    def test_each_chapter_has_a_page(self) -> None:
        folders = [file.parent.name for file in ROOT.glob("chapters/*/chapter.yaml")]
        self.assertTrue(folders)
        pages = "".join(page.read_text() for page in BOOK.glob("book/*.html"))
        for folder in folders:
            self.assertIn(f"cpu0 chapter diff {folder.split('-')[0]} |", pages, folder)

    def test_nothing_names_this_machine(self) -> None:
        # Base64, of which the explorer has much, may hold a short path by chance.
        paths = "|".join(re.escape(f"{folder}/") for folder in (ROOT, BUILD))
        path = re.compile(rf"(?<![\w+/.])({paths})".encode())
        for file in filter(Path.is_file, BOOK.rglob("*")):
            self.assertIsNone(path.search(file.read_bytes()), file)

    def test_the_book_stands_alone(self) -> None:
        self.assertEqual([file for file in BOOK.rglob("*") if file.is_symlink()], [])
        for page in [*BOOK.glob("*.html"), *BOOK.glob("book/*.html")]:
            links = set(re.findall(r'\b(href|src)="([^"]+)"', page.read_text()))
            for kind, link in links:
                address = urlsplit(html.unescape(link))
                if kind == "src" or not address.scheme:
                    target = page.parent / unquote(address.path)
                    self.assertTrue(target.exists(), f"{page}: {link}")


if __name__ == "__main__":
    unittest.main()
