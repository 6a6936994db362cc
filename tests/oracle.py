"""Selection by brute force in fractions, written from the definitions and sharing no code."""

import math
import operator
from decimal import Decimal, localcontext
from fractions import Fraction
from typing import NamedTuple

COMPARE = {">=": operator.ge, ">": operator.gt, "<=": operator.le, "<": operator.lt}


def root(x):
    if x < 0:
        raise ZeroDivisionError
    with localcontext(prec=90):
        return Fraction((Decimal(x.numerator) / Decimal(x.denominator)).sqrt())


class Metrics(dict):
    """Looks metrics up lazily, so that one division by zero spoils only its own expression."""

    def __init__(self, counts, costs=(1, 3), prevalence=None):
        """Each cost is that of the average error of its kind. An empty class has rates of 0."""
        tp, fp, fn, tn = map(Fraction, counts)
        n, se, sp = tp + fp + fn + tn, tp / (tp + fn or 1), tn / (tn + fp or 1)
        p = (tp + fn) / n if prevalence is None else Fraction(str(prevalence))
        a, b, c, d = p * se, (1 - p) * (1 - sp), p * (1 - se), (1 - p) * sp
        cost_fp, cost_fn = (Fraction(str(cost)) for cost in costs)
        chance = (a + b) * p + (c + d) * (1 - p)
        super().__init__(abs=abs, min=min, max=max, sqrt=root, tp=tp, fp=fp, fn=fn, tn=tn)
        self.formulas = {
            "sensitivity": lambda: se,
            "specificity": lambda: sp,
            "fpr": lambda: 1 - sp,
            "fnr": lambda: 1 - se,
            "ppv": lambda: a / (a + b),
            "npv": lambda: d / (c + d),
            "accuracy": lambda: a + d,
            "flag_rate": lambda: a + b,
            "prevalence": lambda: p,
            "balanced_accuracy": lambda: (se + sp) / 2,
            "youden": lambda: se + sp - 1,
            "gmean": lambda: root(se * sp),
            "corner_distance": lambda: root((1 - se) ** 2 + (1 - sp) ** 2),
            "f1": lambda: 2 * a / (2 * a + b + c),
            "f2": lambda: 5 * a / (5 * a + b + 4 * c),
            "jaccard": lambda: a / (a + b + c),
            "mcc": lambda: (a * d - b * c) / root((a + b) * (c + d) * p * (1 - p)),
            "kappa": lambda: (a + d - chance) / (1 - chance),
            "lr_pos": lambda: se / (1 - sp),
            "lr_neg": lambda: (1 - se) / sp,
            "dor": lambda: tp * tn / (fp * fn),
            "cost": lambda: b * cost_fp + c * cost_fn,
            "total_cost": lambda: n * (b * cost_fp + c * cost_fn),
            "net_benefit": lambda: a - b * cost_fp / cost_fn,
        }

    def __missing__(self, name):
        return self.formulas[name]()

    def value(self, expression):
        """Numbers in the expression must be whole, so that they stay exact."""
        try:
            return round(Fraction(eval(expression, {}, self)), 50)
        except ZeroDivisionError:
            return None


def counts_at(positives, negatives, comparator, threshold):
    tp, fp = (sum(COMPARE[comparator](s, threshold) for s in c) for c in (positives, negatives))
    return tp, fp, len(positives) - tp, len(negatives) - fp


class Row(NamedTuple):
    score: float
    label: bool
    weight: Fraction = Fraction(1)
    cost: Fraction | None = None  # of erring on this row
    beyond: str = ""  # "<" or ">" if the score is only a limit


def is_flagged(row, comparator, threshold):
    """None if the row's true score could be on either side."""
    if not row.beyond:
        return COMPARE[comparator](row.score, threshold)
    away = -1 if row.beyond == "<" else 1
    calls = {COMPARE[comparator](row.score + away * by, threshold) for by in (1e-9, 1e9)}
    return calls.pop() if len(calls) == 1 else None


def metrics_of(rows, calls, costs=(1, 3), prevalence=None):
    """Weights count as scaled to a mean of 1."""
    scale = len(rows) / sum(row.weight for row in rows)
    cells = [
        [row for row, call in zip(rows, calls, strict=True) if (call, row.label) == cell]
        for cell in ((True, True), (True, False), (False, True), (False, False))
    ]
    weights = [sum(row.weight for row in cell) for cell in cells]
    average = [
        sum(row.weight * row.cost for row in cells[n]) / weights[n]
        if cells[n] and cells[n][0].cost is not None
        else cost
        for n, cost in zip((1, 2), costs, strict=True)
    ]
    return Metrics([weight * scale for weight in weights], average, prevalence)


def brute_force(positives, negatives, objective, *more, **options):
    """The threshold and the ties, or None. Constraints are (expression, comparator, decimal)."""
    rows = [Row(s, True) for s in positives] + [Row(s, False) for s in negatives]
    found = best_cutoff(rows, objective, *more, **options)
    return found and found[:2]


def best_cutoff(
    rows,
    objective,
    maximize=True,
    constraints=(),
    comparator=">=",
    tie="fewest-positives",
    candidates=(),
    **setting,
):
    """The threshold, the ties and the gain, or None."""
    extreme = math.inf if comparator in (">=", "<") else -math.inf
    scored = []
    for threshold in sorted(set(candidates) or {*(row.score for row in rows), extreme}):
        calls = [is_flagged(row, comparator, threshold) for row in rows]
        if None in calls:
            continue
        metrics = metrics_of(rows, calls, **setting)
        met = all(
            (found := metrics.value(expression)) is not None and COMPARE[op](found, Fraction(bound))
            for expression, op, bound in constraints
        )
        if met and (gain := metrics.value(objective)) is not None:
            scored.append((gain if maximize else -gain, threshold, (metrics["tp"], metrics["fp"])))
    if not scored:
        return None
    best = max(gain for gain, _, _ in scored)
    tied = [(threshold, counts) for gain, threshold, counts in scored if gain == best]
    left = [
        threshold
        for threshold, (tp, fp) in tied
        if not any(a >= tp and b <= fp and (a, b) != (tp, fp) for _, (a, b) in tied)
    ]
    highest = (comparator in (">=", ">")) == (tie == "fewest-positives")
    return (max if highest else min)(left), [threshold for threshold, _ in tied], best


def best_band(rows, rule_out, rule_in, comparator=">=", **options):
    """The two thresholds, or None."""
    options["comparator"] = comparator
    lenient = best_cutoff(rows, "specificity", constraints=[rule_out], **options)
    strict = best_cutoff(rows, "sensitivity", constraints=[rule_in], **options)
    if not (lenient and strict):
        return None
    if lenient[0] == strict[0] or (lenient[0] < strict[0]) == (comparator in (">=", ">")):
        return [lenient[0], strict[0]]
    merged = best_cutoff(rows, "youden", constraints=[rule_out, rule_in], **options)
    return merged and [merged[0]] * 2
