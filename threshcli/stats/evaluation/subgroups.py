"""The main figures within each subgroup, and whether the subgroups differ."""

from collections.abc import Sequence

import numpy as np

from threshcli.parallel import in_order
from threshcli.stats.arrays import Ints
from threshcli.stats.evaluation.analysis import FEWEST_SUBJECTS, Analysis
from threshcli.stats.evaluation.binomial import Proportion
from threshcli.stats.evaluation.calls import Calls, at_cutoff
from threshcli.stats.evaluation.data_warnings import FEW_SUBJECTS, class_subjects
from threshcli.stats.evaluation.performance import main_metrics, performance
from threshcli.stats.evaluation.table_intervals import proportion_of
from threshcli.stats.results import OTHER, Subgroup
from threshcli.stats.rows import Rows

# A group with this many subjects among its first rows is large, and needs no exact count.
_PLENTY, _GLANCE = 100, 1000


def subgroups(
    calls: Calls, analysis: Analysis, measured: Sequence[Subgroup] = ()
) -> list[Subgroup]:
    """Of every grouping column. Some may have been `measured` already."""
    known = {(found.column, found.value): found for found in measured}

    def measure(group: tuple[str, str, Ints]) -> Subgroup:
        column, value, members = group
        return known.get((column, value)) or subgroup(column, value, calls.take(members), analysis)

    groups = (
        (column, value, members)
        for column in calls.rows.groups
        for value, members in split(calls.rows, column).items()
    )
    return list(in_order(measure, groups))


def subgroup(column: str, value: str, calls: Calls, analysis: Analysis) -> Subgroup:
    """From the calls on its own rows."""
    sizes = class_subjects(calls)
    return Subgroup(
        column=column,
        value=value,
        small=min(sizes if calls.rows.labelled else [sum(sizes)]) < FEW_SUBJECTS,
        performance=performance(calls, analysis, main_metrics(analysis)),
    )


def split(rows: Rows, column: str) -> dict[str, Ints]:
    """The rows of each subgroup that may be stored.

    Those of too few subjects are pooled as "(other)", with the next smallest if they are still
    too few. So neither a subgroup, nor the total less the others, describes just a few people.
    """
    groups = rows.members(column)
    sizes = {value: _subjects(rows, members) for value, members in groups.items()}
    pooled = [value for value in groups if sizes[value] < FEWEST_SUBJECTS or value == OTHER]
    if not pooled:
        return groups
    other = np.concatenate([groups.pop(value) for value in pooled])
    if _subjects(rows, other) < FEWEST_SUBJECTS:
        if not groups:
            return {}
        other = np.append(other, groups.pop(min(groups, key=sizes.__getitem__)))
    return groups | {OTHER: other}


def heterogeneity(calls: Calls, column: str) -> dict[str, float]:
    """For sensitivity and specificity, the p-value of Pearson's χ² test that the groups agree."""
    parts = [calls.take(members) for members in split(calls.rows, column).values()]
    found = {}
    for role in calls.flags:
        for name in ("sensitivity", "specificity"):
            p = _homogeneity([proportion_of(name, part.table_of(role)) for part in parts])
            if p is not None:
                found[at_cutoff(role, name)] = p
    return found


def _subjects(rows: Rows, members: Ints) -> int:
    """The fewer of its IDs and its clusters. Only a small number need be exact."""
    size = len(members) if rows.counts is None else int(rows.counts[members].sum())
    for keys in (rows.ids, rows.cluster_ids):
        if keys is not None and len(set(keys[members[:_GLANCE]].tolist())) < _PLENTY:
            size = min(size, len(set(keys[members].tolist())))
    return size


def _homogeneity(shares: Sequence[Proportion]) -> float | None:
    """Each group counts for its effective size, which allows for weights and repeated subjects."""
    from scipy.special import chdtrc

    sums = np.array([(p.total, p.total + r.total, p.squares + r.squares) for p, r in shares])
    if len(sums) < 2 or np.count_nonzero(sums[:, 1]) < 2:
        return None
    parts, wholes, squares = sums[sums[:, 1] > 0].T
    rates, sizes = parts / wholes, wholes**2 / squares
    common = np.average(rates, weights=sizes)
    if not 0 < common < 1:
        return 1.0
    return float(chdtrc(len(rates) - 1, sizes @ (rates - common) ** 2 / (common * (1 - common))))
