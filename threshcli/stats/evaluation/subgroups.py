"""The main figures within each subgroup, at the locked threshold."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from threshcli.stats.classifier import Decision, points_up
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.contingency import Table
from threshcli.stats.evaluation.data_warnings import FEW_SUBJECTS, class_subjects
from threshcli.stats.evaluation.influence import Ranked
from threshcli.stats.evaluation.ranking import auc_estimates
from threshcli.stats.evaluation.table_intervals import estimate, main_metrics
from threshcli.stats.results import Subgroup
from threshcli.stats.rows import Factor, Rows


def subgroups(rows: Rows, decision: Decision, analysis: Analysis) -> list[Subgroup]:
    if rows.groups and rows.clusters is None:
        rows = replace(rows, ids=None)  # or every group would search them for repeats again
    return [
        _subgroup(column, value, members, decision, analysis)
        for column, factor in rows.groups.items()
        for value, members in _split(rows, factor)
    ]


def _split(rows: Rows, factor: Factor) -> Iterator[tuple[str, Rows]]:
    codes = factor.codes.astype(np.min_scalar_type(len(factor.levels)))  # narrow ones sort by radix
    order = np.argsort(codes, kind="stable")
    starts = codes.searchsorted(np.arange(1, len(factor.levels), dtype=codes.dtype), sorter=order)
    for value, members in zip(factor.levels, np.split(order, starts), strict=True):
        if len(members):
            yield value, rows.take(members)


def _subgroup(
    column: str, value: str, rows: Rows, decision: Decision, analysis: Analysis
) -> Subgroup:
    table = Table.of(rows, decision)
    metrics = {name: estimate(name, table, analysis) for name in main_metrics(analysis)}
    auc = auc_estimates(Ranked(rows, points_up(decision.comparator)), analysis)
    metrics["auc"] = auc.get("auc_small_sample", auc["auc"])
    small = min(class_subjects(rows)) < FEW_SUBJECTS
    return Subgroup(column, value, small, table.as_counts(), metrics)
