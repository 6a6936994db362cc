"""Repeat the whole selection on resamples, and say how much the threshold moves."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np
from numpy.random import Generator

from threshcli import progress
from threshcli.errors import InfeasibleError, InputError
from threshcli.parallel import in_order
from threshcli.stats.figures import value
from threshcli.stats.results import Stability
from threshcli.stats.rows import Rows
from threshcli.stats.selection.choice import choose
from threshcli.stats.selection.guarantee import Secured, tests_ranks
from threshcli.stats.selection.pictures import spread
from threshcli.stats.selection.resamples import resampler
from threshcli.stats.selection.rule import Resampling, Rule
from threshcli.stats.selection.search import Outcomes, search
from threshcli.stats.tally import Tally

USUAL_RESAMPLES = 1000
_FEWEST_RESAMPLES = 40

# Work is counted in points visited rather than in seconds, so every machine gets the same result.
_BUDGET = 12_000_000
_BATCH_WORK = 100_000
_PILOT_POINTS = 4_000_000  # bounds the first batch's memory even if nothing can be pruned
_ROWS_PER_POINT = 25
_SCORES_PER_POINT = 4
_POINTS_PER_CHOICE = 8000

Run = Callable[[int, Generator], Outcomes]


def resampled(rows: Rows, rule: Rule, secured: Secured, plan: Resampling) -> Outcomes | None:
    """None if no number was asked for, and even the fewest useful resamples would be slow."""
    wanted = plan.resamples or USUAL_RESAMPLES
    run, pilot_size = _engine(rows, rule, secured)

    def batch(job: tuple[int, int]) -> Outcomes:
        number, size = job
        return run(size, np.random.default_rng([plan.seed, number]))

    done = min(wanted, pilot_size)
    parts = [batch((0, done))]
    each = parts[0].work // done + 1
    if plan.resamples is None:
        if each * _FEWEST_RESAMPLES > 3 * _BUDGET and rule.method != "bagged":
            return None
        wanted = min(wanted, max(_BUDGET // each, _FEWEST_RESAMPLES))
    size = max(_BATCH_WORK // each, 1)
    sizes = [min(size, wanted - start) for start in range(done, wanted, size)]
    with progress.task("Resampling", sum(sizes)) as advance:
        for part in in_order(batch, enumerate(sizes, start=1)):
            parts.append(part)
            advance(len(part.thresholds))
    thresholds, gains, work = zip(*parts, strict=True)
    return Outcomes(np.concatenate(thresholds), np.concatenate(gains), sum(work))


def _engine(rows: Rows, rule: Rule, secured: Secured) -> tuple[Run, int]:
    """How to run a batch of resamples, and how many to try before the cost is known."""
    source = resampler(rows)
    drawing = source.rows_drawn // _ROWS_PER_POINT

    def together(size: int, random: Generator) -> Outcomes:
        found = search(secured.curve, secured.rule, source.batch(secured.curve, size, random))
        return found._replace(work=found.work + size * drawing)

    def one_by_one(size: int, random: Generator) -> Outcomes:
        thresholds, gains = np.full((2, size), np.nan)
        for n in range(size):
            tally = source.tally(random)
            with suppress(InfeasibleError, InputError):
                thresholds[n] = choose(tally, rule).threshold
                gains[n] = _gain(tally, rule, thresholds[n])
        each = drawing + len(rows.tally.scores) // _SCORES_PER_POINT + _POINTS_PER_CHOICE
        return Outcomes(thresholds, gains, size * each)

    if rule.smooth or tests_ranks(rule):
        return one_by_one, 1
    return together, max(_PILOT_POINTS // max(len(secured.curve), source.rows_drawn), 1)


def _gain(tally: Tally, rule: Rule, thresholds: object) -> np.ndarray:
    cells = tally.cells(rule.comparator, thresholds)
    return np.asarray(value(rule.objective.gain, cells, rule.setting))


def summarise(outcomes: Outcomes, tally: Tally, rule: Rule, confidence: float) -> Stability:
    feasible = ~np.isnan(outcomes.thresholds)
    chosen = outcomes.thresholds[feasible]
    flattery = outcomes.gains[feasible] - _gain(tally, rule, chosen)
    flattery = flattery[np.isfinite(flattery)]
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
