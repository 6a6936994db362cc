"""What selection found, for the summary of `select` and `lock` and for the record."""

from collections.abc import Iterator

from threshcli.data.dataset import Dataset
from threshcli.errors import quoted
from threshcli.protocol.schema import Procedure
from threshcli.report.document import Block, Fact, Table, Text
from threshcli.report.sections import breakdowns, estimates, measures, samples
from threshcli.report.sections.measures import Measure
from threshcli.report.wording import (
    ROLE_TITLES,
    at_most,
    counted,
    left_to_report,
    number,
    percent,
    sentences,
    series,
    short,
    title_of,
)
from threshcli.stats.classifier import Head, points_up
from threshcli.stats.expression import parse_inequality
from threshcli.stats.metrics import TITLES
from threshcli.stats.selection_results import CrossValidation, Ranked, Search, Selection, Stability
from threshcli.stats.terms import ONE_WAY, PREDICTIVE

_TIES_SHOWN = 3
_NEGLIGIBLE_OPTIMISM = 0.002  # as a share of the objective
_NO_INTERVAL = "That is not a confidence interval."


def tables(found: Selection, data: Dataset, procedure: Procedure, brief: bool) -> Iterator[Table]:
    """The apparent figures."""
    if procedure.heads:
        performances = {name: head.performance for name, head in found.heads.items()}
        tables = breakdowns.heads(performances, procedure, None)
        yield from tables[:1] if brief else tables
    else:
        performance = found.heads[""].performance
        shown = [Measure("flag_rate")]
        if samples.is_labelled(data):
            yield estimates.calls_by_class(performance, procedure, "Calls in the selection data")
            shown = [m for m in measures.leading(procedure, performance) if m.name != "auc_delong"]
        title = "Apparent performance in the selection data"
        yield estimates.apparent(shown, performance, procedure, title)
    for name, head in found.heads.items():
        if head.ranking:
            yield _ranking(head.ranking, procedure, 10 if brief else None)
        for groups in breakdowns.by_column(head.subgroups):
            if not brief:
                yield from breakdowns.subgroups_in_full(groups, procedure, name, None)
            elif not name:
                yield breakdowns.subgroups_in_brief(groups, procedure, name)


def _ranking(ranking: list[Ranked], procedure: Procedure, most: int | None) -> Table:
    def row(ranked: Ranked) -> list[Text]:
        return [
            Text(ranked.score, "strong" if ranked is ranking[0] else "plain"),
            Text("infeasible" if ranked.objective is None else number(ranked.objective)),
            Text("" if ranked.threshold is None else short(ranked.threshold)),
            Text("" if ranked.wins is None else f"{ranked.wins:.0%}"),
        ]

    shown = ranking[:most]
    objective = title_of(procedure.maximize or procedure.minimize or "")
    more = len(ranking) - len(shown)
    note = sentences(
        f"The best of {counted(len(ranking), 'marker')} owes some of its lead to chance.",
        left_to_report(more),
    )
    header = ["Marker", objective, "Threshold", "Resamples won"]
    table = Table(header, list(map(row, shown)), "<>>>", note, title="Ranking of the markers")
    return estimates.without_empty_columns(table)


def _searches(found: Selection) -> list[tuple[Head, Search]]:
    heads = [head for head in found.classifier.heads if head.name in found.heads]
    return [(head, search) for head in heads for search in found.heads[head.name].searches]


def searches_of(found: Selection) -> list[Search]:
    return [search for _, search in _searches(found)]


def search_table(found: Selection, procedure: Procedure, most: int | None) -> Iterator[Table]:
    """The evidence on each cutoff, where there are several."""
    searches = _searches(found)
    if len(searches) < 2:
        return
    rows = [
        [
            Text(_place(head, search)),
            Text(_range(head, search.stability) if search.stability else ""),
            Text(_optimism(search, procedure) or ""),
            Text(f"{search.tied_count:,}" if search.tied_count > 1 else ""),
            Text("\n".join(_bounds(search))),
        ]
        for head, search in searches[:most]
    ]
    level, more = percent(procedure.confidence), len(searches) - len(rows)
    resampled = next((search.stability for _, search in searches if search.stability), None)
    note = sentences(
        f"The range holds {level} of {counted(resampled.resamples, 'resample')}. {_NO_INTERVAL}"
        if resampled
        else None,
        _advice(searches_of(found), procedure),
        left_to_report(more),
    )
    header = ["Cutoff", "Resampled range", "Optimism", "Tied", f"One-sided {level} bound"]
    table = Table(header, rows, "<>>><", note, title="Stability of the cutoffs")
    if len((table := estimates.without_empty_columns(table)).header) > 1:
        yield table


def _place(head: Head, search: Search) -> str:
    role = ROLE_TITLES[search.role] if search.role else None
    return ", ".join(filter(None, [head.name, search.group, role]))


def diagnosis(found: Selection, procedure: Procedure) -> Iterator[Fact]:
    """The guarantee; and where there is one cutoff, all the evidence on it."""
    searches = _searches(found)
    demands = [notice.message for _, search in searches for notice in search.guaranteed]
    if demands and procedure.guarantee:
        promise = guarantee(procedure.guarantee, len(searches) > 1)
        yield Fact("Guarantee", "\n".join([promise, *at_most(8, demands)]))
    if len(searches) != 1:
        return
    [(head, search)] = searches
    goal = procedure.maximize or procedure.minimize
    if goal and goal not in TITLES:
        yield Fact("Objective", f"{goal} = {number(search.objective)} (optimistic)")
    if bounds := _bounds(search):
        supported = f"One-sided {percent(procedure.confidence)} bound: {series(bounds)}."
        yield Fact("Constraint", sentences(supported, _advice([search], procedure)))
    if search.tied_count > 1:
        yield Fact("Ties", _ties(head, search, procedure))
    if search.stability:
        yield Fact("Stability", _stability(head, search.stability, procedure))
    if amount := _optimism(search, procedure):
        yield Fact("Optimism", f"Likely at least {amount} in the objective, and not subtracted.")


