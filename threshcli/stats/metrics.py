"""Every metric of the four counts, defined once.

A formula uses only arithmetic and `** 0.5`, so it runs alike on NumPy floats (where a division by
zero gives inf or nan) and on exact rationals.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

Number = Any  # a NumPy float, an array of them, or an exact.Rationals


class Cells(NamedTuple):
    """A 2×2 table, or many of them at once."""

    tp: Number
    fp: Number
    fn: Number
    tn: Number

    @classmethod
    def split(cls, low: Sequence[Number], high: Sequence[Number], flag_high: bool) -> "Cells":
        """From the sums on each side of a threshold, in the order of `Tally.sums`."""
        flagged, cleared = (high, low) if flag_high else (low, high)
        cells = cls(*flagged[:2], *cleared[:2])
        return cells if len(low) == 2 else cells.with_costs(flagged[3], cleared[2])

    def with_costs(self, of_fp: Number, of_fn: Number) -> "Cells":
        """The same table, where each error has a cost of its own and these are their sums."""
        cells = _CostedCells(*self)
        cells.costs = of_fp, of_fn
        return cells

    @property
    def costs(self) -> tuple[Number, Number]:
        """What the setting's `cost_fp` and `cost_fn` multiply."""
        return self.fp, self.fn

    @property
    def positives(self) -> Number:
        return self.tp + self.fn

    @property
    def negatives(self) -> Number:
        return self.fp + self.tn

    @property
    def flagged(self) -> Number:
        return self.tp + self.fp

    @property
    def cleared(self) -> Number:
        return self.fn + self.tn

    @property
    def total(self) -> Number:
        return self.positives + self.negatives


class _CostedCells(Cells):
    costs: tuple[Number, Number] = None, None


class Setting(NamedTuple):
    """What a metric needs to know besides the counts."""

    cost_fp: Number = None
    cost_fn: Number = None
    prevalence: Number = None
    costs_by_row: bool = False  # a column gives one of the costs, or both


Formula = Callable[[Cells, Setting], Number]


class Metric(NamedTuple):
    title: str
    formula: Formula
    # Whether it rises (1), falls (-1) or stays (0) as tp grows and as fp grows, with class sizes
    # fixed. None where that depends on the other count.
    slopes: tuple[int, int] | None
    reweighted: bool = False  # it depends on prevalence
    needs_costs: bool = False
    subtracts: bool = False  # so its rounding error does not shrink with its value
    fraction: Callable[[Cells], tuple[Number, Number]] | None = None  # if it is a proportion


def _proportion(
    title: str,
    fraction: Callable[[Cells], tuple[Number, Number]],
    slopes: tuple[int, int],
    reweighted: bool = False,
) -> Metric:
    def formula(cells: Cells, _: Setting) -> Number:
        part, whole = fraction(cells)
        return part / whole

    return Metric(title, formula, slopes, reweighted, fraction=fraction)


def _youden(c: Cells, _: Setting) -> Number:
    return c.tp / c.positives - c.fp / c.negatives


def _balanced_accuracy(c: Cells, _: Setting) -> Number:
    return (c.tp / c.positives + c.tn / c.negatives) / 2


def _gmean(c: Cells, _: Setting) -> Number:
    return (c.tp * c.tn / (c.positives * c.negatives)) ** 0.5


def _corner_distance(c: Cells, _: Setting) -> Number:
    fnr, fpr = c.fn / c.positives, c.fp / c.negatives
    return (fnr * fnr + fpr * fpr) ** 0.5


def _f_score(beta: int) -> Formula:
    weight = beta * beta
    return lambda c, _: (1 + weight) * c.tp / ((1 + weight) * c.tp + weight * c.fn + c.fp)


def _mcc(c: Cells, _: Setting) -> Number:
    return (c.tp * c.tn - c.fp * c.fn) / (c.flagged * c.cleared * c.positives * c.negatives) ** 0.5


def _kappa(c: Cells, _: Setting) -> Number:
    return 2 * (c.tp * c.tn - c.fp * c.fn) / (c.flagged * c.negatives + c.cleared * c.positives)


def _total_cost(c: Cells, s: Setting) -> Number:
    of_fp, of_fn = c.costs
    return of_fp * s.cost_fp + of_fn * s.cost_fn


def _net_benefit(c: Cells, s: Setting) -> Number:
    return (c.tp - c.fp * s.cost_fp / s.cost_fn) / c.total


GAIN, LOSS = (1, -1), (-1, 1)

