"""Fitting text into the fixed-width cells of a terminal."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from threshcli.errors import printable

# A word, or a phrase such as "score >= 0.68", which is kept together.
_PHRASE = re.compile(r"\S+(?: (?:[<>]=?|[≤≥]) \S+)?")
_NARROW = 15  # a column of words is squeezed past this only as a last resort
_LONGEST_NAME = 24  # a longer word in the first column may be split


def width(text: str) -> int:
    return len(text) if text.isascii() else sum(map(_cells, text))


def _cells(character: str) -> int:
    if unicodedata.category(character) in ("Mn", "Me", "Cf"):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def pad(text: str, room: int, align: str = "<") -> str:
    spaces = " " * (room - width(text))
    return spaces + text if align == ">" else text + spaces


def shorten(text: str, room: int) -> str:
    """Printable, on one line, and with its middle left out if it is too long."""
    line = " ".join(printable(text).split())
    if width(line) <= room:
        return line
    tail = next(_pieces(line[::-1], room // 3))[::-1]
    return next(_pieces(line, room - width(tail) - 1)) + "…" + tail


def wrap(text: str, room: int) -> list[str]:
    """Printable lines. They break at spaces, and within a word only if it fits on no line."""
    return [line for given in printable(text).split("\n") for line in _wrap(given, room)]


def _wrap(text: str, room: int) -> Iterator[str]:
    if width(text) <= room:
        yield text
        return
    line = ""
    for piece in _unbroken(text, room):
        if line and width(line) + 1 + width(piece) > room:
            yield line
            line = ""
        line = f"{line} {piece}" if line else piece
    yield line


def _unbroken(text: str, room: int) -> Iterator[str]:
    for phrase in _PHRASE.findall(text):
        if width(phrase) <= room:
            yield phrase
        else:
            yield from (piece for word in phrase.split() for piece in _pieces(word, room))


def _pieces(word: str, room: int) -> Iterator[str]:
    piece, used = "", 0
    for character in word:
        if used + (cells := _cells(character)) > room:
            yield piece
            piece, used = "", 0
        piece, used = piece + character, used + cells
    yield piece


def fit(columns: Sequence[Sequence[str]], align: str, room: int) -> list[int] | None:
    """The width of each column, or None if they cannot stand side by side.

    A column is its title and then its cells. Words give way first, then the titles over figures,
    and last an interval. No number is ever split.
    """
    texts = [printable("\n".join(column)) for column in columns]
    widths = [min(_widest(text.split("\n")), room + 1) for text in texts]
    words = [_widest(text.split()) for text in texts]
    words[0] = min(words[0], _LONGEST_NAME)
    gentle, firm = [], []
    for cells, full, word, side in zip(columns, widths, words, align, strict=True):
        if side == ">":
            gentle.append(full)
            firm.append(max(word, _widest(printable("\n".join(cells[1:])).split("\n"))))
        else:
            gentle.append(max(word, min(full, _NARROW)))
            firm.append(gentle[-1])
    for least in (gentle, firm, words):
        while sum(widths) > room:
            spare, column = max((widths[n] - least[n], n) for n in range(len(widths)))
            if spare <= 0:
                break
            widths[column] -= 1
    return widths if sum(widths) <= room else None


def _widest(texts: Sequence[str]) -> int:
    return max(map(width, texts), default=0)
