"""Subject IDs as 64-bit digests, equal where a spreadsheet would have made the IDs equal."""

from decimal import Decimal
from functools import cache

import numpy as np

from threshcli import limits
from threshcli.data import arrow
from threshcli.data.cells import BadCell, trimmed
from threshcli.data.table import MISSING
from threshcli.stats.arrays import Digests, Flags, Ints

_MASKS = np.array([(1 << 8 * size) - 1 for size in range(9)], dtype=np.uint64)


def mixed(words: Digests) -> Digests:
    """SplitMix64's finaliser, in place: a bijection in which every bit affects every other."""
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        words ^= words >> np.uint64(shift)
        words *= np.uint64(factor)
    words ^= words >> np.uint64(31)
    return words


def id_digests(column: arrow.Array) -> tuple[Digests, Flags]:
    """Each row's digest, and which rows have no ID."""
    text = _ungrouped(_without_exponents(trimmed(arrow.as_text(column))))
    if not arrow.text_bytes(text)[0].isascii():  # an accent may be one character or two
        text = arrow.compute("utf8_normalize", text, form="NFD")
    content, offsets = arrow.text_bytes(text)
    starts: Ints = offsets[:-1].astype(np.int64)
    lengths: Ints = np.diff(offsets).astype(np.int64)
    if (long := lengths > limits.ID_BYTES).any():
        raise BadCell.first(long, f"is over {limits.ID_BYTES} bytes long", "Check --id.")
    padded = np.frombuffer(content + bytes(8), np.uint8)
    if b"." in content or b"," in content or (padded[starts] == ord("0")).any():
        starts, lengths = _significant_digits(text, starts, lengths)
    digests, missing = _digests(padded, starts, lengths), lengths <= max(map(len, MISSING))
    missing[missing] = (digests[missing, None] == _missing_digests()).any(axis=1)
    return digests, missing


def text_digests(strings: list[str]) -> Digests:
    content, offsets = arrow.text_bytes(arrow.from_strings(strings))
    return _digests(np.frombuffer(content + bytes(8), np.uint8), offsets[:-1], np.diff(offsets))


def are_row_numbers(subjects: Digests) -> bool:
    """Whether sorted digests look like 1, 2, 3 and so on up to their number."""
    size = len(subjects)
    probes = text_digests([str(n) for n in (1, 2, size // 3, size // 2, size - 1)])
    return bool((subjects.take(subjects.searchsorted(probes), mode="clip") == probes).all())


@cache
def _missing_digests() -> Digests:
    return text_digests(MISSING)


def _digests(padded: Ints, starts: Ints, lengths: Ints) -> Digests:
    """Mix in each string eight bytes at a time, all strings at once."""
    words: Digests = np.ndarray(len(padded) - 7, "<u8", padded.data, strides=(1,))
    digests = lengths.astype(np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    for offset in range(0, int(lengths.max(initial=0)), 8):
        longer = lengths > offset
        live = slice(None) if longer.all() else np.flatnonzero(longer)
        word = words[starts[live] + offset] & _MASKS.take(lengths[live] - offset, mode="clip")
        digests[live] = mixed(digests[live] ^ word)
    return digests


def _significant_digits(text: arrow.Array, starts: Ints, lengths: Ints) -> tuple[Ints, Ints]:
    """Narrow 007 and 7.0 to their 7, as text: a long ID would not survive a float."""

    def without(side: str, characters: str, strings: arrow.Array) -> tuple[arrow.Array, Ints]:
        cut = arrow.compute(f"ascii_{side}trim", strings, characters=characters)
        return cut, np.diff(arrow.text_bytes(cut)[1])

    def is_digits(strings: arrow.Array) -> Flags:
        return arrow.flags(arrow.compute("ascii_is_decimal", strings))

    no_zeros, before_zeros = without("r", "0", text)
    no_mark, before_mark = without("r", ".,", no_zeros)
    fractional = (before_zeros < lengths) & (before_mark == before_zeros - 1) & is_digits(no_mark)
    ends = np.where(fractional, before_mark, lengths)
    zeros = np.minimum(lengths - without("l", "0", text)[1], ends - 1)
    skipped = np.where(fractional | is_digits(text), zeros, 0)
    return starts + skipped, ends - skipped


def _ungrouped(text: arrow.Array) -> arrow.Array:
    """A spreadsheet may show 1000 as 1,000."""
    if b"," not in arrow.text_bytes(text)[0]:
        return text
    grouped = arrow.matches(text, r"[1-9][0-9]{0,2}(?:,[0-9]{3})+")
    plain = arrow.compute(
        "replace_substring", arrow.kept(text, grouped), pattern=",", replacement=""
    )
    return arrow.replaced(text, grouped, plain)


def _without_exponents(text: arrow.Array) -> arrow.Array:
    """R writes 100000 as 1e+05, which is exact. Excel's 1.23457E+11 has lost digits."""
    if b"+" not in arrow.text_bytes(text)[0]:
        return text
    if (rounded := arrow.matches(text, r"[0-9][.,][0-9]{1,5}E\+[0-9]{2}")).any():
        raise BadCell.first(
            rounded,
            "is an ID that a spreadsheet has rounded",
            "Export the column again, formatted as text.",
        )
    if not (short := arrow.matches(text, r"[0-9](?:\.[0-9]+)?[eE]\+[0-9]{1,2}")).any():
        return text
    spelled = (f"{Decimal(cell):f}" for cell in arrow.kept(text, short).to_pylist())
    return arrow.replaced(text, short, arrow.from_strings(spelled))
