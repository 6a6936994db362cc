"""From text to values. Flags and protocol files both come through here."""

import codecs
import math
import re
from collections.abc import Callable

from threshcli.errors import InputError, quoted
from threshcli.stats import expression
from threshcli.stats.metrics import MAY_EXCEED_ONE, TITLES

_DELIMITER_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def text(value: str) -> str:
    if not value.strip():
        raise InputError("The value is empty.", "In YAML, put quotes round one that starts with >.")
    if re.search("[\ud800-\udfff]", value):
        raise InputError("The value is not valid text.", "Check your terminal's encoding.")
    return value.strip()


def reason(value: str) -> str:
    if not value.strip():
        raise InputError("--override needs a reason.", "Say why; it goes on the record.")
    return text(value)


def threshold(value: str) -> float:
    """A number, or an infinity."""
    plain = text(value).replace("−", "-")
    if not re.fullmatch(rf"[+-]?({expression.NUMBER}|inf)", plain, re.IGNORECASE):
        raise InputError(f"{quoted(value)} is not a number.", "Write it like 0.25 or 1e-5.")
    return float(plain) + 0.0


def thresholds(value: str) -> tuple[float, ...]:
    return tuple(sorted({threshold(part) for part in value.split(",")}))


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


def whole(most: int) -> Callable[[str], int]:
    def convert(value: str) -> int:
        number = threshold(value)
        if not (0 <= number <= most and number.is_integer()):
            raise InputError(
                f"{quoted(value)} is out of range.", f"Give a whole number from 0 to {most:,}."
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
    return _in_range(expression.parse_inequality(text(value)))


def _in_range(inequality: expression.Inequality) -> str:
    """A mark in percent would never be met, or always."""
    if inequality.subject in TITLES.keys() - MAY_EXCEED_ONE and inequality.bound > 1:
        raise InputError(f"{inequality.subject} is never above 1.", "Write 80% as 0.8.")
    return str(inequality)


def pass_mark(value: str) -> str:
    mark = expression.parse_inequality(text(value), TITLES)
    if not isinstance(mark.expression, str):
        raise InputError("A pass mark takes one named metric.", "Write it like 'youden >= 0.5'.")
    return _in_range(mark)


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
