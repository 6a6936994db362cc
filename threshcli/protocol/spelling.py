"""When two cells spell the same category, and which spell none."""

import re
import unicodedata
from itertools import product

MISSING = [
    "".join(letters)
    for word in ("", "na", "n/a", "#n/a", "nan", "null")
    for letters in product(*({letter, letter.upper()} for letter in word))
]
# SAS, Stata and SPSS write these for a missing value. Digests count them as text, as format 1's do.
SYSTEM_MISSING = [".", "#NULL!"]

_WHOLE = re.compile(r"(?![1-9][0-9]{0,2},000$)([+-]?[0-9]+)[.,]0+")  # 1,000 is not 1
_MISSING = frozenset(MISSING)


def category(cell: str) -> str:
    """A trimmed value, with 1.0 as 1 and anything MISSING as ""."""
    cell = unicodedata.normalize("NFC", cell.strip())
    if whole := _WHOLE.fullmatch(cell):
        return whole[1]
    return "" if cell in _MISSING else cell


def label_key(label: str) -> str:
    """Labels, and scores in words, are compared without regard to case."""
    key = category(label).casefold()
    return "1" if key == "+1" else key
