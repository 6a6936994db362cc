"""Columns of groups: subgroups to report, and groups that have their own cutoffs."""

from collections.abc import Mapping, Sequence

from threshcli.data.cells import having, refuse
from threshcli.data.dataset import Pair
from threshcli.errors import listed
from threshcli.protocol.spelling import SYSTEM_MISSING, category
from threshcli.stats.arrays import Factor, Flags, Ints
from threshcli.stats.factors import NO_GROUP, sorted_factor


def subgroups(codes: Ints, levels: Sequence[str], texts: Mapping[str, str]) -> Factor:
    """`texts` are what a statistics package's codes stand for."""
    return sorted_factor(codes, [category(texts.get(level, level)) for level in levels])


def with_dots_missing(factor: Factor) -> Factor:
    """Subgroups in which a statistics package's missing value is one like any other."""
    if not set(SYSTEM_MISSING) & set(factor.levels):
        return factor
    missing = (NO_GROUP, *SYSTEM_MISSING)
    return sorted_factor(factor.codes, ["" if n in missing else n for n in factor.levels])


def cutoff_groups(
    codes: Ints,
    levels: Sequence[str],
    texts: Mapping[str, str],
    pair: Pair,
    present: Flags | bool = True,
) -> Factor:
    """The groups of --per, spelled as the cutoffs spell them. Some levels may be unused.

    Raises BadCell if a row that is `present` has no group, or one for which no cutoff was fixed.
    """
    known = {category(c.group): c.group for c in pair.cutoffs if c.group is not None}
    names = [level if level in known else category(texts.get(level, level)) for level in levels]
    missing = [not name or name in SYSTEM_MISSING for name in names]
    remedy = "Each group of --per has its own cutoff, so fill it in."
    refuse(having(codes, missing) & present, "names no group", remedy)
    if known:
        refuse(
            having(codes, [name not in known for name in names]) & present,
            f"is not one of the groups that have a cutoff, {listed(known.values())}",
            "Correct it, or make a lock with a cutoff for this group.",
        )
    return sorted_factor(codes, [known.get(name, name) for name in names])
