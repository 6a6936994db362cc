import numpy as np
import pytest
from rules import normal_rows, rule_of
from scipy.stats import ks_2samp

from threshcli.errors import InfeasibleError
from threshcli.stats.classifier import Decision
from threshcli.stats.rows import Rows
from threshcli.stats.selection import stability
from threshcli.stats.selection.choice import choose
from threshcli.stats.selection.resample_search import search
from threshcli.stats.selection.resamples import Points
from threshcli.stats.selection.rule import Resampling
from threshcli.stats.selection.select import select

FAMILIES = {
    "youden": {"objective": "youden"},
    "cost": {"objective": "cost", "maximize": False},
    "f1 at a prevalence": {"objective": "f1", "prevalence": 0.1},
    "mcc, strict": {"objective": "mcc", "comparator": ">"},
    "kappa, lower": {"objective": "kappa", "comparator": "<="},
    "odds ratio": {"objective": "dor"},
    "floor": {"objective": "sensitivity", "constraints": ["specificity>=0.8"]},
    "plateau": {"objective": "specificity", "constraints": ["sensitivity>0.25"]},
    "ppv": {"objective": "sensitivity", "constraints": ["ppv>=0.9", "tp>=8"]},
    "budget": {"objective": "tp", "constraints": ["flag_rate<=0.3"], "comparator": "<"},
    "expression": {"objective": "abs(sensitivity - specificity)", "maximize": False},
    "quotient": {"objective": "min(ppv, npv) / (fpr + fnr)"},
    "candidates": {"objective": "youden", "candidates": (-9, 0, 0.5, 0.51, 1, 2, 9)},
    "guaranteed floor": {"objective": "tp", "constraints": ["fpr<=0.3"], "guarantee": 0.9},
    "guaranteed ppv": {"objective": "tp", "constraints": ["ppv>=0.4"], "guarantee": 0.8},
    "guaranteed ppv and npv": {
        "objective": "youden",
        "constraints": ["ppv>=0.3", "npv>=0.5"],
        "guarantee": 0.8,
        "comparator": ">",
    },
    "guaranteed npv, in steps": {
        "objective": "tn",
        "constraints": ["npv>=0.5"],
        "guarantee": 0.8,
        "candidates": tuple(n / 20 for n in range(-30, 50)),
    },
    "guaranteed candidates": {
        "objective": "tp",
        "constraints": ["ppv>=0.4"],
        "guarantee": 0.8,
        "candidates": (0, 0.5, 1, 1.5),
    },
    "midpoint": {"objective": "youden", "midpoint": True},
}
TIES = ["fewest-positives", "most-positives"]


def chosen(rows, rule):
    try:
        return choose(rows.tally, rule).threshold
    except InfeasibleError:
        return np.nan


def redraw(rows, random):
    classes = np.flatnonzero(rows.labels), np.flatnonzero(~rows.labels)
    return rows.take(np.concatenate([random.choice(held, len(held)) for held in classes]))


def fast(rows, rule, resamples):
    return stability.resampled(rows, choose(rows.tally, rule), Resampling(resamples)).thresholds


def same_distribution(a, b):
    return ks_2samp(np.nan_to_num(a, nan=-99), np.nan_to_num(b, nan=-99), method="asymp").pvalue


class Plain:
    """A batch of ordinary row resamples, looked up where the search asks."""

    def __init__(self, curve, samples):
        cuts = curve.cuts(np.arange(len(curve)))
        thresholds = np.r_[curve.tally.scores, np.inf][cuts]
        side = ">=" if curve.comparator in (">=", ">") else "<"
        tables = np.array([sample.tally.cells(side, thresholds) for sample in samples])
        self.tp, self.fp = tables[:, 0], tables[:, 1]
        self.positives = np.full(len(samples), float(curve.tally.positives))
        self.negatives = np.full(len(samples), float(curve.tally.negatives))

    def between(self, who, strict, middle, lenient):
        return Points(middle, self.tp[who, middle], self.fp[who, middle])


@pytest.mark.parametrize("tie", TIES)
@pytest.mark.parametrize("family", FAMILIES)
def test_fast_bootstrap_matches_plain_row_resampling(family, tie):
    rows, rule = normal_rows(60, decimals=1, seed=3), rule_of(**FAMILIES[family], tie=tie)
    random = np.random.default_rng(1)
    samples = [redraw(rows, random) for _ in range(300)]
    plain = np.array([chosen(sample, rule) for sample in samples])
    secured = choose(rows.tally, rule).secured
    # On the very same resamples, pruning must not change a single choice.
    np.testing.assert_array_equal(search(secured, Plain(secured.curve, samples)).thresholds, plain)
    assert same_distribution(fast(rows, rule, 3000), plain) > 0.002


@pytest.mark.parametrize("method", ["binormal", "kernel"])
def test_binned_resamples_match_plain_ones_for_a_smooth_estimator(method):
    rows, rule, random = normal_rows(150), rule_of("f1", method=method), np.random.default_rng(1)
    plain = [chosen(redraw(rows, random), rule) for _ in range(400)]
    assert same_distribution(fast(rows, rule, 2000), plain) > 0.002


def test_the_comparison_of_distributions_can_fail():
    rows = normal_rows(60, decimals=1, seed=3)
    youden, cost = rule_of("youden"), rule_of("cost", maximize=False)
    assert same_distribution(fast(rows, youden, 3000), fast(rows, cost, 300)) < 0.002


@pytest.mark.parametrize("method", ["empirical", "binormal"])
def test_copies_of_a_subject_are_resampled_together(method):
    rows, rule = normal_rows(80), rule_of("youden", method=method)
    copies = np.tile(np.arange(80), 10)
    repeated = Rows(rows.scores[copies], rows.labels[copies], ids=copies.astype(np.uint64))
    once, clustered, ignored = (fast(r, rule, 300) for r in (rows, repeated, rows.take(copies)))
    assert same_distribution(once, clustered) > 0.002 > same_distribution(once, ignored)


def test_counts_resample_like_the_rows_they_stand_for():
    rows = normal_rows(500, decimals=1)
    pairs, counts = np.unique(np.c_[rows.scores, rows.labels], axis=0, return_counts=True)
    grouped = Rows(pairs[:, 0], pairs[:, 1] == 1, counts)
    rule = rule_of("youden")
    assert select(grouped, rule, Resampling()) == select(rows, rule, Resampling())


def test_a_slow_rule_gets_fewer_resamples_unless_asked(monkeypatch):
    monkeypatch.setattr(stability, "_BUDGET", 50_000)
    rows, rule = normal_rows(20_000), rule_of("youden")
    assert 40 <= select(rows, rule, Resampling()).stability.resamples < 1000
    assert select(rows, rule, Resampling(1000)).stability.resamples == 1000
    hopeless = select(rows, rule_of("youden - youden"), Resampling())
    assert hopeless.stability is None
    assert "stability-skipped" in {warning.code for warning in hopeless.warnings}


def test_optimism_is_the_mean_flattery_of_plain_resamples():
    rows, rule, random = normal_rows(100), rule_of("youden"), np.random.default_rng(2)

    def youden(sample, threshold):
        counts = sample.tally.counts(Decision(">=", threshold))
        return counts.tp / (counts.tp + counts.fn) - counts.fp / (counts.fp + counts.tn)

    samples = [redraw(rows, random) for _ in range(600)]
    flattery = [youden(s, t := chosen(s, rule)) - youden(rows, t) for s in samples]
    found = select(rows, rule, Resampling(4000)).stability
    assert found.optimism == pytest.approx(np.mean(flattery), abs=0.01)
    assert found.low < chosen(rows, rule) <= found.high
