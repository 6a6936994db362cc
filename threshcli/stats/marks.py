"""Pass marks: an inequality, and the part of the result that it applies to."""

import re
from collections.abc import Collection
from typing import NamedTuple

from threshcli.errors import InputError, listed, quoted
from threshcli.stats.classifier import ROLES, Role
from threshcli.stats.expression import Inequality, parse_inequality
from threshcli.stats.metrics import TITLES

SCOPE_WORDS = "each", "diff", *ROLES
_SCOPE = re.compile(r"([^.<>=()*/+,]+)\.")
_DECIMAL_POINT = re.compile(r"(?:[^.]*[^.\w])?[0-9]*\.(?![^\W\d]|\()")  # as in "f1 - 0.5 * fpr"


class Mark(NamedTuple):
    inequality: Inequality
    head: str | None = None  # None: every head
    each: bool = False  # in every subgroup, rather than overall
    role: Role | None = None  # at one cutoff of a band
    diff: bool = False  # on this lock's figure minus the baseline's

    @property
    def scope(self) -> str:
        """As it is typed before the metric, such as "toxic.each."."""
        words = [self.head, "each" if self.each else None, "diff" if self.diff else None, self.role]
        return "".join(f"{word}." for word in words if word)

    def __str__(self) -> str:
        return f"{self.scope}{self.inequality}"


def parse_mark(text: str) -> Mark:
    """From text such as "each.recall >= 0.3". Scopes may come in any order."""
    words, rest = [], text
    while (found := _SCOPE.match(rest)) and not _DECIMAL_POINT.match(rest):
        words.append(found[1].strip())
        rest = rest[found.end() :]
    scopes = {word.lower().replace("-", "_") for word in words} & set(SCOPE_WORDS)
    heads = [word for word in words if word.lower().replace("-", "_") not in SCOPE_WORDS]
    roles = [role for role in ROLES if role in scopes]
    _at_most_one(heads, text)
    _at_most_one(roles, text)
    return Mark(
        parse_inequality(rest, TITLES),
        head=next(iter(heads), None),
        each="each" in scopes,
        role=next(iter(roles), None),
        diff="diff" in scopes,
    )


def _at_most_one(scopes: Collection[str], text: str) -> None:
    if len(scopes) > 1:
        raise InputError(
            f"{quoted(text)} has the rival scopes {listed(scopes)}.", "Give each its own --accept."
        )
