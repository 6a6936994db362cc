"""One refusal per exit code. Each says what went wrong and what to do about it."""

from collections.abc import Iterable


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
