"""What a Study returns. Each result has its command's JSON, and shows well in a notebook."""

import json
from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING, Any

from threshcli.errors import InputError
from threshcli.events import Evaluation, FinalVerdict, Status
from threshcli.messages.notice import Notice
from threshcli.report import json_mapping
from threshcli.stats.classifier import Classifier, Comparator, Cutoff
from threshcli.stats.results import Counts, Estimate, Performance, worst
from threshcli.steps.outcomes import Chosen, Evaluated

if TYPE_CHECKING:
    from collections.abc import Callable

    from threshcli.report.document import Document


class Result:
    """The outcome of one command."""

    def __init__(
        self,
        data: "Callable[[], dict[str, Any]]",
        document: "Callable[[], Document]",
        warnings: list[Notice],
    ) -> None:
        # Functions that build the JSON and the report's document, only if they are asked for.
        self.data, self.document = data, document
        self.warnings = warnings

    def to_dict(self) -> dict[str, Any]:
        """What the command prints under --json."""
        return dict(json.loads(json_mapping.as_json(self.data())))

    def flat(self) -> dict[str, float]:
        """The finite numbers by name, for an experiment tracker."""
        return json_mapping.flat(self.data())

    def __repr__(self) -> str:
        from threshcli.report.renderers import terminal

        return terminal.render(self.document(), color=False)

    def _repr_html_(self) -> str:
        from threshcli.report.renderers import notebook_html

        return notebook_html(self.document())


class HasClassifier:
    """The short ways to a decision's cutoffs."""

    classifier: Classifier

    @property
    def cutoffs(self) -> list[Cutoff]:
        return self.classifier.cutoffs

    @property
    def threshold(self) -> float | None:
        """None unless there is just one cutoff."""
        cut = self.classifier.only_cut
        return cut.threshold if cut else None

    @property
    def comparator(self) -> Comparator:
        return self.cutoffs[0].cut.comparator


class _OfClassifier(Result, HasClassifier, ABC):
    """A result about a decision, and how it did on some data."""

    @property
    @abstractmethod
    def heads(self) -> dict[str, Performance]:
        """By the head's name, which is "" without `heads`. Empty if there are no figures."""

    @property
    def counts(self) -> Counts | None:
        """None under two cutoffs, which have a table each in `heads[""].sides`."""
        return self._performance.counts

    @property
    def metrics(self) -> dict[str, Estimate]:
        return self._performance.metrics

    @property
    def _performance(self) -> Performance:
        if "" not in self.heads:
            raise InputError(
                "This result has no figures of its own.",
                "With heads, see `heads`. A gate shows none, nor does a lock made without data.",
            )
        return self.heads[""]


class Choice(_OfClassifier):
    """Of `select` and `lock`. Its figures are apparent, and so optimistic.

    A lock's can stand for the lock's path: `study.evaluate(test, lock=choice)`.
    """

    def __init__(self, chosen: Chosen, path: Path | None) -> None:
        from threshcli.report import summaries

        super().__init__(
            lambda: json_mapping.of_choice(chosen),
            lambda: summaries.of_choice(chosen),
            chosen.selection.warnings,
        )
        self.classifier = chosen.selection.classifier
        self.replayed = chosen.replayed
        self.path = path
        self.lock_hash = chosen.hash if path else None
        self._selection = chosen.selection

    @property
    def heads(self) -> dict[str, Performance]:
        return {name: head.performance for name, head in self._selection.heads.items()}

    def __fspath__(self) -> str:
        if self.path is None:
            raise InputError("This choice was not locked.", "Use `lock` in place of `select`.")
        return str(self.path)


class Look(_OfClassifier):
    """Of `evaluate` and `gate`. The figures are the first lock's; `verdict` is the worst of all."""

    def __init__(self, results: list[Evaluated]) -> None:
        from threshcli.report import summaries

        first = results[0]
        warnings = {w.message: w for result in results for w in result.tested.warnings}
        if isinstance(first.tested.event, Evaluation):
            super().__init__(
                lambda: json_mapping.of_evaluations(results),
                lambda: summaries.of_evaluations(results),
                list(warnings.values()),
            )
        else:
            super().__init__(
                lambda: json_mapping.of_gate(first),
                lambda: summaries.of_gate(first),
                list(warnings.values()),
            )
        self.classifier = first.lock.classifier
        self.replayed = all(result.replayed for result in results)
        self.lock_hash: str = first.tested.event.lock
        self.status: Status = first.tested.standing.status
        self._results = results

    @property
    def verdict(self) -> FinalVerdict | None:
        """None if no lock has a pass mark."""
        return worst(result.tested.standing.verdict for result in self._results)

    @property
    def others(self) -> list["Look"]:
        """The results of the later locks."""
        return [Look([result]) for result in self._results[1:]]

    @property
    def heads(self) -> dict[str, Performance]:
        event = self._results[0].tested.event
        if not isinstance(event, Evaluation):
            return {}
        return {name: head.performance for name, head in event.assessment.heads.items()}