METRICS: dict[str, Metric] = {
    "sensitivity": _proportion("Sensitivity", lambda c: (c.tp, c.positives), (1, 0)),
    "specificity": _proportion("Specificity", lambda c: (c.tn, c.negatives), (0, -1)),
    "ppv": _proportion("PPV", lambda c: (c.tp, c.flagged), GAIN, True),
    "npv": _proportion("NPV", lambda c: (c.tn, c.cleared), GAIN, True),
    "fpr": _proportion("False positive rate", lambda c: (c.fp, c.negatives), (0, 1)),
    "fnr": _proportion("False negative rate", lambda c: (c.fn, c.positives), (-1, 0)),
    "accuracy": _proportion("Accuracy", lambda c: (c.tp + c.tn, c.total), GAIN, True),
    "flag_rate": _proportion("Flag rate", lambda c: (c.flagged, c.total), (1, 1), True),
    "prevalence": _proportion("Prevalence", lambda c: (c.positives, c.total), (0, 0), True),
    "balanced_accuracy": Metric("Balanced accuracy", _balanced_accuracy, GAIN),
    "youden": Metric("Youden index", _youden, GAIN, subtracts=True),
    "gmean": Metric("Geometric mean", _gmean, GAIN),
    "corner_distance": Metric("Corner distance", _corner_distance, LOSS),
    "f1": Metric("F1", _f_score(1), GAIN, True),
    "f2": Metric("F2", _f_score(2), GAIN, True),
    "jaccard": _proportion("Jaccard index", lambda c: (c.tp, c.positives + c.fp), GAIN, True),
    "mcc": Metric("MCC", _mcc, GAIN, True, subtracts=True),
    "kappa": Metric("Cohen's kappa", _kappa, None, True, subtracts=True),
    "lr_pos": Metric("LR+", lambda c, _: c.tp * c.negatives / (c.fp * c.positives), GAIN),
    "lr_neg": Metric("LR−", lambda c, _: c.fn * c.negatives / (c.tn * c.positives), LOSS),
    "dor": Metric("Odds ratio", lambda c, _: c.tp * c.tn / (c.fp * c.fn), GAIN),
    "cost": Metric("Cost per subject", lambda c, s: _total_cost(c, s) / c.total, LOSS, True, True),
    "total_cost": Metric("Total cost", _total_cost, LOSS, True, True),
    "net_benefit": Metric("Net benefit", _net_benefit, GAIN, True, True, subtracts=True),
    "tp": Metric("True positives", lambda c, _: c.tp, (1, 0)),
    "fp": Metric("False positives", lambda c, _: c.fp, (0, 1)),
    "fn": Metric("False negatives", lambda c, _: c.fn, (-1, 0)),
    "tn": Metric("True negatives", lambda c, _: c.tn, (0, -1)),
}

ALIASES = {"recall": "sensitivity", "tpr": "sensitivity", "tnr": "specificity", "precision": "ppv"}

# Figures of the scores themselves. They can be pass marks, but no threshold changes them.
RANKING_METRICS = {
    "auc": "AUC",
    "auc_delong": "AUC (DeLong)",  # the interval that other software reports
    "average_precision": "Average precision",
}
PROBABILITY_METRICS = {
    "brier": "Brier score",
    "calibration_slope": "Calibration slope",
    "calibration_intercept": "Calibration intercept",
}
BAND_METRICS = {"undecided_rate": "Undecided"}
TITLES = {name: metric.title for name, metric in METRICS.items()}
TITLES |= BAND_METRICS | RANKING_METRICS | PROBABILITY_METRICS

# A mark of 80 on any other is a percentage written by mistake.
MAY_EXCEED_ONE = {"tp", "fp", "fn", "tn", "lr_pos", "lr_neg", "dor", "cost", "total_cost"}
MAY_EXCEED_ONE |= {"corner_distance", "calibration_slope", "calibration_intercept"}


def measure(name: str, cells: Cells, setting: Setting) -> Number:
    metric = METRICS[name]
    if metric.reweighted and setting.prevalence is not None:
        positive = cells.total * setting.prevalence / cells.positives
        negative = cells.total * (1 - setting.prevalence) / cells.negatives
        (tp, fp, fn, tn), (of_fp, of_fn) = cells, cells.costs
        cells = Cells(tp * positive, fp * negative, fn * positive, tn * negative)
        if metric.needs_costs:
            cells = cells.with_costs(of_fp * negative, of_fn * positive)
    return metric.formula(cells, setting)


def available(setting: Setting) -> list[str]:
    """The metrics that a setting defines. Net benefit needs one ratio of costs for everybody."""
    if setting.cost_fp is None:
        return [name for name, metric in METRICS.items() if not metric.needs_costs]
    return [name for name in METRICS if not (setting.costs_by_row and name == "net_benefit")]


def as_written(number: float) -> Fraction:
    """The decimal that the user typed: 0.9 is 9/10, not the double nearest to it."""
    return Fraction(repr(float(number)))
