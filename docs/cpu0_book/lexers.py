"""Colours for the two languages that Pygments may not know."""

from pygments.lexer import RegexLexer, words
from pygments.token import Comment, Keyword, Name, Number, String, Text

NUMBER = (r"-?\b(0x[0-9a-fA-F]+|\d+)\b", Number)
STRING = (r'"(\\.|[^"\\])*"', String)
REST = (r"\w+|\s+|.", Text)
KEYWORDS = "class def defm defvar foreach in include let multiclass true false"
TYPES = "bit bits dag int list string"


class Assembly(RegexLexer):  # type: ignore[misc]
    tokens = {
        "root": [
            (r"#.*", Comment),
            (r"^[\w$.]+:", Name.Label),
            (r"^[ \t]+[\w.]+", Keyword),
            (r"\n", Text),
            (r"\$[\w.]+", Name.Variable),
            (r"%\w+", Name.Builtin),
            NUMBER,
            STRING,
            REST,
        ]
    }


class TableGen(RegexLexer):  # type: ignore[misc]
    tokens = {
        "root": [
            (r"//.*", Comment),
            (words(KEYWORDS.split(), suffix=r"\b"), Keyword),
            (words(TYPES.split(), suffix=r"\b"), Keyword.Type),
            (r"\$\w+", Name.Variable),
            (r"![a-z]+", Name.Builtin),
            NUMBER,
            STRING,
            REST,
        ]
    }
