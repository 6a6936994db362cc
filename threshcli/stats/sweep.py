"""What figures along a score are drawn from. None of it is stored, and it needs no NumPy."""

from typing import NamedTuple

from threshcli.stats.metrics import Cells
from threshcli.stats.selection_results import Histogram

MOST_DRAWN = 12  # heads or groups


class Sweep(NamedTuple):
    """The 2×2 table, in sampling weights if there are any, at each of many ascending thresholds."""

    thresholds: list[float]
    tables: list[Cells]


class ScoreCurves(NamedTuple):
    histogram: Histogram | None
    sweep: Sweep | None


RowCurves = dict[tuple[str, str | None], ScoreCurves]  # by head, and by group under --per
