"""One refusal per exit code. Each says what went wrong and what to do about it."""

import re
from collections.abc import Iterable

_CONTROL = re.compile(
    "[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


class ThreshError(Exception):
    exit_code = 1

    def __init__(self, cause: str, remedy: str = "") -> None:
        super().__init__(f"{cause} {remedy}".strip())
        self.cause, self.remedy = cause, remedy


class InputError(ThreshError, ValueError):
    """Bad usage or input."""

    exit_code = 2


class IntegrityError(ThreshError):
    """A signature, signer, hash, seal or model does not match."""

    exit_code = 3


class OrderingError(ThreshError):
    """These test subjects were already used."""

    exit_code = 4


class InfeasibleError(ThreshError):
    """No threshold meets the constraints."""

    exit_code = 5


def printable(text: str) -> str:
    """Users' text with anything that could steer a terminal spelled out. Line feeds stay."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def quoted(text: object, width: int = 60) -> str:
    """A user's value, short enough to stand in a message."""
    shown = str(text)
    return repr(shown if len(shown) <= width else shown[: width - 3] + "...")


def listed(values: Iterable[object], most: int = 12) -> str:
    shown = [quoted(value, 40) for value in values]
    return ", ".join(shown[:most]) + (f" and {len(shown) - most} more" if shown[most:] else "")


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known word, or nothing."""
    from difflib import get_close_matches

    spellings = {name.strip().casefold(): name for name in known}
    nearest = get_close_matches(word[:200].casefold(), spellings, n=1)
    return f"Did you mean {quoted(spellings[nearest[0]])}? " if nearest else ""
