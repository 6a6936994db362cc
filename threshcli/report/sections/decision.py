"""The classifier in words: a sentence where that can hold it, and otherwise a table."""

import math
from collections.abc import Iterator, Sequence

from threshcli.protocol.schema import Procedure
from threshcli.report.document import Block, Headline, Table, Text
from threshcli.report.wording import counted, cutoff_value, left_to_report, sentences, series, short
from threshcli.stats.classifier import Band, Classifier, Comparator, Cut, Head, roles_of

_OPPOSITE: dict[Comparator, Comparator] = {">=": "<", ">": "<=", "<=": ">", "<": ">="}
_GROUPS_IN_A_SENTENCE = 2


def _cleared(cut: Cut) -> Cut:
    """The scores that the cut does not flag."""
    return Cut(_OPPOSITE[cut.comparator], cut.threshold)


def _conditions(head: Head, policy: Cut | Band, procedure: Procedure, exact: bool) -> list[str]:
    """When a subject is positive; or when ruled out, and when ruled in."""
    cuts = [_cleared(policy.rule_out), policy.rule_in] if isinstance(policy, Band) else [policy]
    return [
        f"{head.score} {cut.comparator} {cutoff_value(head, cut.threshold, procedure, exact)}"
        for cut in cuts
    ]


def is_band(classifier: Classifier) -> bool:
    return len(roles_of(classifier.heads[0].policy)) > 1


def has_long_cutoffs(classifier: Classifier) -> bool:
    """Whether any has more digits than a person would quote."""
    thresholds = (cutoff.cut.threshold for cutoff in classifier.cutoffs)
    return any(float(f"{threshold:.6g}") != threshold for threshold in thresholds)


def fits_a_sentence(classifier: Classifier) -> bool:
    head = classifier.heads[0]
    if head.name:
        return False
    if head.group_column is None:
        return True
    return not is_band(classifier) and len(head.by_group) <= _GROUPS_IN_A_SENTENCE


def sentence(classifier: Classifier, procedure: Procedure, exact: bool = True) -> str:
    """Such as "Call positive when score >= 0.68". Unless `exact`, cutoffs have few digits."""
    head = classifier.heads[0]
    of_condition = f" {procedure.condition}" if procedure.condition else ""
    positive = f"positive for {procedure.condition}" if procedure.condition else "positive"
    if not fits_a_sentence(classifier):
        places = [f"each of {counted(len(classifier.heads), 'outcome')}"] if head.name else []
        if head.group_column:
            places.append(f"each value of {head.group_column}")
        if is_band(classifier):
            return f"Rule out or rule in{of_condition} by two cutoffs for {series(places)}"
        return f"Call {positive} by a cutoff for {series(places)}"
    if isinstance(head.policy, Band):
        low, high = _conditions(head, head.policy, procedure, exact)
        return f"Rule out{of_condition} when {low}; rule in when {high}"
    conditions = []
    for group, policy in head.by_group.items():
        [condition] = _conditions(head, policy, procedure, exact)
        conditions.append(f"{condition} ({head.group_column} {group})" if group else condition)
    return f"Call {positive} when {series(conditions, 'or')}{_extreme(classifier.only_cut)}"


def _extreme(cut: Cut | None) -> str:
    if cut is None or math.isfinite(cut.threshold):
        return ""
    return ", which flags everybody" if cut.flags(0.0) else ", which flags nobody"


def table(
    classifier: Classifier, procedure: Procedure, most: int | None = None, exact: bool = True
) -> Table:
    """Every cutoff, or the first `most` rows."""
    rows = [
        [
            Text(", ".join(filter(None, [head.name, group]))),
            *(Text(text, "strong") for text in _conditions(head, policy, procedure, exact)),
        ]
        for head in classifier.heads
        for group, policy in head.by_group.items()
    ]
    shown, first = rows[:most], classifier.heads[0]
    place = ", ".join(filter(None, ["Outcome" if first.name else None, first.group_column]))
    calls = ["Ruled out when", "Ruled in when"] if is_band(classifier) else ["Positive when"]
    note = sentences(
        None if exact else 'These are rounded; "The rule" has them in full.',
        left_to_report(len(rows) - len(shown)),
    )
    return Table([place, *calls], shown, "<" * (1 + len(calls)), note, title="Cutoffs")


def opening(
    classifier: Classifier, procedure: Procedure, badges: Sequence[Text], most: int
) -> Iterator[Block]:
    """The top of a command's summary."""
    yield Headline(sentence(classifier, procedure), badges)
    if not fits_a_sentence(classifier):
        yield table(classifier, procedure, most)


def name_of(head: Head) -> str:
    """What to call a test: its column, and its cutoff if it has just one."""
    if not isinstance(cut := head.policy, Cut):
        return head.score
    value = head.spell(cut.threshold) if head.levels else short(cut.threshold, [0, 1])
    return f"{head.score} {cut.comparator} {value}"


def phrases(classifier: Classifier) -> list[str]:
    """Every cutoff in full, such as "F rule-out: troponin >= 5"."""
    if any(head.levels for head in classifier.heads):
        return classifier.describe()
    return [phrase.removesuffix(".0") for phrase in classifier.describe()]
