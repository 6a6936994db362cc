"""The JSON of what selection and evaluation find. docs/json.md lists every key."""

from collections.abc import Iterable, Mapping
from typing import Any

from threshcli.messages.notice import Notice
from threshcli.stats.classifier import Classifier
from threshcli.stats.marks import parse_mark
from threshcli.stats.results import (
    Comparison,
    Counts,
    Criterion,
    Estimate,
    HeadAssessment,
    Performance,
    Subgroup,
    Totals,
)
from threshcli.stats.selection_results import CrossValidation, HeadSelection, Search, Stability

Data = dict[str, Any]


def fields(record: object, *names: str) -> Data:
    """These attributes, under their own names."""
    return {name: getattr(record, name) for name in names}


def present(**values: Any) -> Data:
    """The keys that apply."""
    return {key: value for key, value in values.items() if value is not None}


def warnings(notices: Iterable[Notice]) -> list[Data]:
    return [fields(notice, "code", "message") for notice in notices]


def decision(classifier: Classifier) -> Data:
    only, first = classifier.only_cut, classifier.heads[0]
    comparators = {cutoff.cut.comparator for cutoff in classifier.cutoffs}
    return {
        "threshold": only.threshold if only else None,
        "comparator": comparators.pop() if len(comparators) == 1 else None,
        "score": None if first.name else first.score,
        "cutoffs": [
            fields(cut, "threshold", "comparator")
            | present(head=head.name or None, group=group, role=role)
            | present(level=head.spell(cut.threshold) if head.levels else None)
            for head in classifier.heads
            for cut, role, group, _ in head.policy.cutoffs
        ],
    }


def estimate(found: Estimate) -> Data:
    return fields(found, "value", "low", "high", "method")


def _estimates(found: Mapping[str, Estimate]) -> Data:
    return {name: estimate(figure) for name, figure in found.items()}


def _table(cells: Counts | Totals | None) -> Data | None:
    return fields(cells, "tp", "fp", "fn", "tn") if cells else None


def performance(found: Performance) -> Data:
    data: Data = {"counts": _table(found.counts), "metrics": _estimates(found.metrics)}
    if found.totals:
        data["weighted_counts"] = _table(found.totals)
    if found.zones:
        data["zones"] = {
            name: fields(zone, "positives", "negatives")
            | {"risk": estimate(zone.risk), "likelihood_ratio": estimate(zone.likelihood_ratio)}
            for name, zone in found.zones.items()
        }
    for role, side in found.sides.items():
        data[role] = performance(side)
    return data


def _subgroups(groups: list[Subgroup]) -> list[Data]:
    return [fields(g, "column", "value", "small") | performance(g.performance) for g in groups]


def head_selection(found: HeadSelection | None) -> Data:
    """`found` is None where a cutoff was given without data."""
    if found is None:
        return _search(Search()) | {"cross_validation": None}
    data = performance(found.performance)
    if len(found.searches) == 1:
        data |= _search(found.searches[0])
    else:
        data |= _search(Search())
    if len(found.searches) > 1:
        data["searches"] = [
            present(group=s.group, role=s.role) | _search(s) for s in found.searches
        ]
    if found.ranking:
        data["ranking"] = [
            fields(ranked, "score", "objective", "threshold", "wins") for ranked in found.ranking
        ]
    return data | {
        "cross_validation": _cross_validation(found.cross_validation),
        "subgroups": _subgroups(found.subgroups),
    }


def _search(search: Search) -> Data:
    return fields(search, "objective", "tied", "tied_count") | {
        "guaranteed": [notice.message for notice in search.guaranteed],
        "bounds": [{"constraint": text} | estimate(bound) for text, bound in search.bounds.items()],
        "stability": _stability(search.stability),
    }


def _stability(found: Stability | None) -> Data | None:
    if found is None:
        return None
    data = fields(found, "low", "high", "resamples", "optimism", "infeasible")
    return data | {"spread": fields(found.spread, "edges", "counts")}


def _cross_validation(found: CrossValidation | None) -> Data | None:
    if found is None:
        return None
    folds = [
        {"fold": str(position), "threshold": fold.threshold, "counts": _table(fold.counts)}
        for position, fold in enumerate(found.folds)
    ]
    design = fields(found, "fold_count", "repeats", "infeasible")
    return design | {"folds": folds} | performance(found.performance)


def head_assessment(found: HeadAssessment) -> Data:
    data = performance(found.performance) | {
        "subgroups": _subgroups(found.subgroups),
        "reliability": [
            fields(step, "predicted", "subjects") | {"observed": estimate(step.observed)}
            for step in found.reliability
        ],
        "shift": [fields(shift, "aspect", "size", "p", "matters") for shift in found.shift],
    }
    if found.worst_case:
        data["worst_case"] = performance(found.worst_case)
    if baseline := found.baseline:
        data["baseline"] = performance(baseline.performance) | comparison(baseline.comparison)
    if found.heterogeneity:
        data["heterogeneity"] = dict(found.heterogeneity)
    return data


def comparison(found: Comparison) -> Data:
    return {
        "differences": {
            name: fields(difference, "value", "low", "high", "method") | present(p=difference.p)
            for name, difference in found.differences.items()
        },
        **fields(found, "pairs", "mcnemar_p", "delong_p"),
        "discordant": {
            name: fields(pairs, "gained", "lost") for name, pairs in found.discordant.items()
        },
        "between": estimate(found.between) if found.between else None,
    }


def criterion(found: Criterion) -> Data:
    mark = parse_mark(found.mark)
    data = {
        "metric": mark.inequality.subject,
        "comparator": mark.inequality.comparator,
        "mark": float(mark.inequality.bound),
        "verdict": found.verdict,
        "estimate": estimate(found.estimate),
    }
    data |= present(head=found.head or None, role=mark.role, diff=mark.diff or None)
    if found.subgroup:
        data["subgroup"] = dict(zip(("column", "value"), found.subgroup, strict=True))
    if found.worst_case:
        data["worst_case"] = estimate(found.worst_case)
    return data
