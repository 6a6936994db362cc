"""Cross-validation of the whole choice: select on the other folds, and call the rows of each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from threshcli import progress
from threshcli.errors import InfeasibleError, InputError, quoted
from threshcli.parallel import in_order
from threshcli.stats.arrays import Factor, Flags, Floats, Ints
from threshcli.stats.classifier import COMPARE, points_up
from threshcli.stats.evaluation.analysis import FEWEST_SUBJECTS, Analysis
from threshcli.stats.evaluation.calls import Calls
from threshcli.stats.evaluation.contingency import Contingency
from threshcli.stats.evaluation.draws import HIGHEST_CONFIDENCE
from threshcli.stats.evaluation.performance import enclosing, of_table
from threshcli.stats.factors import members_of
from threshcli.stats.results import Counts, Performance
from threshcli.stats.rows import Rows
from threshcli.stats.selection.batch_search import search
from threshcli.stats.selection.batches import Outcomes, Points, winners
from threshcli.stats.selection.choice import Choice, choose, prepare
from threshcli.stats.selection.curve import Curve
from threshcli.stats.selection.guarantee import plain_searches
from threshcli.stats.selection.problem import Problem
from threshcli.stats.selection.rule import Resampling
from threshcli.stats.selection.stability import bagged, one_by_one, resampled
from threshcli.stats.selection.strata import Strata
from threshcli.stats.selection_results import CrossValidation, Fold
from threshcli.stats.tally import running_totals

_ROWS_AT_ONCE, _FOLDS_AT_ONCE = 1_000_000, 1000  # over the repeats that are searched together


class _HeldOut(NamedTuple):
    """What some repeats found. Folds are numbered on through the repeats."""

    tables: list[Contingency]  # of each repeat in which any row was called
    infeasible: int
    folds: list[Fold]


def cross_validate(
    problem: Problem, locked: Calls, plan: Resampling, analysis: Analysis
) -> CrossValidation:
    """On the rows' own folds, or else on `plan.folds` random ones.

    The counts are pooled over the folds and averaged over the repeats. They estimate the rule, and
    their own interval often misses what the locked threshold will do. So each interval is the
    smallest that holds both theirs and that of the locked threshold's counts, which is ours.
    Raises InputError if the folds cannot be used.
    """
    if not problem.rows.labelled:
        raise InputError("Cross-validation needs labels.", "Check --label, or drop the folds.")
    if given := problem.rows.folds:
        _check_given(problem.rows, given)
        count, repeats, jobs = len(given.levels), 1, iter([given.codes[None]])
    else:
        assert plan.folds is not None
        problem = problem.on(one_by_one)
        count, repeats, jobs = plan.folds, plan.repeats, _deal(problem, plan.folds, plan)
    parts = [
        (members, [prepare(marker.rows, marker.rule) for marker in part.markers])
        for _, members, part in problem.parts()
    ]
    found = []
    with progress.task("Cross-validating", repeats) as advance:
        for held_out in in_order(lambda job: _run(problem, parts, job, count, plan), jobs):
            found.append(held_out)
            advance(len(held_out.tables))
    performance = Performance(None, {})
    if tables := [table for held_out in found for table in held_out.tables]:
        estimated = of_table(Contingency.mean(tables), analysis)
        performance = enclosing(
            estimated, of_table(locked.table, _for_all_markers(analysis, problem))
        )
    return CrossValidation(
        performance=performance,
        fold_count=count,
        repeats=repeats,
        infeasible=sum(held_out.infeasible for held_out in found),
        folds=found[0].folds,
    )


def _for_all_markers(analysis: Analysis, problem: Problem) -> Analysis:
    """The winner's counts are the best of several, so their interval shares its risk among them."""
    shared = min(1 - (1 - analysis.confidence) / len(problem.markers), HIGHEST_CONFIDENCE)
    return analysis._replace(confidence=max(analysis.confidence, shared))


