"""The Python API: use a lock in production, or try a rule on data in memory."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from threshcli.errors import InputError, quoted, suggestion
from threshcli.ledger.access import DEFAULT_LOCK, Access, open_locks
from threshcli.protocol import interpretation as meaning
from threshcli.protocol.assemble import assemble, convert
from threshcli.protocol.schema import Procedure, options_of
from threshcli.stats.classifier import Comparator, Decision
from threshcli.stats.results import Counts, CrossValidation, Notice, Stability
from threshcli.stats.tally import Tally

if TYPE_CHECKING:
    from pandas import DataFrame

PathName = str | PathLike[str]


@dataclass(frozen=True)
class LockedRule:
    threshold: float
    comparator: Comparator
    score: str  # the name of the score column
    hash: str
    probability: bool = False

    def predict(self, scores: ArrayLike) -> Any:
        """1 for each score that is called positive, else 0.

        A pandas Series gives a Series with the same index, which is <NA> for a missing score.
        Anything else gives a NumPy array of the same shape, and a missing score is an error.
        """
        is_series = (
            hasattr(scores, "index") and hasattr(scores, "to_numpy") and np.ndim(scores) == 1
        )
        numbers = self._numbers(scores, is_series)
        missing = np.isnan(numbers)
        calls = np.asarray(Decision(self.comparator, self.threshold).flags(numbers)).view(np.int8)
        if is_series:
            import pandas as pd

            index = scores.index  # type: ignore[union-attr]
            return pd.Series(pd.arrays.IntegerArray(calls, missing), index, name="prediction")
        if missing.any():
            raise InputError(
                f"The score at position {missing.argmax()} is missing.",
                "Leave it out, or pass a pandas Series to get <NA> for it.",
            )
        return calls

    def sql(self) -> str:
        return Decision(self.comparator, self.threshold).sql(self.score)

    def _numbers(self, scores: Any, is_series: bool) -> NDArray[np.float64]:
        """Always doubles: NumPy would round the threshold to compare it with float32."""
        try:
            if is_series:
                scores = scores.to_numpy(float, na_value=np.nan)
            if isinstance(scores, np.ma.MaskedArray):
                scores = np.where(scores.mask, np.nan, scores.data)
            numbers = np.asarray(scores, dtype=float)
        except (TypeError, ValueError) as error:
            raise InputError(f"The scores are not all numbers: {error}.") from None
        bad = (numbers < 0) | (numbers > 1) if self.probability else np.isinf(numbers)
        if bad.any():
            problem = "not a probability" if self.probability else "infinite"
            raise InputError(f"The score at position {bad.argmax()} is {problem}.")
        return numbers


def load_lock(
    path: PathName = DEFAULT_LOCK,
    *,
    ledger: PathName | None = None,
    allowed_signers: PathName | None = None,
    expect_lock: str | None = None,
) -> LockedRule:
    """Verify a lock as `threshcli apply` does, and return its rule.

    Away from its ledger, a lock needs `allowed_signers` or `expect_lock`. Raises
    `threshcli.errors.IntegrityError` if it cannot be trusted.
    """
    access = Access(
        locks=[Path(path)],
        ledger=None if ledger is None else Path(ledger),
        expected=[] if expect_lock is None else [expect_lock],
        allowed_signers=None if allowed_signers is None else Path(allowed_signers),
    )
    [(_, hash, _, lock)] = open_locks(access, may_be_away=True).locks
    probability = meaning.probabilities(lock.procedure)
    return LockedRule(lock.threshold, lock.comparator, lock.procedure.score, hash, probability)


@dataclass(frozen=True)
class SelectionResult:
    """A threshold and its apparent figures, which are optimistic."""

    threshold: float
    comparator: Comparator
    counts: Counts
    metrics: dict[str, float | None]
    tied: list[float]
    tied_count: int
    stability: Stability | None
    cross_validation: CrossValidation | None
    warnings: list[Notice]
    excluded: int
    _procedure: Procedure = field(repr=False)
    _tally: Tally = field(repr=False, compare=False)

    @cached_property
    def curve(self) -> "DataFrame":
        """A row for each candidate threshold, ascending, as `--curve` writes them."""
        import pandas as pd

        from threshcli.stats.selection.candidate_table import candidate_table
        from threshcli.steps.selection import searched_rule

        parts = candidate_table(self._tally, searched_rule(self._procedure))
        return pd.concat(map(pd.DataFrame, parts), ignore_index=True)


def select(
    data: "DataFrame | Mapping[str, ArrayLike] | ArrayLike",
    labels: ArrayLike | None = None,
    /,
    **options: Any,
) -> SelectionResult:
    """Choose a threshold from `(scores, labels)`, or from a DataFrame or dict of columns.

    The options are those of a protocol file, as in `maximize="youden"`. This records nothing: no
    ledger learns that these subjects were looked at, so never pass it a test set.
    """
    from threshcli.data.formats.memory import MemoryTable
    from threshcli.data.sample import with_default_id
    from threshcli.data.validate import validate
    from threshcli.steps.selection import reading_for, run_procedure

    given = {k: _option(k, v) for k, v in options.items() if v is not None and np.size(v)}
    procedure = assemble(given).procedure
    if labels is not None and procedure.score == procedure.label:
        raise InputError("score and label name the same column.", "With arrays, give neither.")
    table = MemoryTable(
        data if labels is None else {procedure.score: data, procedure.label: labels}
    )
    reading = reading_for(procedure)
    if not procedure.no_id:
        reading = with_default_id(reading, table, "the data")
    valid = validate(table, "the data", reading, decimal=None)
    found = run_procedure(procedure, valid.rows)
    assert found.counts is not None
    return SelectionResult(
        found.threshold,
        found.comparator,
        found.counts,
        {name: estimate.value for name, estimate in found.metrics.items()},
        found.tied,
        found.tied_count,
        found.stability,
        found.cross_validation,
        found.warnings,
        valid.excluded.total,
        procedure,
        valid.rows.tally,
    )


def _option(name: str, value: Any) -> Any:
    if name not in (known := options_of(Procedure)):
        raise InputError(f"select() has no option {quoted(name)}.", suggestion(name, known))
    items = value if np.ndim(value) else [value]
    # A float32 threshold is widened just as the scores are.
    return convert(name, [str(float(x) if isinstance(x, np.floating) else x) for x in items], name)
