"""Subject IDs as 64-bit digests, equal where a spreadsheet would have made the IDs equal."""

from decimal import Decimal
from functools import cache
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from threshcli import limits
from threshcli.data import arrow
from threshcli.data.cells import refuse, trimmed
from threshcli.protocol.spelling import MISSING
from threshcli.stats.arrays import Digests, Flags, Ints, run_starts

NO_ID = 0  # the digest of the empty text, which every missing ID is given
_MASKS = np.array([(1 << 8 * size) - 1 for size in range(9)], dtype=np.uint64)
_WHOLE_FLOATS = {pa.float64(): 1e15, pa.float32(): 2.0**24}  # from here, digits may be lost


class Ids(NamedTuple):
    digests: Digests
    numbered: Flags  # which are whole numbers


def mixed(words: Digests) -> Digests:
    """SplitMix64's finaliser, in place: a bijection in which every bit affects every other."""
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        words ^= words >> np.uint64(shift)
        words *= np.uint64(factor)
    words ^= words >> np.uint64(31)
    return words


def read_ids(column: arrow.Array) -> Ids:
    """Raises BadCell for an ID that is too long, or that a spreadsheet has rounded."""
    text = arrow.as_text(column)
    content, offsets = arrow.text_bytes(text)
    plain = content.isdigit()
    if not plain and not content.isalnum():
        text = _respelled(text)
        content, offsets = arrow.text_bytes(text)
    starts: Ints = offsets[:-1].astype(np.int64)
    lengths: Ints = np.diff(offsets).astype(np.int64)
    refuse(lengths > limits.ID_BYTES, f"is over {limits.ID_BYTES} bytes long", "Check --id.")
    padded = np.frombuffer(content + bytes(8), np.uint8)
    first = padded.take(starts)
    numbered = (first >= ord("0")) & (first <= ord("9")) & (lengths > 0)
    if numbered.any() and (not plain or (first == ord("0")).any()):
        numbered, starts, lengths = _significant_digits(text, starts, lengths)
    digests = _digests(padded, starts, lengths)
    short = np.flatnonzero((lengths <= max(map(len, MISSING))) & ~numbered)
    digests[short[np.isin(digests[short], _missing_digests())]] = NO_ID
    return Ids(digests, numbered)


def rounded_ids(column: arrow.Array, typed: Flags | None) -> Flags:
    """Which IDs came from floats too large to hold every digit. `typed` cells were floats."""
    if largest := _WHOLE_FLOATS.get(column.type):
        rounded: Flags = np.abs(arrow.filled(column, f"f{column.type.byte_width}", 0)) >= largest
        return rounded
    rounded = np.zeros(len(column), dtype=bool)
    if pa.types.is_integer(column.type) or pa.types.is_decimal(column.type):
        return rounded
    content, _ = arrow.text_bytes(text := arrow.as_text(column))
    if b"+" in content or b"." in content:
        exponent = r"[0-9](?:\.[0-9]+[eE]\+?|[eE]\+)(?:1[5-9]|[2-9][0-9])"  # 1e17 may be hex
        rounded |= arrow.matches(text, rf"\s*-?(?:{exponent}|[1-9][0-9]{{15,}}\.0)\s*")
    if typed is not None and typed.any():
        rounded |= typed & arrow.matches(text, r"-?(?:[0-9]{16,}|[0-9][eE](?:1[5-9]|[2-9][0-9]))")
    return rounded


def text_digests(strings: list[str]) -> Digests:
    content, offsets = arrow.text_bytes(arrow.from_strings(strings))
    return _digests(np.frombuffer(content + bytes(8), np.uint8), offsets[:-1], np.diff(offsets))


def distinct_ids(digests: Digests) -> Digests:
    """Sorted, and without the missing one."""
    ordered = np.sort(digests)
    return ordered.compress(run_starts(ordered) & (ordered != NO_ID))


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
    shortest = int(lengths.min(initial=limits.ID_BYTES))
    for offset in range(0, int(lengths.max(initial=0)), 8):
        live = slice(None) if offset < shortest else np.flatnonzero(lengths > offset)
        word = words[offset:][starts[live]]
        if offset + 8 > shortest:
            word &= _MASKS.take(lengths[live] - offset, mode="clip")
        word ^= digests[live]
        digests[live] = mixed(word)
    return digests


def _respelled(text: arrow.Array) -> arrow.Array:
    text = trimmed(text)
    content, _ = arrow.text_bytes(text)
    if b"+" in content:
        text = _without_exponents(text)
    if b"," in content:
        text = _ungrouped(text)
    if not content.isascii():  # an accent may be one character or two
        text = arrow.compute("utf8_normalize", text, form="NFD")
    return text


def _significant_digits(text: arrow.Array, starts: Ints, lengths: Ints) -> tuple[Flags, Ints, Ints]:
    """Which are whole numbers, with 007 and 7.0 narrowed to their 7 as text: a long ID would not
    survive a float.
    """

    def without(side: str, characters: str, strings: arrow.Array) -> tuple[arrow.Array, Ints]:
        cut = arrow.compute(f"ascii_{side}trim", strings, characters=characters)
        return cut, np.diff(arrow.text_bytes(cut)[1])

    def is_digits(strings: arrow.Array) -> Flags:
        return arrow.flags(arrow.compute("ascii_is_decimal", strings))

    whole, ends = is_digits(text), lengths
    content, _ = arrow.text_bytes(text)
    if b"." in content or b"," in content:
        no_zeros, before_zeros = without("r", "0", text)
        no_mark, before_mark = without("r", ".,", no_zeros)
        one_mark = (before_zeros < lengths) & (before_mark == before_zeros - 1)
        fractional = one_mark & is_digits(no_mark)
        whole, ends = whole | fractional, np.where(fractional, before_mark, lengths)
    if not whole.any():
        return whole, starts, lengths
    zeros = np.minimum(lengths - without("l", "0", text)[1], ends - 1)
    skipped = np.where(whole, zeros, 0)
    return whole, starts + skipped, ends - skipped


def _ungrouped(text: arrow.Array) -> arrow.Array:
    """A spreadsheet may show 1000 as 1,000."""
    grouped = arrow.matches(text, r"[1-9][0-9]{0,2}(?:,[0-9]{3})+")
    plain = arrow.compute(
        "replace_substring", arrow.kept(text, grouped), pattern=",", replacement=""
    )
    return arrow.replaced(text, grouped, plain)


def _without_exponents(text: arrow.Array) -> arrow.Array:
    """R writes 100000 as 1e+05, which is exact. Excel's 1.23457E+11 has lost digits."""
    refuse(
        arrow.matches(text, r"[0-9][.,][0-9]{1,5}E\+[0-9]{2}"),
        "is an ID that a spreadsheet has rounded",
        "Export the column again, formatted as text.",
    )
    if not (short := arrow.matches(text, r"[0-9](?:\.[0-9]+)?[eE]\+[0-9]{1,2}")).any():
        return text
    spelled = (f"{Decimal(cell):f}" for cell in arrow.kept(text, short).to_pylist())
    return arrow.replaced(text, short, arrow.from_strings(spelled))