def _check_given(rows: Rows, folds: Factor) -> None:
    if len(folds.levels) < 2:
        raise InputError("The --fold column has only one value.", "It needs at least two folds.")
    if rows.clusters is not None:
        fold_of = np.zeros(rows.cluster_count, dtype=folds.codes.dtype)
        fold_of[rows.clusters] = folds.codes
        if (fold_of[rows.clusters] != folds.codes).any():
            raise InputError(
                "Some subjects have rows in more than one fold, which would bias the estimate.",
                "Assign folds by subject, not by row.",
            )
    for held in (rows.labels, ~rows.labels):
        if len(holding := folds.take(held).levels) == 1:
            raise InputError(
                f"Fold {quoted(holding[0])} holds all of one class, so the others cannot select.",
                "Spread both classes over the folds.",
            )


def _deal(problem: Problem, count: int, plan: Resampling) -> Iterator[Ints]:
    """Each row's fold (across) in a few repeats (down) at a time."""
    rows = problem.rows
    if count > rows.cluster_count:
        raise InputError(
            f"--folds {count} is more than the {rows.cluster_count} subjects.", "Use fewer folds."
        )
    strata = Strata(rows, rows.groups[problem.per] if problem.per else None)
    deck = np.resize(np.arange(count, dtype=np.uint16), rows.cluster_count)
    cards: list[Ints] = list(np.split(deck, np.cumsum(strata.sizes)[:-1]))
    random = np.random.default_rng(plan.seed)
    step = max(min(_ROWS_AT_ONCE // len(rows.scores), _FOLDS_AT_ONCE // count), 1)
    for start in range(0, plan.repeats, step):
        yield np.array(
            [
                strata.of_rows(strata.deal(cards, random))
                for _ in range(min(step, plan.repeats - start))
            ]
        )


def _run(
    problem: Problem,
    parts: Sequence[tuple[Ints | slice, list[Choice]]],
    folds: Ints,
    count: int,
    plan: Resampling,
) -> _HeldOut:
    rows, cutoffs = problem.rows, len(problem.markers[0].rule.sides)
    numbered = folds + count * np.arange(len(folds), dtype=np.int32)[:, None]
    flags = np.zeros((cutoffs, *folds.shape), dtype=bool)
    feasible = np.ones(count * len(folds), dtype=bool)
    for members, markers in parts:
        own = numbered[:, members]
        outcomes = [_without_each(marker, own, count, plan) for marker in markers]
        won = winners(outcomes)
        feasible &= won >= 0
        for number, marker in enumerate(markers):
            if (won == number).any():
                # No score passes a threshold of nan, so only the winner flags anybody.
                thresholds = np.where(won == number, outcomes[number].thresholds, np.nan)
                thresholds = marker.rows.tally.as_compared(thresholds).take(own, axis=1)
                compare = COMPARE[marker.rule.comparator]
                flags[:, :, members] |= compare(marker.rows.scores, thresholds)
    tables = []
    for repeat, own in enumerate(numbered):
        if feasible[repeat * count : (repeat + 1) * count].all():
            tables.append(Contingency.of_calls(rows, *flags[:, repeat]))
        elif (called := feasible[own]).any():
            tables.append(Contingency.of_calls(rows.take(called), *flags[:, repeat, called]))
    listed = []
    if rows.folds and len(parts) == len(outcomes) == cutoffs == 1:
        listed = _listed(rows, rows.folds, flags[0, 0], outcomes[0].thresholds[0])
    return _HeldOut(tables, infeasible=int((~feasible).sum()), folds=listed)


def _listed(rows: Rows, folds: Factor, flags: Flags, thresholds: Floats) -> list[Fold]:
    """Each fold by its position; none at all if one is small, since the rest would give it away."""
    listed = []
    bare = rows.bare()
    for members, threshold in zip(members_of(folds).values(), thresholds.tolist(), strict=True):
        own = bare.take(members)
        if own.subject_count < FEWEST_SUBJECTS:
            return []
        if np.isnan(threshold):
            listed.append(Fold(None, None))
        else:
            counts = Contingency.of_calls(own, flags[members]).counts
            listed.append(Fold(threshold, Counts(*map(int, counts))))
    return listed


def _without_each(choice: Choice, folds: Ints, count: int, plan: Resampling) -> Outcomes:
    """The rule on what is left without each fold. `folds` has a line for each repeat."""
    rule, size = choice.rule, count * len(folds)
    thresholds, gains = np.full((2, len(rule.sides), size), np.nan)
    if rule.method != "empirical":
        for fold in range(size):
            with suppress(InfeasibleError, InputError):
                others = choice.rows.take(folds[fold // count] != fold)
                thresholds[0, fold] = _estimate(others, choice, plan)
        return Outcomes(thresholds, gains, gains, 0)
    sums = _FoldSums(choice.rows, folds, size)
    # What a guarantee allows depends on the sizes of the classes, so like folds go together.
    alike: dict[tuple[int, ...], list[int]] = defaultdict(list)
    for fold, sizes in enumerate(sums.left[:2].T.astype(np.int64).tolist()):
        alike[tuple(sizes) if rule.guarantee else (0, 0)].append(fold)
    for (positives, negatives), which in alike.items():
        with suppress(InfeasibleError):
            searches = plain_searches(rule, positives, negatives, len(choice.curve))
            found = search(choice.curve, searches, _Remainders(sums, choice.curve, np.array(which)))
            thresholds[:, which], gains[:, which] = found.thresholds, found.gains
    return Outcomes(thresholds, gains, gains, 0)


def _estimate(rows: Rows, like: Choice, plan: Resampling) -> float:
    choice = choose(rows, like.rule)
    if like.rule.method == "bagged" and (outcomes := resampled([choice], plan)):
        choice = bagged(choice, outcomes[0])
    return choice.thresholds[0]


class _FoldSums:
    """Running totals along the rows of each fold, by ascending score."""

    def __init__(self, rows: Rows, folds: Ints, count: int) -> None:
        self.rows, self.length = rows, len(rows.scores)
        ordered = folds.astype(np.uint16).take(rows.order, axis=1)
        places = np.argsort(ordered, axis=1, kind="stable").ravel()
        # Each row's fold and then its place among all the rows, as one ascending number.
        self.keys = np.sort(ordered, axis=1).ravel() * np.int64(self.length)
        self.keys += places
        addends = [None if column is None else column.take(places) for column in rows.addends]
        self.running = running_totals(rows.in_order(rows.labels).take(places), addends)
        self.starts = self.keys.searchsorted(np.arange(count) * self.length)
        self.left = self.others_below(np.arange(count), np.full(count, len(rows.tally.scores)))

    def others_below(self, folds: Ints, cuts: Ints) -> Floats:
        """Each of `Tally.sums` without a fold: the whole, less the fold's own."""
        starts = self.starts[folds]
        stops = self.keys.searchsorted(folds * self.length + self.rows.rows_below(cuts))
        pairs = zip(self.rows.tally.sums, self.running, strict=True)
        return np.array([whole[cuts] - (own[stops] - own[starts]) for whole, own in pairs], float)


class _Remainders:
    """The batch of what is left without each of some folds."""

    def __init__(self, sums: _FoldSums, curve: Curve, folds: Ints) -> None:
        self.sums, self.curve, self.folds = sums, curve, folds
        self.totals = sums.left.take(folds, axis=1)

    def between(self, samples: Ints, strict: Points, middle: Ints, lenient: Points) -> Floats:
        below = self.sums.others_below(self.folds[samples], self.curve.cuts(middle))
        if points_up(self.curve.comparator):
            return self.totals.take(samples, axis=1) - below
        return below
