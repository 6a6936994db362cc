"""Making a Factor, with its levels in order, and finding the rows of each."""

from collections.abc import Sequence

import numpy as np

from threshcli.stats.arrays import Factor, Ints, chunks
from threshcli.stats.sorting import places_of

NO_GROUP = "(missing)"


def members_of(factor: Factor) -> dict[str, Ints]:
    """The rows of each level, in their order."""
    return dict(zip(factor.levels, places_of(factor.codes, len(factor.levels)), strict=True))


def used_codes(codes: Ints, size: int) -> list[int]:
    """Which of the codes below `size` occur."""
    if size <= 4:  # as for labels, where this is several times faster
        return [code for code in range(size) if (codes == code).any()]
    used = np.zeros(size, dtype=bool)
    for part in chunks(len(codes)):
        used[codes[part]] = True
        if used.all():
            break
    found: list[int] = np.flatnonzero(used).tolist()
    return found


def recoded(codes: Ints, places: Sequence[int]) -> Ints:
    """`places[code]` for each code."""
    if list(places) == list(range(len(places))):
        return codes.astype(np.int16, copy=False)
    table, found = np.array(places, np.int16), np.empty(len(codes), np.int16)
    for part in chunks(len(codes)):
        table.take(codes[part], out=found[part], mode="clip")
    return found


def sorted_factor(codes: Ints, levels: Sequence[str]) -> Factor:
    """Equal levels merged: whole numbers in their own order, then text, then "" as NO_GROUP."""
    ordered = sorted(set(levels), key=_rank)
    place = {level: n for n, level in enumerate(ordered)}
    codes = recoded(codes, [place[level] for level in levels])
    return Factor(codes, [level or NO_GROUP for level in ordered])


def concatenated(factors: Sequence[Factor]) -> Factor:
    levels: list[str] = []
    codes = []
    for factor in factors:
        codes.append(factor.codes.astype(np.int32) + len(levels))
        levels += ["" if level == NO_GROUP else level for level in factor.levels]
    return sorted_factor(np.concatenate(codes), levels)


def _rank(level: str) -> tuple[int, int, str]:
    if level.isdecimal():
        return 0, len(level), level
    return (1 if level else 2), 0, level
