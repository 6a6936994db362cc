"""Using a lock from Python."""

import warnings
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from threshcli.api.arguments import PathName, path_of
from threshcli.api.study_results import HasClassifier
from threshcli.data.scan import scan
from threshcli.data.source import opened
from threshcli.errors import InputError, listed
from threshcli.events import Lock
from threshcli.ledger.access import DEFAULT_LOCK, Access, open_anywhere
from threshcli.ledger.rules.standing import failed_test
from threshcli.messages.notice import Notice
from threshcli.protocol.schema import FileFormat
from threshcli.serving.column_names import as_spelled
from threshcli.serving.deciding import Decider
from threshcli.serving.sql import as_sql
from threshcli.stats.arrays import Ints
from threshcli.stats.classifier import Call, Classifier, Head, roles_of

_OF_A_BAND = np.array([0, 1, "undecided", None], dtype=object)  # by Call


@dataclass(frozen=True)
class LockedRule(HasClassifier):
    """A verified lock, ready to decide."""

    hash: str
    classifier: Classifier = field(repr=False, compare=False)
    _lock: Lock = field(repr=False)
    warnings: list[Notice] = field(compare=False)

    @property
    def score(self) -> str:
        """The name of the score column, or of the first head's."""
        return self.classifier.heads[0].score

    def predict(self, data: Any) -> Any:
        """The calls: 1, 0 or, between two cutoffs, "undecided".

        `data` are scores, or a frame or dict of columns, which a rule on several columns needs.
        pandas data give a Series with their index, which is <NA> for a missing score. Anything
        else gives a NumPy array, and a missing score is an InputError. With heads there is a
        column for each, in a DataFrame or a dict.
        """
        columns, shape = self._columns(data)
        by_head = zip(self.classifier.heads, self._calls(columns), strict=True)
        if hasattr(data, "iloc"):
            import pandas as pd

            series = {head.name: _series(head, calls, data.index) for head, calls in by_head}
            return series[""] if "" in series else pd.DataFrame(series)
        arrays = {head.name: _array(head, calls).reshape(shape) for head, calls in by_head}
        return arrays.get("", arrays)

    def sql(self) -> str:
        """What `threshcli apply --sql` prints."""
        return as_sql(as_spelled(self._lock), self._lock.procedure.na)

    def _columns(self, data: Any) -> tuple[Any, tuple[int, ...]]:
        """A frame, and the shape of its calls."""
        if isinstance(data, Mapping) or hasattr(data, "columns"):
            return data, (-1,)
        if len(needed := self.classifier.columns) > 1:
            raise InputError(f"This rule reads {listed(needed)}.", "Pass a frame that has them.")
        if isinstance(data, list | tuple) and not any(map(np.ndim, data[:1])):
            return {self.score: data}, (-1,)
        if (shape := np.shape(data))[1:] not in ((), (1,)):
            raise InputError(
                f"The scores have the shape {shape}, not one for each row.",
                "Of `predict_proba`, pass the positive class's column: [:, 1].",
            )
        return {self.score: data if len(shape) == 1 else np.ravel(data)}, shape

    def _calls(self, columns: Any) -> list[Ints]:
        with opened(columns, FileFormat()) as source:
            decider = Decider(source, self._lock.procedure, self.classifier)
            with scan(decider.reader, decider.kinds, decider.calls) as batches:
                empty = [np.empty(0, np.int8) for _ in self.classifier.heads]
                return [np.concatenate(parts) for parts in zip(empty, *batches, strict=True)]


def _array(head: Head, calls: Ints) -> NDArray[Any]:
    if (missing := calls == Call.MISSING).any():
        raise InputError(
            f"The score at position {missing.argmax()} is missing.",
            "Leave it out, or pass pandas data to get <NA> for it.",
        )
    return _OF_A_BAND[calls] if len(roles_of(head.policy)) > 1 else calls


def _series(head: Head, calls: Ints, index: Any) -> Any:
    import pandas as pd

    missing = calls == Call.MISSING
    if len(roles_of(head.policy)) > 1:
        words = _OF_A_BAND[calls]
        words[missing] = pd.NA
        return pd.Series(words, index, dtype=object, name="prediction")
    return pd.Series(pd.arrays.IntegerArray(calls, missing), index, name="prediction")


def load_lock(
    path: PathName = DEFAULT_LOCK,
    *,
    ledger: PathName | None = None,
    allowed_signers: PathName | None = None,
    expect_lock: str | None = None,
) -> LockedRule:
    """Verify a lock as `threshcli apply` does, and return its rule.

    Away from its ledger, a lock needs `allowed_signers` or `expect_lock`. Raises
    `threshcli.errors.IntegrityError` if it cannot be trusted. If the lock failed its test, the
    rule's `warnings` say so, and so does a UserWarning.
    """
    access = Access(
        locks=[Path(path)],
        ledger=path_of(ledger),
        expected=[] if expect_lock is None else [expect_lock],
        allowed_signers=path_of(allowed_signers),
    )
    _, history, [locked] = open_anywhere(access)
    if failure := failed_test(history, locked.hash):
        warnings.warn(f"{failure.message} ({failure.code})", stacklevel=2)
    return LockedRule(
        hash=locked.hash,
        classifier=locked.lock.classifier,
        _lock=locked.lock,
        warnings=[failure] if failure else [],
    )
