"""Every candidate with its counts and metrics, for `--curve` and the Python API."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from threshcli.errors import InfeasibleError
from threshcli.stats.arrays import chunks
from threshcli.stats.classifier import points_up
from threshcli.stats.floats import figure, value
from threshcli.stats.metrics import Cells, available
from threshcli.stats.selection.choice import Choice
from threshcli.stats.selection.curve import Curve
from threshcli.stats.selection.guarantee import PlainSearch
from threshcli.stats.selection.optimum import feasible


def candidate_table(choice: Choice, search: PlainSearch) -> Iterator[dict[str, Any]]:
    """Columns of a few thousand candidates at a time, by ascending threshold.

    The counts are of observations, and the metrics are weighted.
    """
    curve, rule, tally = choice.curve, search.rule, choice.rows.tally
    tested = _tested(curve, search)
    names = [name for name in available(rule.setting) if name not in Cells._fields]
    for part in chunks(len(curve)):
        positions = np.arange(part.start, part.stop)
        if points_up(rule.comparator):
            positions = len(curve) - 1 - positions
        cells, counts = (
            curve.cells(positions),
            tally.counts_at(rule.comparator, curve.cuts(positions)),
        )
        among = tested is None or np.isin(positions, tested)
        columns = {
            "threshold": curve.thresholds(positions),
            **{name: cell.astype(np.int64) for name, cell in counts._asdict().items()},
            "objective": value(rule.objective.expression, cells, rule.setting),
            "feasible": feasible(curve, positions, rule.constraints, rule.setting, among),
            **{name: figure(name, cells, rule.setting) for name in names},
        }
        if not choice.rows.labelled:
            columns = {n: columns[n] for n in ("threshold", "objective", "feasible", "flag_rate")}
        yield columns


def _tested(curve: Curve, search: PlainSearch) -> Any:
    """The positions that passed a guarantee's tests; None if it makes none."""
    if search.tests is None:
        return None
    try:
        return search.tests.passing(curve)
    except InfeasibleError:
        return np.arange(0)
