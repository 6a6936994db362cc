"""The table of R criteria in docs/rules.md, against each criterion's own formula."""

import re
import shlex
from fractions import Fraction
from types import SimpleNamespace

import pytest
from oracle import counts_at
from workspace import ROOT, subjects

HIGH, LOW = Fraction("0.85"), Fraction("0.6")


def given(condition, value):
    return value if condition else None


def chi_squared(t):
    observed = [[t.tp, t.fp], [t.fn, t.tn]]
    cells = [(i, j) for i in (0, 1) for j in (0, 1)]
    expected = {
        (i, j): sum(observed[i]) * (observed[0][j] + observed[1][j]) / t.n for i, j in cells
    }
    return sum((observed[i][j] - expected[i, j]) ** 2 / expected[i, j] for i, j in cells)


def kappa(t):
    chance = ((t.tp + t.fp) * (t.tp + t.fn) + (t.tn + t.fn) * (t.tn + t.fp)) / t.n**2
    return ((t.tp + t.tn) / t.n - chance) / (1 - chance)


def ppv(t):
    return t.tp / (t.tp + t.fp)


def npv(t):
    return t.tn / (t.tn + t.fn)


# Each formula is turned so that more is better.
FORMULAS = {
    "Youden youden": lambda t: t.se + t.sp - 1,
    "sum_sens_spec": lambda t: t.se + t.sp,
    "CB": lambda t: t.se - (1 - t.p) / t.p / 3 * (1 - t.sp),
    "MCT": lambda t: -(3 * t.p * (1 - t.se) + (1 - t.p) * (1 - t.sp)),
    "misclassification_cost": lambda t: -(t.fp + 3 * t.fn),
    "total_utility": lambda t: 2 * t.tp + t.tn - t.fp - 3 * t.fn,
    "MaxEfficiency accuracy": lambda t: t.p * t.se + (1 - t.p) * t.sp,
    "MaxSe sensitivity recall tpr tp": lambda t: t.tp,
    "fnr fn": lambda t: -t.fn,
    "MaxSp specificity tnr tn": lambda t: t.tn,
    "fpr fp": lambda t: -t.fp,
    "MinValueSp sens_constrain": lambda t: given(t.sp >= HIGH, t.se),
    "MinValueSe spec_constrain": lambda t: given(t.se >= HIGH, t.sp),
    "MinValueSpSe": lambda t: given(min(t.se, t.sp) >= LOW, t.sp),
    "acc_constrain metric_constrain": lambda t: given(t.se >= HIGH, t.tp + t.tn),
    "ValueSe": lambda t: -abs(t.se - HIGH),
    "ValueSp": lambda t: -abs(t.sp - HIGH),
    "MaxSpSe": lambda t: min(t.se, t.sp),
    "MaxProdSpSe prod_sens_spec": lambda t: t.se * t.sp,
    "ROC01 roc01": lambda t: -((1 - t.se) ** 2) - (1 - t.sp) ** 2,
    "SpEqualSe abs_d_sens_spec": lambda t: -abs(t.se - t.sp),
    "Minimax": lambda t: -max(t.p * (1 - t.se), (1 - t.p) * (1 - t.sp)),
    "MaxDOR odds_ratio": lambda t: t.se / (1 - t.se) * t.sp / (1 - t.sp),
    "MaxKappa cohens_kappa": kappa,
    "F1_score": lambda t: 2 / (1 / ppv(t) + 1 / t.se),
    "Jaccard": lambda t: t.tp / (t.n - t.tn),
    "ppv precision": ppv,
    "false_discovery_rate": lambda t: -t.fp / (t.tp + t.fp),
    "npv": npv,
    "false_omission_rate": lambda t: -t.fn / (t.tn + t.fn),
    "MinValuePPV": lambda t: given(ppv(t) >= HIGH, npv(t)),
    "MinValueNPV": lambda t: given(npv(t) >= HIGH, ppv(t)),
    "MinValueNPVPPV": lambda t: given(min(ppv(t), npv(t)) >= LOW, npv(t)),
    "ValuePPV": lambda t: -abs(ppv(t) - HIGH),
    "ValueNPV": lambda t: -abs(npv(t) - HIGH),
    "PROC01": lambda t: -((1 - ppv(t)) ** 2) - (1 - npv(t)) ** 2,
    "NPVEqualPPV abs_d_ppv_npv": lambda t: -abs(ppv(t) - npv(t)),
    "MaxNPVPPV": lambda t: min(ppv(t), npv(t)),
    "MaxSumNPVPPV sum_ppv_npv": lambda t: ppv(t) + npv(t),
    "MaxProdNPVPPV prod_ppv_npv": lambda t: ppv(t) * npv(t),
    "plr risk_ratio": lambda t: t.se / (1 - t.sp),
    "nlr": lambda t: -(1 - t.se) / t.sp,
    "ValueDLR.Positive": lambda t: -abs(t.se / (1 - t.sp) - 2),
    "ValueDLR.Negative": lambda t: -abs((1 - t.se) / t.sp - Fraction(1, 2)),
    "MinPvalue p_chisquared": chi_squared,
    "PrevalenceMatching": lambda t: -abs(t.p * t.se + (1 - t.p) * (1 - t.sp) - t.p),
}
FORMULAS = {name: formula for names, formula in FORMULAS.items() for name in names.split()}
TABLE = re.findall(
    r"^\|([^|]*\|[^|]*)\| `(--m.*)` \|$", (ROOT / "docs" / "rules.md").read_text("utf-8"), re.M
)
ROWS = [(round(score, 1), label) for _, score, label in subjects("criteria", 150)]


def optima(formula):
    positives, negatives = ([score for score, label in ROWS if label == kind] for kind in (1, 0))
    values = {}
    for threshold in sorted({*positives, *negatives, float("inf")}):
        tp, fp, fn, tn = map(Fraction, counts_at(positives, negatives, ">=", threshold))
        table = SimpleNamespace(tp=tp, fp=fp, fn=fn, tn=tn, n=len(ROWS))
        table.se, table.sp, table.p = tp / (tp + fn), tn / (tn + fp), (tp + fn) / len(ROWS)
        try:
            values[threshold] = formula(table)
        except ZeroDivisionError:
            continue
    best = max(value for value in values.values() if value is not None)
    return [threshold for threshold, value in values.items() if value == best]


@pytest.mark.parametrize("names, spelling", TABLE)
def test_the_spelling_finds_the_criterions_optima(work, names, spelling):
    path = work.table("val.csv", ROWS, "score,label")
    tied = work.json("select", path, *shlex.split(spelling), "--resamples", 0)["tied"]
    for name in re.findall("`(.*?)`", names):
        assert list(map(float, tied)) == optima(FORMULAS[name]), name


def test_the_table_has_every_criterion():
    assert {name for names, _ in TABLE for name in re.findall("`(.*?)`", names)} == set(FORMULAS)