def guarantee(chance: float, several: bool) -> str:
    """The chance is over samples. Nothing is promised of the one threshold in hand."""
    issued = "any cutoff" if several else "a threshold"
    return (
        f"Over repeated samples, the chance of issuing {issued} that breaks a constraint in the "
        f"population is at most {(1 - chance) * 100:.6g}%."
    )


def _bounds(search: Search) -> list[str]:
    """What the sample supports of each constraint, such as "specificity >= 0.72"."""
    phrases = []
    for constraint, bound in search.bounds.items():
        wanted = parse_inequality(constraint)
        sign, limit = (">=", bound.low) if points_up(wanted.comparator) else ("<=", bound.high)
        if limit is not None:
            phrases.append(f"{wanted.subject} {sign} {number(limit, [float(wanted.bound)])}")
    return phrases


def _advice(searches: list[Search], procedure: Procedure) -> str | None:
    """Names --guarantee, where it could be used."""
    metrics = {parse_inequality(text).subject for search in searches for text in search.bounds}
    if procedure.weight or not metrics or metrics - {*ONE_WAY, *PREDICTIVE}:
        return None
    return "--guarantee limits the risk of missing a constraint in the population."


def _spell(head: Head, thresholds: list[float]) -> list[str]:
    if head.levels:
        return [quoted(head.spell(threshold)) for threshold in thresholds]
    return [short(threshold, thresholds) for threshold in thresholds]


def _ties(head: Head, search: Search, procedure: Procedure) -> str:
    shown = _spell(head, search.tied[:_TIES_SHOWN])
    if more := search.tied_count - len(shown):
        shown.append(f"{more:,} more")
    return f"{series(shown)} are equally good; the tie rule is {procedure.tie}."


def _range(head: Head, stability: Stability) -> str:
    if stability.low is None or stability.high is None:
        return "none"
    return " to ".join(dict.fromkeys(_spell(head, [stability.low, stability.high])))


def _stability(head: Head, stability: Stability, procedure: Procedure) -> str:
    runs = counted(stability.resamples, "resample")
    if stability.low is None:
        return f"None of {runs} gave a threshold."
    share, span = percent(procedure.confidence), _range(head, stability)
    failed = round(stability.infeasible * stability.resamples)
    if procedure.method == "bagged":
        chose = f"The threshold is a mean over {runs}, of which {share} chose {span}."
    elif failed:
        chose = f"Of {runs}, {failed:,} were infeasible; {share} of the rest chose {span}."
    elif procedure.score_from:
        chose = f"Of {runs}, {share} chose {span} for {head.score}."
    else:
        chose = f"Of {runs}, {share} chose {span}."
    return f"{chose} {_NO_INTERVAL}"


def _optimism(search: Search, procedure: Procedure) -> str | None:
    """None where it says nothing. Under bagging it would be that of the unbagged threshold."""
    optimism = search.stability.optimism if search.stability else None
    if optimism is None or procedure.method == "bagged":
        return None
    if optimism <= _NEGLIGIBLE_OPTIMISM * abs(search.objective or 0):
        return None
    return number(optimism)


def _design(validation: CrossValidation) -> str:
    """Such as "10 folds, repeated 20 times"."""
    folds = counted(validation.fold_count, "fold")
    return f"{folds}, repeated {validation.repeats:,} times" if validation.repeats > 1 else folds


def internal_validation(found: Selection, procedure: Procedure, brief: bool) -> Iterator[Block]:
    for name, head in found.heads.items():
        if validation := head.cross_validation:
            yield _cross_validated(validation, procedure, name, brief)
            if validation.folds and not brief:
                yield _folds(validation)


def _cross_validated(
    validation: CrossValidation, procedure: Procedure, head: str, brief: bool
) -> Block:
    performance = validation.performance
    if not performance.metrics:
        return Text(estimates.for_head("No fold gave a threshold to validate", head), "doubt")
    shown = measures.published(procedure, performance, head)
    if brief:
        shown = measures.essential(performance, measures.of_rule(procedure))
    table = estimates.with_intervals(
        shown,
        performance,
        procedure,
        confidence=procedure.confidence,
        head=head,
        title=estimates.for_head("Cross-validated performance", head),
        corner=estimates.for_head("Cross-validated", head),
        workings=False,  # the counts are averages, and an interval is the span of two
    )
    failed = counted(validation.infeasible, "run")
    note = sentences(
        f"Internal validation of the whole rule on {_design(validation)}.",
        "Each interval is widened to hold that of the apparent figure too.",
        f"Left out for want of a threshold: {failed}." if validation.infeasible else None,
        table.note,
    )
    return table._replace(note=note)


def _folds(validation: CrossValidation) -> Table:
    rows = []
    for position, fold in enumerate(validation.folds, start=1):
        threshold = "none" if fold.threshold is None else short(fold.threshold, [0, 1])
        counts = [f"{n:,}" for n in measures.cells_of(fold.counts)] if fold.counts else [""] * 4
        rows.append([Text(text) for text in (str(position), threshold, *counts)])
    note = "Each threshold was chosen on the other folds, and counted on this one."
    return Table(["Fold", "Threshold", "TP", "FP", "FN", "TN"], rows, "<>>>>>", note, title="Folds")
