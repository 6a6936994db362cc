"""Rows counted by class and call, and how far the counts can be trusted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from threshcli.stats.arrays import Flags, Floats, Ints, chunks, count_type
from threshcli.stats.evaluation.binomial import Amount, Proportion
from threshcli.stats.metrics import Number
from threshcli.stats.results import IntervalName
from threshcli.stats.rows import Rows

Statistic = Callable[[Number], Number]  # of a table's totals, whose cells run along the first axis


@dataclass(frozen=True)
class Contingency:
    """Cells in the order tp, fp, fn, tn. A second call doubles them: flagged by it, then not.

    Without sampling weights every row weighs 1, so `totals` and `squares` equal `counts`.
    """

    counts: Floats
    totals: Floats  # the sum of the weights, which are scaled to a mean of 1
    squares: Floats  # the sum of their squares
    heaviest: Floats  # the largest of them, or 0
    weighted: bool = False
    products: Floats | None = None  # if subjects repeat: the sum of their totals' outer products
    subjects: Floats | None = None  # and how many have a positive row, and a negative one
    costs: "Contingency | None" = (
        None  # under costs by row: with each weight times its error's cost
    )

    @classmethod
    def of_counts(cls, counts: Sequence[float] | Floats) -> "Contingency":
        """Of independent, unweighted subjects. The counts need not be whole."""
        cells = np.array(counts, dtype=float)
        return cls(counts=cells, totals=cells, squares=cells, heaviest=np.sign(cells))

    @classmethod
    def of_calls(cls, rows: Rows, *calls: Flags) -> "Contingency":
        cell: Ints = (~rows.labels).view(np.uint8)
        for place, flags in enumerate(calls, 1):
            cell += (~flags).view(np.uint8) * np.uint8(1 << place)
        width, mean = 2 << len(calls), _mean_weight(rows)
        table = _tabulate(rows, cell, width, rows.weights, unit=mean)
        if rows.cost_fp is None and rows.cost_fn is None:
            return table
        columns = (1.0 if costs is None else costs for costs in (rows.cost_fn, rows.cost_fp))
        costs = np.where(rows.labels, *columns)
        if rows.weights is not None:
            costs *= rows.weights / mean
        return replace(table, costs=_tabulate(rows, cell, width, costs, unit=1.0))

    @classmethod
    def mean(cls, tables: Sequence["Contingency"]) -> "Contingency":
        """Of several sets of calls on the same rows."""

        def average(field: str) -> Floats:
            found: Floats = np.mean([getattr(table, field) for table in tables], axis=0)
            return found

        costs = [table.costs for table in tables if table.costs]
        return cls(
            counts=average("counts"),
            totals=average("totals"),
            squares=average("squares"),
            heaviest=np.max([table.heaviest for table in tables], axis=0),
            weighted=tables[0].weighted,
            products=None if tables[0].products is None else average("products"),
            subjects=tables[0].subjects,
            costs=cls.mean(costs) if costs else None,
        )

    def flagging(self, *pairs: int) -> "Contingency":
        """The 2×2 table of a call that flags these pairs of cells, numbered from 0."""
        cell = np.arange(len(self.counts))
        merged = cell % 2 + 2 * ~np.isin(cell // 2, pairs)
        into = np.equal.outer(np.arange(4), merged).astype(float)
        return Contingency(
            counts=into @ self.counts,
            totals=into @ self.totals,
            squares=into @ self.squares,
            heaviest=(into * self.heaviest).max(axis=1),
            weighted=self.weighted,
            products=None if self.products is None else into @ self.products @ into.T,
            subjects=self.subjects,
            costs=self.costs.flagging(*pairs) if self.costs else None,
        )

    def of_call(self, place: int) -> "Contingency":
        """The 2×2 table of the first call (0) or of the second (1)."""
        return self.flagging(*(p for p in range(len(self.counts) // 2) if not p >> place & 1))

    def method(self, name: IntervalName) -> str:
        return name.spelled(by_subject=self.products is not None)

    def proportion(
        self, part: Flags, rest: Flags, design_effect: float, among: Flags | None = None
    ) -> Proportion:
        """Of some cells against others. An unseen row may be like any in the cells `among`."""
        among = part | rest if among is None else among

        def amount(cells: Flags) -> Amount:
            total, squares = float(self.totals @ cells), float(self.squares @ cells)
            return Amount(total, squares, self.unseen_weight(cells, among)).reduced(design_effect)

        return Proportion(amount(part), amount(rest))

    def unseen_weight(self, cells: Flags, among: Flags) -> float:
        """The most that a row of these cells could weigh, had the sample held one more.

        If each class has one weight, it is that of the cells' class. Otherwise it is the heaviest
        among the rows that are in the cells `among`, or have the same call as the cells.
        """
        if not self.weighted:
            return 1.0
        if self.weights_follow_class:
            alike = np.tile(cells.reshape(-1, 2).any(axis=0), len(cells) // 2)
        else:
            alike = among | cells.reshape(-1, 2).any(axis=1).repeat(2)
        return float(self.heaviest[alike].max() or self.heaviest.max())

    @cached_property
    def weights_follow_class(self) -> bool:
        """Whether each class has one weight, as when the negatives were down-sampled.

        Unless some call has both classes, the weights may as well follow the calls.
        """
        heaviest = self.heaviest.reshape(-1, 2).max(axis=0)
        uniform = np.allclose(by_class(self.totals), heaviest * by_class(self.counts), 1e-9, 0)
        return uniform and bool(self.counts.reshape(-1, 2).all(axis=1).any())

    def row_weights(self) -> Floats:
        """For positives and for negatives, the weight of the row that a typical unit is in."""
        totals = by_class(self.totals)
        found: Floats = np.divide(by_class(self.squares), totals, np.ones(2), where=totals > 0)
        return found

    def rows_per_subject(self) -> Floats:
        """For positives and for negatives, the size of the subject that a typical row is in."""
        if self.products is None:
            return np.ones(2)
        together = np.array([self.products[side::2, side::2].sum() for side in (0, 1)])
        apart = by_class(self.squares)
        sizes: Floats = np.divide(together, apart, np.ones(2), where=apart > 0).clip(min=1)
        return sizes

    def design_effect(self, statistic: Statistic) -> float:
        """How many rows tell as much about a statistic as one independent row would.

        It is the ratio of the delta method's variances, by subject and by row. Half a subject
        whose rows all agree goes in each cell first. Without it, a sample with few errors could
        not show that errors come in clusters, and would pass for independent. The padding is ours.
        """
        if self.products is None:
            return 1.0
        pairs = len(self.counts) // 2
        row = np.tile(self.row_weights(), pairs)
        subject = row * np.tile(self.rows_per_subject(), pairs)
        gradient = slopes(statistic, self.totals + subject / 2)
        by_row = float(gradient**2 @ (self.squares + subject * row / 2))
        by_subject = float(gradient @ (self.products + np.diag(subject**2 / 2)) @ gradient)
        return max(1.0, by_subject / by_row) if by_row > 0 else 1.0


@np.errstate(all="ignore")
def slopes(statistic: Statistic, totals: Floats) -> Floats:
    """By the complex step, which is exact to rounding and needs no formula for each metric."""
    steps = totals * 1e-20
    found: Floats = np.imag(statistic(totals[:, None] + 1j * np.diag(steps))) / steps
    return found


def by_class(cells: Floats) -> Floats:
    """The sums for positives and for negatives."""
    sums: Floats = cells.reshape(-1, 2).sum(axis=0)
    return sums


def unit_weights(rows: Rows) -> Floats | None:
    """The sampling weights, scaled to a mean of 1."""
    return None if rows.weights is None else rows.weights / _mean_weight(rows)


def _mean_weight(rows: Rows) -> float:
    return 1.0 if rows.weights is None else float(np.average(rows.weights, weights=rows.counts))


def times(first: Number, second: Number) -> Number:
    """The product of two columns, either of which may be None for a column of ones."""
    if first is None or second is None:
        return second if first is None else first
    return first * second


def _tabulate(
    rows: Rows, cell: Ints, width: int, weights: Floats | None, unit: float
) -> Contingency:
    """With the weights in this `unit`. It works by chunks, so that no new column is made."""

    def masses(part: slice, power: int) -> Number:
        """Each row's count times that power of its weight; None if all are 1."""
        counts = None if rows.counts is None else rows.counts[part]
        if weights is None or not power:
            return counts
        return times(counts, (weights[part] / unit) ** power)

    def sums(power: int) -> Floats:
        if rows.counts is None and not power:
            return np.array([np.count_nonzero(cell == each) for each in range(width)], dtype=float)
        found = np.zeros(width)
        for part in chunks(len(cell)):
            found += np.bincount(cell[part], masses(part, power), width)
        return found

    table = Contingency.of_counts(sums(0))
    if weights is not None:
        heaviest = np.zeros(width)
        np.maximum.at(heaviest, cell, weights)
        table = replace(
            table, totals=sums(1), squares=sums(2), heaviest=heaviest / unit, weighted=True
        )
    if (clusters := rows.clusters) is None:
        return table
    kind = count_type(rows.observation_count) if weights is None else np.float64
    by_subject = np.zeros((rows.cluster_count, width), kind)
    for part in chunks(len(cell)):
        added, places = masses(part, 1), clusters[part] * width + cell[part]
        np.add.at(by_subject.ravel(), places, np.asarray(1 if added is None else added, kind))
    products, subjects = np.zeros((width, width)), np.zeros(2)
    for part in chunks(len(by_subject), 1 << 13):
        block = by_subject[part].astype(float, copy=False)
        products += block.T @ block
        subjects += [np.count_nonzero(sum(block.T[side::2])) for side in (0, 1)]
    return replace(table, products=products, subjects=subjects)
