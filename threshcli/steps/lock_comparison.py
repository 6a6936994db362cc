"""Several locks on the same test subjects: each later one against the first."""

from collections.abc import Sequence

import numpy as np
from msgspec.structs import replace

from threshcli.data.sample import Sample
from threshcli.events import Lock
from threshcli.protocol.schema import Procedure
from threshcli.stats.classifier import Head
from threshcli.stats.evaluation.assess import calls_of
from threshcli.stats.evaluation.comparison import compare, holm
from threshcli.stats.metrics import METRICS
from threshcli.stats.results import Comparison
from threshcli.steps.assessment import analysis_of


def compare_locks(
    first: Lock, first_sample: Sample, later: Lock, later_sample: Sample
) -> Comparison | None:
    """The later lock minus the first, on the rows that both could use.

    Heads are compared by name, under names such as "toxic.sensitivity". The result is None if the
    locks do not judge the same outcomes of the same subjects.
    """
    ours, theirs = first.procedure, later.procedure
    if (ours.count, ours.weight, ours.cluster) != (theirs.count, theirs.weight, theirs.cluster):
        return None
    found, kept_first, kept_later = {}, first_sample.kept, later_sample.kept
    for name, (old, new) in _matched_heads(first, later).items():
        before, after = calls_of(old, first_sample.frame), calls_of(new, later_sample.frame)
        if not np.array_equal(kept_first, kept_later):
            before, after = before.take(kept_later[kept_first]), after.take(kept_first[kept_later])
        if len(before.rows.labels) and np.array_equal(before.rows.labels, after.rows.labels):
            found[name] = _comparable(compare(after, before, analysis_of(ours)), ours, theirs)
    if "" in found or not found:
        return found.get("")
    differences = {
        f"{head}.{name}": difference
        for head, comparison in found.items()
        for name, difference in comparison.differences.items()
    }
    return Comparison(differences, pairs=next(iter(found.values())).pairs)


def holm_adjusted(comparisons: Sequence[Comparison | None]) -> list[Comparison | None]:
    """With each p-value adjusted for the number of locks that were compared on that figure."""
    known = [comparison or Comparison({}) for comparison in comparisons]
    mcnemar, delong = holm([c.mcnemar_p for c in known]), holm([c.delong_p for c in known])
    by_name = {
        name: holm([c.differences[name].p if name in c.differences else None for c in known])
        for name in {name for comparison in known for name in comparison.differences}
    }

    def adjusted(place: int, own: Comparison) -> Comparison:
        differences = {n: replace(d, p=by_name[n][place]) for n, d in own.differences.items()}
        return replace(
            own, differences=differences, mcnemar_p=mcnemar[place], delong_p=delong[place]
        )

    return [adjusted(place, own) if own else None for place, own in enumerate(comparisons)]


def _matched_heads(first: Lock, later: Lock) -> dict[str, tuple[Head, Head]]:
    olds, news = first.classifier.heads, later.classifier.heads
    if len(olds) == len(news) == 1:
        return {"": (olds[0], news[0])}
    return {old.name: (old, new) for old in olds for new in news if old.name == new.name}


def _comparable(found: Comparison, ours: Procedure, theirs: Procedure) -> Comparison:
    """Under other costs or another prevalence, the two locks' figures do not mean the same."""
    same_costs = (ours.cost_fp, ours.cost_fn) == (theirs.cost_fp, theirs.cost_fn)
    unlike = {
        name
        for name, metric in METRICS.items()
        if (metric.needs_costs and not same_costs)
        or (metric.reweighted and ours.prevalence != theirs.prevalence)
    }
    differences = {
        name: difference
        for name, difference in found.differences.items()
        if name.rpartition(".")[2] not in unlike
    }
    return replace(found, differences=differences)
