"""Micro and macro averages over a lock's heads. They have no intervals, and no mark judges them."""

from collections.abc import Sequence

from msgspec.structs import astuple

from threshcli.stats.metrics import MAY_EXCEED_ONE, METRICS, Cells, Setting
from threshcli.stats.results import Estimate, Performance


def averages(heads: Sequence[Performance], prevalence: float | None) -> dict[str, Performance]:
    """Micro pools the heads' tables; macro is the plain mean of their figures."""
    return {"micro": _micro(heads, prevalence), "macro": _macro(heads)}


def _rates(heads: Sequence[Performance]) -> list[str]:
    shared = (name for name in heads[0].metrics if all(name in head.metrics for head in heads))
    return [name for name in shared if name not in MAY_EXCEED_ONE]


def _macro(heads: Sequence[Performance]) -> Performance:
    metrics = {}
    for name in _rates(heads):
        values = [value for head in heads if (value := head.metrics[name].value) is not None]
        metrics[name] = Estimate(sum(values) / len(values) if len(values) == len(heads) else None)
    sides = {role: _macro([head.sides[role] for head in heads]) for role in heads[0].sides}
    return Performance(None, metrics, sides=sides)


def _micro(heads: Sequence[Performance], prevalence: float | None) -> Performance:
    if not (heads[0].sides or heads[0].counts):  # without labels, each head has the same rows
        return _macro(heads)
    if heads[0].sides:
        sides = {role: [head.sides[role] for head in heads] for role in heads[0].sides}
        lenient, strict = _pooled(sides["rule_out"]), _pooled(sides["rule_in"])
        metrics = {}
        if prevalence is None:
            metrics["undecided_rate"] = Estimate((lenient.flagged - strict.flagged) / strict.total)
        pooled = {role: _micro(side, prevalence) for role, side in sides.items()}
        return Performance(None, metrics, sides=pooled)
    cells, metrics = _pooled(heads), {}
    for name in _rates(heads):
        metric = METRICS.get(name)
        # A pooled table has no one prevalence to reweight to, and costs may differ by row.
        if not metric or metric.needs_costs or (metric.reweighted and prevalence is not None):
            continue
        try:
            metrics[name] = Estimate(metric.formula(cells, Setting()))
        except ZeroDivisionError:
            metrics[name] = Estimate(None)
    return Performance(None, metrics)


def _pooled(heads: Sequence[Performance]) -> Cells:
    tables = [astuple(table) for head in heads if (table := head.totals or head.counts)]
    return Cells(*map(sum, zip(*tables, strict=True)))
