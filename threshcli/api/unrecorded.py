"""Trying a rule on data in memory, with no ledger."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from numpy.typing import ArrayLike

from threshcli.api.arguments import ArrowStream, require_known
from threshcli.data.describe import excluded_from
from threshcli.data.reading import selection_reading
from threshcli.data.sample import read_frame
from threshcli.errors import InputError
from threshcli.messages.notice import Notice
from threshcli.protocol.assemble import assemble, from_flags
from threshcli.protocol.schema import Procedure, options_of
from threshcli.stats.classifier import Comparator, Cutoff
from threshcli.stats.frame import Frame
from threshcli.stats.results import Counts
from threshcli.stats.selection_results import CrossValidation, HeadSelection, Search, Stability
from threshcli.steps.selection import run_procedure

if TYPE_CHECKING:
    from pandas import DataFrame


@dataclass(frozen=True)
class SelectionResult:
    """A decision and its apparent figures, which are optimistic.

    The fields from `counts` to `cross_validation` are for the one head and its one cutoff, and
    are empty where there are several. `heads` has everything.
    """

    threshold: float | None
    comparator: Comparator
    cutoffs: list[Cutoff]
    counts: Counts | None
    metrics: dict[str, float | None]
    tied: list[float]
    tied_count: int
    stability: Stability | None
    cross_validation: CrossValidation | None
    warnings: list[Notice]
    excluded: int
    heads: dict[str, HeadSelection] = field(repr=False)
    _procedure: Procedure = field(repr=False)
    _frame: Frame = field(repr=False, compare=False)

    @cached_property
    def curve(self) -> "DataFrame":
        """A row for each candidate threshold, ascending, as `--curve` writes them."""
        import pandas as pd

        from threshcli.steps.curve_file import candidate_columns

        parts = candidate_columns(self._procedure, self._frame)
        return pd.concat(map(pd.DataFrame, parts), ignore_index=True)


def select(
    data: ArrowStream | Mapping[str, ArrayLike] | ArrayLike,
    labels: ArrayLike | None = None,
    /,
    **options: Any,
) -> SelectionResult:
    """Choose a threshold from `(scores, labels)`, or from a frame or a dict of columns.

    The options are those of a protocol file, as in `maximize="youden"`. This records nothing: no
    ledger learns that these subjects were looked at, so never pass it a test set. Raises
    InputError or InfeasibleError.
    """
    require_known(options, options_of(Procedure))
    procedure = assemble(from_flags(options)).procedure
    columns: Any = data
    if labels is not None:
        if procedure.score == procedure.label:
            raise InputError("score and label name the same column.", "With arrays, give neither.")
        columns = {procedure.score: data, procedure.label: labels}
    elif isinstance(data, list | tuple) or getattr(data, "ndim", 2) == 1:
        columns = {procedure.score: data}
    frame = read_frame(columns, selection_reading(procedure))
    found = run_procedure(procedure, frame)
    first = found.classifier.heads[0]
    head, cut = found.heads.get(""), found.classifier.only_cut
    search = head.searches[0] if head and cut and head.searches else Search()
    metrics = head.performance.metrics if head else {}
    return SelectionResult(
        threshold=cut.threshold if cut else None,
        comparator=found.classifier.cutoffs[0].cut.comparator,
        cutoffs=found.classifier.cutoffs,
        counts=head.performance.counts if head else None,
        metrics={name: estimate.value for name, estimate in metrics.items()},
        tied=search.tied,
        tied_count=search.tied_count,
        stability=search.stability,
        cross_validation=head.cross_validation if head else None,
        warnings=found.warnings,
        excluded=excluded_from(frame.rows(first.score, first.label)).total,
        heads=found.heads,
        _procedure=procedure,
        _frame=frame,
    )
