"""The calls as they would stand if the excluded subjects had gone the worst way."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from threshcli.stats.arrays import Factor, Flags
from threshcli.stats.classifier import ROLES, Policy
from threshcli.stats.evaluation.calls import Calls
from threshcli.stats.evaluation.contingency import by_class
from threshcli.stats.rows import Dropped, Rows

_ROW_COLUMNS = "scores", "labels", "counts", "ids", "cluster_ids", "weights", "cost_fp", "cost_fn"


@dataclass(frozen=True)
class Exclusions:
    """The subjects that some calls left out. Each case has the kept and the excluded together."""

    kept: Calls
    dropped: Dropped
    policy: Policy
    baseline: Policy | None
    probability: bool

    def as_errors(self) -> list[Calls]:
        """A subject with no score is called wrongly, and by the baseline rightly.

        One with no label has the label that makes its call wrong. One with no label and no definite
        call could be an error of either class, so there is a case for each, the smaller's first.
        """
        return [self._case(labels, ~labels, ~labels) for labels in self._labellings()]

    def called_alike(self) -> list[Calls]:
        """Those with no score are all flagged, all cleared, or under a band all undecided.

        Errors can lower a flag rate, and are never undecided, so they are not the worst for these.
        """
        labels = self._labellings()[0]
        everybody, nobody = np.ones_like(labels), np.zeros_like(labels)
        calls = [(everybody, everybody), (nobody, nobody)]
        if self.kept.is_band:
            calls.append((everybody, nobody))
        return [self._case(labels, lenient, strict) for lenient, strict in calls]

    def _labellings(self) -> list[Flags]:
        rows, unlabelled = self.dropped
        lenient, strict = map(Calls.of(rows, self.policy).flagged, ROLES)
        either = unlabelled & (np.isnan(rows.scores) | (lenient != strict))
        positives, negatives = by_class(self.kept.table.totals)
        classes = [bool(positives <= negatives)]
        if either.any():
            classes.append(not classes[0])
        known = np.where(unlabelled, ~strict, rows.labels)
        return [np.where(either, positive, known) for positive in classes]

    def _case(self, labels: Flags, lenient: Flags, strict: Flags) -> Calls:
        """The flags are for the rows with no score. The baseline gives those the opposite call."""
        case = _with_excluded(self.kept, self.policy, labels, (lenient, strict), self.probability)
        if not (self.kept.baseline and self.baseline):
            return case
        opposite = ~lenient, ~lenient
        rival = _with_excluded(self.kept.baseline, self.baseline, labels, opposite, False)
        return replace(case, baseline=rival)


def _with_excluded(
    kept: Calls, policy: Policy, labels: Flags, flagged: tuple[Flags, Flags], probability: bool
) -> Calls:
    """A row with no score is `flagged` or not by each cutoff, with the most extreme such score."""
    assert kept.rows.dropped is not None
    rows, (lenient, strict) = kept.rows.dropped.rows, flagged
    unscored = np.isnan(rows.scores)
    lowest, highest = (0.0, 1.0) if probability else (-np.inf, np.inf)
    scores = np.where(unscored, np.where(lenient == kept.upward, highest, lowest), rows.scores)
    flags = {}
    for role, own in Calls.of(rows, policy).flags.items():
        assumed = strict if role == "rule_in" else lenient
        flags[role] = np.append(kept.flags[role], np.where(unscored, assumed, own))
    everybody = _joined(kept.rows, replace(rows, scores=scores, labels=labels))
    return Calls(everybody, flags, kept.upward)


def _joined(first: Rows, second: Rows) -> Rows:
    columns: dict[str, Any] = {
        name: np.append(getattr(first, name), getattr(second, name))
        for name in _ROW_COLUMNS
        if getattr(first, name) is not None
    }
    groups = {name: _joined_factor(own, second.groups[name]) for name, own in first.groups.items()}
    return Rows(**columns, groups=groups)


def _joined_factor(*factors: Factor) -> Factor:
    levels = sorted({level for factor in factors for level in factor.levels})
    places = {level: place for place, level in enumerate(levels)}
    codes = [np.array([places[v] for v in f.levels], np.int32).take(f.codes) for f in factors]
    return Factor(np.concatenate(codes), levels)
