import numpy as np
import pytest
from rules import band_of, normal_rows, rule_of, selected
from scipy.stats import ks_2samp

from threshcli.errors import InfeasibleError
from threshcli.stats.arrays import LARGE
from threshcli.stats.classifier import Cut
from threshcli.stats.rows import Rows
from threshcli.stats.selection import resamples, stability
from threshcli.stats.selection.batch_search import search
from threshcli.stats.selection.batches import Outcomes
from threshcli.stats.selection.choice import choose
from threshcli.stats.selection.rule import Resampling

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
    "rounded": {"objective": "youden", "round": True},
    "midpoint": {"objective": "youden", "midpoint": True},
}
TIES = ["fewest-positives", "most-positives"]


def chosen(rows, rule):
    try:
        return choose(rows, rule).thresholds[0]
    except InfeasibleError:
        return np.nan


def redraw(rows, random):
    classes = np.flatnonzero(rows.labels), np.flatnonzero(~rows.labels)
    return rows.take(np.concatenate([random.choice(held, len(held)) for held in classes]))


def fast(rows, rule, count):
    return stability.resampled([choose(rows, rule)], Resampling(count))[0].thresholds[0]


def stability_of(rows, rule, count=None):
    return selected(rows, rule, count).evidence.searches[0].stability


def same_distribution(a, b):
    return ks_2samp(np.nan_to_num(a, nan=-99), np.nan_to_num(b, nan=-99), method="asymp").pvalue


class Plain:
    """A batch of ordinary row resamples, looked up where the search asks."""

    def __init__(self, curve, samples):
        cuts = curve.cuts(np.arange(len(curve)))
        thresholds = np.r_[curve.tally.scores, np.inf][cuts]
        side = ">=" if curve.comparator in (">=", ">") else "<"
        tables = np.array([sample.tally.cells(side, thresholds) for sample in samples])
        self.flagged = tables[:, :2].transpose(1, 0, 2)
        self.totals = (
            np.tile([[curve.tally.positives], [curve.tally.negatives]], len(samples)) * 1.0
        )

    def between(self, samples, strict, middle, lenient):
        return self.flagged[:, samples, middle]


@pytest.mark.parametrize("tie", TIES)
@pytest.mark.parametrize("family", FAMILIES)
def test_fast_bootstrap_matches_plain_row_resampling(family, tie):
    rows, rule = normal_rows(60, decimals=1, seed=3), rule_of(**FAMILIES[family], tie=tie)
    random = np.random.default_rng(1)
    samples = [redraw(rows, random) for _ in range(150)]
    plain = np.array([chosen(sample, rule) for sample in samples])
    choice = choose(rows, rule)
    # On the very same resamples, pruning must not change a single choice.
    found = search(choice.curve, choice.searches, Plain(choice.curve, samples))
    np.testing.assert_array_equal(found.thresholds[0], plain)
    assert same_distribution(fast(rows, rule, 3000), plain) > 0.002


@pytest.mark.parametrize("method", ["binormal", "kernel"])
def test_binned_resamples_match_plain_ones_for_a_smooth_estimator(method):
    rows, rule, random = normal_rows(150), rule_of("f1", method=method), np.random.default_rng(1)
    plain = [chosen(redraw(rows, random), rule) for _ in range(150)]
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


@pytest.mark.parametrize(
    "rule",
    [
        band_of("sensitivity>=0.8", "specificity>=0.8"),
        band_of("npv>=0.85", "ppv>=0.7", comparator=">"),
        band_of("sensitivity>=0.85", "ppv>=0.55", guarantee=0.7),
    ],
)
def test_both_cutoffs_of_a_band_see_the_same_resample(rule):
    def both(sample):
        try:
            return choose(sample, rule).thresholds
        except InfeasibleError:
            return [np.nan] * 2

    rows, random = normal_rows(90, decimals=1, seed=3), np.random.default_rng(1)
    samples, choice = [redraw(rows, random) for _ in range(100)], choose(rows, rule)
    plain = np.array(list(map(both, samples))).T
    found = search(choice.curve, choice.searches, Plain(choice.curve, samples))
    np.testing.assert_array_equal(found.thresholds, plain)
    assert 0 < (plain[0] == plain[1]).sum() < len(samples)


