"""Every candidate with its counts and metrics, for `--curve` and the Python API."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from threshcli.stats.arrays import chunks
from threshcli.stats.classifier import points_up
from threshcli.stats.floats import figure, value
from threshcli.stats.metrics import Cells, available
from threshcli.stats.selection.curve import Curve
from threshcli.stats.selection.guarantee import secure
from threshcli.stats.selection.optimum import feasible
from threshcli.stats.selection.rule import Rule
from threshcli.stats.tally import Tally


def candidate_table(tally: Tally, rule: Rule) -> Iterator[dict[str, Any]]:
    """Columns of a few thousand candidates at a time, by ascending threshold."""
    curve = Curve.of(tally, rule)
    secured = secure(curve, rule)
    allowed, plain = secured.allowed(), secured.rule
    names = [name for name in available(rule.setting) if name not in Cells._fields]
    for part in chunks(len(curve)):
        positions = np.arange(part.start, part.stop)
        if points_up(rule.comparator):
            positions = len(curve) - 1 - positions
        thresholds, cells = curve.thresholds(positions), curve.cells(positions)
        tested = allowed is curve or np.isin(thresholds, np.asarray(allowed.given))
        yield {
            "threshold": thresholds,
            **{name: counts.astype(np.int64) for name, counts in cells._asdict().items()},
            "objective": value(rule.objective.expression, cells, rule.setting),
            "feasible": feasible(cells, plain.constraints, rule.setting, among=tested),
            **{name: figure(name, cells, rule.setting) for name in names},
        }
