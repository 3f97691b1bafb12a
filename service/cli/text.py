"""Users' text, made harmless wherever it is shown."""

import re
import sys

# Control characters, line breaks, halves of characters, and what reorders the text around it.
ACTIVE = re.compile("[\0-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
FORMULA = re.compile(r"\s*[-=+@\uff0b\uff0d\uff1d\uff20]")


def printable(text: object) -> str:
    """One line that a terminal shows and does not obey."""
    return ACTIVE.sub(lambda found: ascii(found[0])[1:-1], str(text))


def cell(text: object) -> str:
    """The same for a spreadsheet, where an apostrophe keeps a formula from running."""
    shown = printable(text)
    return f"'{shown}" if FORMULA.match(shown) else shown


def warn(message: object) -> None:
    print(f"hpm-reid: {printable(message)}", file=sys.stderr)