@pytest.mark.parametrize("comparator", [">=", "<"])
def test_a_resample_of_bundles_chooses_as_its_rows_would(comparator, monkeypatch):
    monkeypatch.setattr(resamples, "BUNDLES", 150)
    random = np.random.default_rng(0)
    ids, weights = random.integers(0, 300, 500).astype(np.uint64), random.integers(1, 9, 500) / 10
    rows = normal_rows(
        500, decimals=1, ids=ids, weights=weights, cost_fn=random.random(500).round(2)
    )
    rule = rule_of("cost", maximize=False, comparator=comparator)
    bundles = resamples.Bundles(rows, 0)
    choice = choose(rows, rule)
    batch = resamples.ByBundles(rows, bundles).batch(choice.curve, 40, random)
    drawn = [np.arange(500).repeat(c[bundles.of_rows].astype(int)) for c in batch.copies]
    found = search(choice.curve, choice.searches, batch).thresholds[0]
    assert found.tolist() == [chosen(rows.take(which), rule) for which in drawn]
    assert all(len(set(bundles.of_rows[ids == one])) == 1 for one in set(ids))


@pytest.mark.parametrize("decimals", [2, 15])
@pytest.mark.parametrize("terms_per_row", [1, 10**9])
def test_products_and_sums_of_rows_both_find_the_best_cutoff(terms_per_row, decimals, monkeypatch):
    monkeypatch.setattr(resamples, "_TERMS_PER_ROW", terms_per_row)
    random, size = np.random.default_rng(0), 300_000
    rows = normal_rows(size, decimals=decimals, weights=random.integers(1, 9, size) / 1.0)
    bundles, choice = resamples.Bundles(rows, 0), choose(rows, rule_of("youden"))
    batch = resamples.ByBundles(rows, bundles).batch(choice.curve, 3, random)
    drawn = [np.arange(size).repeat(c[bundles.of_rows].astype(int)) for c in batch.copies]
    found = search(choice.curve, choice.searches, batch).thresholds[0]
    assert found.tolist() == [chosen(rows.take(which), choice.rule) for which in drawn]


def test_very_many_subjects_are_dealt_evenly_and_at_random():
    rows = normal_rows(1_000_000)
    dealt = resamples.Bundles(rows, 0).in_order(rows)[~rows.in_order(rows.labels)]
    assert len(dealt) >= LARGE
    sizes = np.bincount(dealt - dealt.min())
    assert np.ptp(sizes) <= 1
    # A bundle's share of the lower scores is hypergeometric.
    lower = np.bincount(dealt[: len(dealt) // 2] - dealt.min())
    assert lower.var() == pytest.approx(sizes.mean() / 4, rel=0.15)


def test_bundles_resample_like_single_subjects():
    rows = normal_rows(20_000)
    weighted = Rows(rows.scores, rows.labels, weights=np.full(20_000, 0.3))
    rule = rule_of("sensitivity", constraints=["specificity>=0.9"])
    assert same_distribution(fast(weighted, rule, 500), fast(rows, rule, 500)) > 0.002


@pytest.mark.parametrize("count, rank", [(10, 1), (40, 1), (79, 2), (999, 25), (1000, 25)])
def test_the_range_takes_the_right_ranks(count, rank):
    ranks = np.arange(1.0, count + 1)[None]
    outcomes, choice = Outcomes(ranks, ranks, ranks, 0), choose(normal_rows(50), rule_of("f1"))
    [found] = stability.stabilities(choice, outcomes, [outcomes], 0.95)
    assert (found.low, found.high) == (rank, count + 1 - rank)


def test_counts_resample_like_the_rows_they_stand_for():
    rows = normal_rows(500, decimals=1)
    pairs, counts = np.unique(np.c_[rows.scores, rows.labels], axis=0, return_counts=True)
    grouped = Rows(pairs[:, 0], pairs[:, 1] == 1, counts)
    rule = rule_of("youden")
    assert stability_of(grouped, rule) == stability_of(rows, rule)


def test_a_slow_rule_gets_fewer_resamples_unless_asked(monkeypatch):
    monkeypatch.setattr(stability, "_BUDGET", 50_000)
    rows, rule = normal_rows(20_000), rule_of("youden")
    assert 40 <= stability_of(rows, rule).resamples < 1000
    assert stability_of(rows, rule, 1000).resamples == 1000
    hopeless = selected(rows, rule_of("youden - youden"), None)
    assert hopeless.evidence.searches[0].stability is None
    assert "stability-skipped" in {warning.code for warning in hopeless.warnings}


def test_optimism_is_the_mean_excess_of_plain_resamples():
    rows, rule, random = normal_rows(100), rule_of("youden"), np.random.default_rng(2)

    def youden(sample, threshold):
        counts = sample.tally.counts(Cut(">=", threshold))
        return counts.tp / (counts.tp + counts.fn) - counts.fp / (counts.fp + counts.tn)

    samples = [redraw(rows, random) for _ in range(600)]
    excess = [youden(s, t := chosen(s, rule)) - youden(rows, t) for s in samples]
    found = stability_of(rows, rule, 4000)
    assert found.optimism == pytest.approx(np.mean(excess), abs=0.01)
    assert found.low < chosen(rows, rule) <= found.high
