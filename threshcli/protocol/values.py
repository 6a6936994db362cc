"""From text to values. Flags and protocol files both come through here."""

import codecs
import math
import re
import unicodedata
from collections.abc import Callable, Sequence
from itertools import pairwise

from threshcli import limits
from threshcli.errors import InputError, listed, quoted
from threshcli.stats import expression
from threshcli.stats.marks import parse_mark
from threshcli.stats.metrics import MAY_EXCEED_ONE, TITLES

_DELIMITER_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def text(value: str) -> str:
    if not value.strip():
        raise InputError("The value is empty.", "In YAML, put quotes round one that starts with >.")
    if re.search("[\ud800-\udfff]", value):
        raise InputError("The value is not valid text.", "Check your terminal's encoding.")
    return value.strip()


def reason(value: str, flag: str) -> str:
    if not value.strip():
        raise InputError(f"{flag} needs a reason.", "Say why; it goes on the record.")
    return text(value)


def is_number(value: str) -> bool:
    return bool(re.fullmatch(rf"[+−-]?({expression.NUMBER}|inf)", value.strip(), re.IGNORECASE))


def is_comparison(value: str) -> bool:
    return bool(re.search("[<>≤≥]", value))


def threshold(value: str) -> float:
    """A number, or an infinity."""
    plain = text(value).replace("−", "-")
    if not is_number(plain):
        raise InputError(f"{quoted(value)} is not a number.", "Write it like 0.25 or 1e-5.")
    return float(plain) + 0.0


def thresholds(value: str) -> tuple[float, ...]:
    return tuple(sorted({threshold(part) for part in value.split(",")}))


class Word(str):
    """A cutoff that is no number. It stands until --levels is known, which must list it."""


def cutoff(value: str) -> float | Word:
    return threshold(value) if is_number(value) else Word(text(value))


def cutoffs(value: str) -> float | Word | dict[str, float | Word]:
    """One cutoff, or several by name, as in F=16,M=34."""
    if "=" not in value:
        return cutoff(value)
    pairs = [part.rpartition("=") for part in value.split(",")]
    named = {_composed(name): cutoff(number) for name, _, number in pairs}
    if "" in named or len(named) < len(pairs):
        raise InputError(
            f"{quoted(value)} does not give each name one cutoff.", "Write them like F=16,M=34."
        )
    return dict(sorted(named.items()))


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip())


def band_edge(value: str) -> float | dict[str, float | Word] | str:
    return constraint(value) if is_comparison(value) else cutoffs(value)


def cost(value: str) -> float | str:
    """An amount, or the name of a column."""
    return amount(value) if re.match(r"\s*[-+−.,0-9]", value) else text(value)


def names(value: str) -> tuple[str, ...]:
    found = tuple(text(part) for part in value.split(","))
    if len(found) > limits.GROUPS:
        raise InputError(f"There are {len(found):,} names.", f"Give {limits.GROUPS:,} at most.")
    if len({name.casefold() for name in found}) < len(found):
        raise InputError(f"{quoted(value)} has a name twice.", "Give each once.")
    return found


def sizes(value: str) -> tuple[int, ...]:
    found = [whole(1, limits.SUBJECTS)(part) for part in value.split(",")]
    # A look is taken for the planned one that it is within 5% of, so those must not meet.
    apart = all(0.95 * later > 1.05 * earlier for earlier, later in pairwise(found))
    if not (apart and 2 <= len(found) <= limits.CRITERIA):
        raise InputError(
            f"{quoted(value)} is not a plan of looks.",
            "Give two or more sizes, each over 11% above the one before, as in 200,400.",
        )
    return tuple(found)


def ranked(given: float | Word, levels: Sequence[str]) -> float:
    """A cutoff as it is compared: the number itself, or its place among the levels, from 1."""
    if not levels:
        return threshold(given) if isinstance(given, Word) else given
    for rank, level in enumerate(levels, start=1):
        if str(cutoff(level)).casefold() == str(given).casefold():
            return float(rank)
    raise InputError(f"{quoted(given)} is not one of --levels.", f"Use one of {listed(levels)}.")


def between(low: float, high: float) -> Callable[[str], float]:
    def convert(value: str) -> float:
        if not low < (number := threshold(value)) < high:
            raise InputError(
                f"{quoted(value)} is out of range.", f"It must be above {low:g} and below {high:g}."
            )
        return number

    return convert


share = between(0, 1)
amount = between(0, 1e30)
finite = between(-math.inf, math.inf)


def whole(least: int, most: int) -> Callable[[str], int]:
    def convert(value: str) -> int:
        number = threshold(value)
        if not (least <= number <= most and number.is_integer()):
            raise InputError(
                f"{quoted(value)} is out of range.",
                f"Give a whole number from {least} to {most:,}.",
            )
        return int(number)

    return convert


def one_of(*choices: str) -> Callable[[str], str]:
    def convert(value: str) -> str:
        if (choice := text(value).lower()) not in choices:
            raise InputError(f"{quoted(value)} is not a choice.", f"Use {' or '.join(choices)}.")
        return choice

    return convert


def switch(value: str) -> bool:
    if (state := _SWITCH.get(text(value).lower())) is None:
        raise InputError(f"{quoted(value)} is neither true nor false.", "Use one of those.")
    return state


def objective(value: str) -> str:
    return expression.spell(expression.parse(text(value)))


def constraint(value: str) -> str:
    inequality = expression.parse_inequality(text(value))
    _check_range(inequality)
    return str(inequality)


def pass_mark(value: str) -> str:
    mark = parse_mark(text(value))
    _check_range(mark.inequality)
    return str(mark)


def _check_range(inequality: expression.Inequality) -> None:
    """A mark in percent would never be met, or always."""
    if inequality.subject in TITLES.keys() - MAY_EXCEED_ONE and abs(inequality.bound) > 1:
        raise InputError(f"{inequality.subject} is never beyond 1.", "Write 80% as 0.8.")


def condition(value: str) -> str:
    subject, comparator, bound = expression.split_inequality(text(value), ">5")
    if subject:
        raise InputError(
            f"{quoted(value)} should start with the comparison.", "Write it like '>5'."
        )
    return f"{comparator}{bound!r}".removesuffix(".0")


def delimiter(value: str) -> str:
    mark = _DELIMITER_NAMES.get(value.lower(), value)
    if len(mark) != 1 or not mark.isascii() or mark.isalnum() or mark in '"\r\n\0.':
        raise InputError(f"{quoted(value)} cannot separate cells.", "Give one mark, or 'tab'.")
    return mark


def decimal(value: str) -> str:
    return one_of(".", ",")({"point": ".", "comma": ","}.get(value.lower(), value))


def encoding(value: str) -> str:
    try:
        "".encode(name := codecs.lookup(text(value)).name)
    except (LookupError, ValueError):
        raise InputError(
            f"There is no encoding {quoted(value)}.", "Try utf-8, utf-16, cp1252 or latin-1."
        ) from None
    return name
