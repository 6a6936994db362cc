"""Repeat the whole selection on resamples, and say how much the threshold moves."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.random import Generator

from threshcli import progress
from threshcli.errors import InfeasibleError, InputError
from threshcli.parallel import in_order
from threshcli.stats.arrays import Floats
from threshcli.stats.rows import Rows
from threshcli.stats.selection.batch_search import search
from threshcli.stats.selection.batches import Outcomes, winners
from threshcli.stats.selection.choice import Choice
from threshcli.stats.selection.histograms import spread
from threshcli.stats.selection.resamples import BUNDLES, Bundles, ByBundles, ByCounts, Resampler
from threshcli.stats.selection.rule import Resampling
from threshcli.stats.selection_results import Stability

USUAL_RESAMPLES = 1000
MOST_EXPANDED = 20_000_000  # subjects that counts may stand for, where each must be dealt out
_FEWEST_RESAMPLES = 40

# Work is counted in points visited rather than in seconds, so every machine gets the same result.
_BUDGET = 12_000_000
_SHARED_BUDGET = 2_000_000  # of all the runs together, if there are several
_BATCH_WORK = 100_000
_PILOT_POINTS = 4_000_000  # bounds the first batch's memory even if nothing can be pruned

Run = Callable[[int, Generator], Outcomes]


def resampled(markers: Sequence[Choice], plan: Resampling) -> list[Outcomes] | None:
    """The choice on each marker, in the same resamples of their common rows.

    None if no number was asked for, and even the fewest useful resamples would be slow.
    """
    rows, rule = markers[0].rows, markers[0].rule
    optional = plan.resamples is None and rule.method != "bagged"
    if len(markers) == 1 and not rows.repeated and rows.amounts is None:
        found = _within_budget(markers[0], ByCounts(rows.tally), plan, optional)
        return [found] if found else None
    if optional and too_many_to_deal(rows):
        return None
    each_rows = [one_by_one(marker.rows) for marker in markers]
    bundles = Bundles(each_rows[0], plan.seed)
    if rule.smooth:
        found = _within_budget(markers[0], ByBundles(each_rows[0], bundles), plan, optional)
        return [found] if found else None
    # The work is bounded in advance, and large batches share the passes over the rows.
    work_each = min(len(each_rows[0].scores), BUNDLES) // 4 + 1
    wanted = plan.resamples or _affordable(work_each, rule.runs)

    def of_marker(marker: Choice, own: Rows) -> Outcomes:
        curve = marker.curve.on(own.tally)
        run = _runner(marker._replace(curve=curve), ByBundles(own, bundles))
        return Outcomes.joined(_batches(run, plan.seed, range(0, wanted, USUAL_RESAMPLES)))

    return list(in_order(lambda pair: of_marker(*pair), zip(markers, each_rows, strict=True)))


def too_many_to_deal(rows: Rows) -> bool:
    expanded = rows.counts is not None and rows.cluster_keys is None
    return expanded and rows.observation_count > MOST_EXPANDED


def one_by_one(rows: Rows) -> Rows:
    """Raises InputError if counts stand for too many subjects to give each a row."""
    if too_many_to_deal(rows):
        raise InputError(
            f"The counts stand for over {MOST_EXPANDED:,} subjects, too many to deal out.",
            "With so many the threshold hardly varies: drop --folds, --resamples and --method.",
        )
    return rows.one_by_one()


def _affordable(work_each: int, runs: int) -> int:
    budget = _BUDGET if runs == 1 else _SHARED_BUDGET // runs
    return min(max(budget // work_each, _FEWEST_RESAMPLES), USUAL_RESAMPLES)


def _within_budget(
    choice: Choice, source: Resampler, plan: Resampling, optional: bool
) -> Outcomes | None:
    """A first batch shows what a resample costs."""
    run, runs = _runner(choice, source), choice.rule.runs
    done = 1 if choice.smoother else max(_PILOT_POINTS // runs // len(choice.curve), 1)
    done = min(done, plan.resamples or USUAL_RESAMPLES)
    pilot = run(done, np.random.default_rng([plan.seed, 0]))
    each = pilot.work // done + 1
    if optional and each * _FEWEST_RESAMPLES > 3 * _BUDGET // runs:
        return None
    wanted = plan.resamples or _affordable(each, runs)
    # Large batches cost less. One run needs several, to keep the threads busy.
    starts = range(done, wanted, max(_BATCH_WORK * min(runs, 3) // each, 1))
    return Outcomes.joined([pilot, *_batches(run, plan.seed, starts)])


def _batches(run: Run, seed: int, starts: range) -> list[Outcomes]:
    def batch(job: tuple[int, int]) -> Outcomes:
        number, start = job
        return run(min(starts.step, starts.stop - start), np.random.default_rng([seed, number]))

    parts = []
    with progress.task("Resampling", len(starts)) as advance:
        for part in in_order(batch, enumerate(starts, start=1)):
            parts.append(part)
            advance(1)
    return parts


def _runner(choice: Choice, source: Resampler) -> Run:
    def run(size: int, random: Generator) -> Outcomes:
        if choice.smoother:
            return choice.smoother.outcomes(source.binned(choice.smoother.cuts, size, random))
        return search(choice.curve, choice.searches, source.batch(choice.curve, size, random))

    return run


def stabilities(
    choice: Choice, own: Outcomes, markers: Sequence[Outcomes], confidence: float
) -> list[Stability]:
    """One for each cutoff. `own` is the locked column's, and `markers` those of all columns.

    The range is of the locked column's thresholds. Optimism and infeasibility are those of the
    whole choice, marker included.
    """
    won = winners(markers)
    excess = np.array([marker.gains - marker.original_gains for marker in markers])
    excess = excess[won, :, np.arange(len(won))].T
    found = []
    for thresholds, optimism in zip(own.thresholds, excess, strict=True):
        chosen, optimism = thresholds[~np.isnan(thresholds)], optimism[np.isfinite(optimism)]
        low, high = _central_range(chosen, confidence)
        # The resamples repeat the choice that bagging averages, so their optimism is not its own.
        known = len(optimism) > 0 and choice.rule.method != "bagged"
        found.append(
            Stability(
                low=low,
                high=high,
                resamples=len(won),
                optimism=float(optimism.mean()) if known else None,
                infeasible=float((won < 0).mean()),
                spread=spread(chosen[np.isfinite(chosen)], choice.rows),
            )
        )
    return found


def _central_range(thresholds: Floats, confidence: float) -> tuple[float | None, float | None]:
    """The order statistics of rank max(1, ⌊(B + 1)(1 - confidence) / 2⌋) from each end."""
    if not len(thresholds):
        return None, None
    ordered = np.sort(thresholds).tolist()
    rank = max(int((len(ordered) + 1) * (1 - confidence) / 2 + 1e-9), 1)
    return ordered[rank - 1], ordered[-rank]


def bagged(choice: Choice, outcomes: Outcomes) -> Choice:
    """The mean of the finite thresholds that the resamples chose."""
    finite = outcomes.thresholds[np.isfinite(outcomes.thresholds)]
    if not len(finite):
        raise InfeasibleError(
            "No resample chose a finite threshold, so there is nothing to average.",
            "Use --method empirical, or another objective.",
        )
    # Rounding must not carry the mean of equal thresholds past them.
    return choice.estimated(float(np.clip(finite.mean(), finite.min(), finite.max())))
