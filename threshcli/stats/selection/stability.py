"""Repeat the whole selection on resamples, and say how much the threshold moves."""

from collections.abc import Callable

import numpy as np
from numpy.random import Generator

from threshcli import progress
from threshcli.errors import InfeasibleError
from threshcli.parallel import in_order
from threshcli.stats.results import Stability
from threshcli.stats.rows import Rows
from threshcli.stats.selection.choice import Choice
from threshcli.stats.selection.histograms import spread
from threshcli.stats.selection.resample_search import search
from threshcli.stats.selection.resamples import Outcomes, resampler
from threshcli.stats.selection.rule import Resampling

USUAL_RESAMPLES = 1000
_FEWEST_RESAMPLES = 40

# Work is counted in points visited rather than in seconds, so every machine gets the same result.
_BUDGET = 12_000_000
_BATCH_WORK = 100_000
_PILOT_POINTS = 4_000_000  # bounds the first batch's memory even if nothing can be pruned
_ROWS_PER_POINT = 25

Run = Callable[[int, Generator], Outcomes]


def resampled(rows: Rows, choice: Choice, plan: Resampling) -> Outcomes | None:
    """None if no number was asked for, and even the fewest useful resamples would be slow."""
    wanted = plan.resamples or USUAL_RESAMPLES
    run, pilot_size = _engine(rows, choice)

    def batch(job: tuple[int, int]) -> Outcomes:
        number, size = job
        return run(size, np.random.default_rng([plan.seed, number]))

    done = min(wanted, pilot_size)
    parts = [batch((0, done))]
    each = parts[0].work // done + 1
    if plan.resamples is None:
        if each * _FEWEST_RESAMPLES > 3 * _BUDGET and choice.secured.rule.method != "bagged":
            return None
        wanted = min(wanted, max(_BUDGET // each, _FEWEST_RESAMPLES))
    size = max(_BATCH_WORK // each, 1)
    sizes = [min(size, wanted - start) for start in range(done, wanted, size)]
    with progress.task("Resampling", sum(sizes)) as advance:
        for part in in_order(batch, enumerate(sizes, start=1)):
            parts.append(part)
            advance(len(part.thresholds))
    thresholds, flattery, work = zip(*parts, strict=True)
    return Outcomes(np.concatenate(thresholds), np.concatenate(flattery), sum(work))


def _engine(rows: Rows, choice: Choice) -> tuple[Run, int]:
    """How to run a batch of resamples, and how many to try before the cost is known."""
    source, secured, smoother = resampler(rows), choice.secured, choice.smoother

    def run(size: int, random: Generator) -> Outcomes:
        if smoother:
            found = smoother.outcomes(source.binned(smoother.cuts, size, random))
        else:
            found = search(secured, source.batch(secured.curve, size, random))
        return found._replace(work=found.work + size * source.rows_drawn // _ROWS_PER_POINT)

    return run, 1 if smoother else max(
        _PILOT_POINTS // max(len(secured.curve), source.rows_drawn), 1
    )


def summarise(outcomes: Outcomes, confidence: float) -> Stability:
    feasible = ~np.isnan(outcomes.thresholds)
    chosen = outcomes.thresholds[feasible]
    flattery = outcomes.flattery[np.isfinite(outcomes.flattery)]
    ordered = np.sort(chosen).tolist()
    outside = int(len(ordered) * (1 - confidence) / 2 + 1e-9)
    return Stability(
        low=ordered[outside] if ordered else None,
        high=ordered[-1 - outside] if ordered else None,
        resamples=len(feasible),
        optimism=float(flattery.mean()) if len(flattery) else None,
        infeasible=float((~feasible).mean()),
        spread=spread(chosen[np.isfinite(chosen)]),
    )


def bagged_threshold(outcomes: Outcomes) -> float:
    finite = outcomes.thresholds[np.isfinite(outcomes.thresholds)]
    if not len(finite):
        raise InfeasibleError(
            "No resample chose a finite threshold, so there is nothing to average.",
            "Use --method empirical, or another objective.",
        )
    # Rounding must not carry the mean of equal thresholds past them.
    return float(np.clip(finite.mean(), finite.min(), finite.max()))
