"""What selection found, for the summary of `select` and `lock` and for the record."""

from collections.abc import Iterator

from msgspec.structs import replace

from threshcli.data.dataset import Dataset
from threshcli.protocol.schema import Procedure
from threshcli.report.charts import Distributions
from threshcli.report.document import Fact, Figure, Table, Text
from threshcli.report.sections import estimates
from threshcli.report.wording import (
    counted,
    exclusions,
    in_sentence,
    number,
    percent,
    sentences,
    series,
    size_of,
)
from threshcli.stats.classifier import Decision
from threshcli.stats.metrics import TITLES, Cells
from threshcli.stats.results import CrossValidation, Histogram, Selection, Stability

_TIES_SHOWN = 4


def about_data(data: Dataset, always: bool = False) -> Iterator[Fact]:
    """With `always`, it also says that nobody was excluded."""
    yield Fact("Data", f"{data.name}: {size_of(data)}")
    if data.excluded.total:
        yield Fact("Excluded", exclusions(data), "doubt")
    elif always:
        yield Fact("Excluded", "None: every row had a score and a label.")


def distributions(found: Selection, score: str) -> Iterator[Figure]:
    if not (found.histogram and found.counts):
        return
    cells, decision = estimates.cells_of(found.counts), Decision(found.comparator, found.threshold)
    histogram = _on_the_right_side(found.histogram, decision, cells)
    edges = histogram.edges
    description = sentences(
        f"Selection data. The cutoff flags {cells.tp:,} of {counted(cells.positives, 'positive')} "
        f"and {cells.fp:,} of {counted(cells.negatives, 'negative')}.",
        None if edges[0] <= found.threshold <= edges[-1] else "It lies off the scale.",
        "The outer bars also hold any outliers.",
    )
    yield Figure("Scores by class", description, Distributions(histogram, decision, score))


def _on_the_right_side(histogram: Histogram, decision: Decision, cells: Cells) -> Histogram:
    """Under <= and >, the bar of a rating equal to the threshold must end at it, not start."""
    edges = histogram.edges
    if decision.comparator not in ("<=", ">") or decision.threshold not in edges[:-1]:
        return histogram
    own = edges.index(decision.threshold)
    sizes = [p + n for p, n in zip(histogram.positives, histogram.negatives, strict=True)]
    at_or_below = cells.flagged if decision.comparator == "<=" else cells.cleared
    if not sizes[own] or sum(sizes[: own + 1]) != at_or_below:
        return histogram
    return replace(histogram, edges=[float(f"{2 * edges[0] - edges[1]:.15g}"), *edges[:-1]])


def diagnosis(found: Selection, procedure: Procedure) -> Iterator[Fact]:
    goal = procedure.maximize or procedure.minimize
    if goal and goal not in TITLES:
        yield Fact("Objective", f"{goal} = {number(found.objective)} (optimistic)")
    if found.tied_count > 1:
        yield Fact("Ties", _ties(found, procedure))
    if found.guaranteed and procedure.guarantee:
        promise = (
            f"Constraints hold in the population with probability {percent(procedure.guarantee)}."
        )
        yield Fact("Guarantee", "\n".join([promise, *found.guaranteed]))
    if found.stability:
        yield from _stability(found.stability, procedure)
    if found.cross_validation:
        yield Fact("Folds", _cross_validation(found.cross_validation, procedure))


def _ties(found: Selection, procedure: Procedure) -> str:
    shown = list(map(repr, found.tied[:_TIES_SHOWN]))
    if more := found.tied_count - len(shown):
        shown.append(f"{more:,} more")
    return f"{series(shown)} are equally good; the tie rule is {procedure.tie}."


def threshold_range(stability: Stability, procedure: Procedure) -> str:
    runs = counted(stability.resamples, "resample")
    if stability.low is None:
        return f"None of {runs} gave a threshold."
    span = _between(stability.low, stability.high)
    share = percent(procedure.confidence)
    if procedure.method == "bagged":
        return f"The threshold is a mean over {runs}, of which {share} chose {span}."
    if stability.infeasible:
        share += " of those that gave a threshold"
    return f"Of {runs}, {share} chose {span}."


def _between(low: float, high: float | None) -> str:
    return repr(low) if low == high else f"{low!r} to {high!r}"


def _stability(stability: Stability, procedure: Procedure) -> Iterator[Fact]:
    failed = round(stability.infeasible * stability.resamples)
    yield Fact(
        "Stability",
        sentences(
            threshold_range(stability, procedure),
            f"On {failed:,}, no threshold met the constraints." if failed else None,
            "This is conditional on the fitted model.",
        ),
    )
    if stability.optimism is not None:
        amount = number(stability.optimism)
        yield Fact("Optimism", f"About {amount} in the objective; likely low, and not subtracted.")


def _cross_validation(validation: CrossValidation, procedure: Procedure) -> str:
    chosen = [fold.threshold for fold in validation.folds if fold.threshold is not None]
    if not chosen:
        return "No fold gave a threshold, so there is no cross-validated estimate."
    figures = series(
        f"{in_sentence(TITLES[name])} {estimates.value_of(name, validation.metrics[name])}"
        for name in dict.fromkeys([*estimates.of_rule(procedure), "sensitivity", "specificity"])
    )
    failed = len(validation.folds) - len(chosen)
    return sentences(
        f"Cross-validated over {counted(len(chosen), 'fold')}: {figures}.",
        f"Their thresholds were {_between(min(chosen), max(chosen))}.",
        f"Left out for want of a threshold: {counted(failed, 'fold')}." if failed else None,
    )


def folds(validation: CrossValidation) -> Table:
    rows = [
        [
            Text(fold.fold),
            Text("none" if fold.threshold is None else repr(fold.threshold)),
            *(Text(f"{n:,}") for n in (estimates.cells_of(fold.counts) if fold.counts else ())),
            *[Text("")] * (0 if fold.counts else 4),
        ]
        for fold in validation.folds
    ]
    note = "Each threshold was chosen on the other folds, and counted on this one."
    return Table(["Fold", "Threshold", "TP", "FP", "FN", "TN"], rows, "<>>>>>", note)
