"""The decision that a lock is compared with: a rule on a column, or a copy of another lock's."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from threshcli.errors import InputError, listed, quoted
from threshcli.protocol import values
from threshcli.protocol.interpretation import HEAD, targets
from threshcli.protocol.schema import Baseline, Procedure
from threshcli.stats.classifier import Classifier, Comparator, Cut, Head, roles_of

_RULE = re.compile(r"([^<>=]+)(>=|<=|>|<)([^<>=]+)")


def _parts(rule: str) -> re.Match[str] | None:
    return _RULE.fullmatch(rule.replace("≥", ">=").replace("≤", "<="))


def ranks_by_levels(rule: str, levels: Sequence[str]) -> bool:
    """Whether the rule cuts at one of these words, as "rapid>=Positive" does."""
    parts = _parts(rule)
    if parts is None or values.is_number(parts[3]):
        return False
    return parts[3].strip().casefold() in {level.casefold() for level in levels}


def baseline_of_rule(rule: str, procedure: Procedure, levels: Sequence[str]) -> Baseline:
    if (parts := _parts(rule)) is None:
        raise InputError(f"{quoted(rule)} is not a rule on a column.", "Write it like 'bmi>=30'.")
    column = values.text(parts[1])
    comparator: Comparator = parts[2]  # type: ignore[assignment]
    own_levels = tuple(levels) if ranks_by_levels(rule, levels) else ()
    cut = Cut(comparator, values.ranked(values.cutoff(parts[3]), own_levels))
    heads = (
        Head(target.name, column.replace(HEAD, target.name), target.label, cut, own_levels)
        for target in targets(procedure)
    )
    return Baseline(Classifier(tuple(heads)))


def copied_classifier(theirs: Classifier, procedure: Procedure, score: str | None) -> Classifier:
    """Another lock's decision, judged against this procedure's labels, and reading `score`."""
    by_name = {head.name: head for head in theirs.heads}
    heads = []
    for target in targets(procedure):
        if target.name not in by_name:
            raise InputError(
                f"The baseline lock has the heads {listed(filter(None, by_name)) or 'none'}, and "
                f"this one {listed(procedure.heads) or 'none'}.",
                "Compare locks that decide the same outcomes.",
            )
        head = by_name[target.name]
        if len(roles_of(head.policy)) > 1 and procedure.rule_out is None:
            raise InputError(
                "The baseline lock has two cutoffs, so it leaves undecided whom this one decides.",
                "Give one of its cutoffs as a rule, such as --baseline 'old>=5'.",
            )
        column = score.replace(HEAD, target.name) if score else head.score
        heads.append(replace(head, score=column, label=target.label))
    return Classifier(tuple(heads))
