"""Bootstrap resamples within each class, none of which is ever built row by row.

Both ways of drawing them are ours. docs/simulations.md compares them with plain resampling.
"""

from functools import cached_property
from itertools import cycle, pairwise
from typing import Protocol

import numpy as np
from numpy.random import Generator

from threshcli.stats.arrays import CHUNK, Floats, Ints, chunks, each_chunk, gathered, side_by_side
from threshcli.stats.rows import Rows
from threshcli.stats.selection.batches import Batch, Points
from threshcli.stats.selection.curve import Curve
from threshcli.stats.selection.strata import MIXED, NEGATIVE, Strata
from threshcli.stats.tally import Tally

BUNDLES = 2048
_TERMS_PER_ROW = 150  # of a matrix product, in the time that one row is looked up and added
_DEALING = 2**32  # a stream of the seed that no batch has


class Resampler(Protocol):
    def batch(self, curve: Curve, size: int, random: Generator) -> Batch: ...

    def binned(self, cuts: list[Ints], size: int, random: Generator) -> list[Ints]:
        """For each class, a row per resample of its counts between that class's cuts."""


class ByCounts:
    """For independent rows that all count alike. This is exactly the ordinary bootstrap."""

    def __init__(self, tally: Tally) -> None:
        self.tally = tally

    def batch(self, curve: Curve, size: int, random: Generator) -> Batch:
        return _Splitting(curve, size, random)

    def binned(self, cuts: list[Ints], size: int, random: Generator) -> list[Ints]:
        classes = zip(self.tally.sums, cuts, strict=True)
        return [random.multinomial(b[-1], np.diff(b[at]) / b[-1], size) for b, at in classes]


class _Splitting:
    """Given a resample's counts at both ends of a range, those inside are binomial draws."""

    def __init__(self, curve: Curve, size: int, random: Generator) -> None:
        self.curve, self.random = curve, random
        self.totals = np.array([np.full(size, float(below[-1])) for below in curve.tally.sums])

    def between(self, samples: Ints, strict: Points, middle: Ints, lenient: Points) -> Floats:
        cuts = self.curve.cuts(np.array([strict.position, middle, lenient.position]))
        first, inner, last = np.stack([below.take(cuts) for below in self.curve.tally.sums], 1)
        shares = abs(inner - first) / np.maximum(abs(last - first), 1)
        inside = (lenient.flagged - strict.flagged).astype(np.int64)
        return strict.flagged + self.random.binomial(inside, shares)


class Bundles:
    """Each row's bundle. Subjects of one kind are dealt into bundles of equal size, to within one.

    Bundles of independent subjects are independent too, so a resample of bundles stands for a
    resample of subjects. With up to `BUNDLES` subjects each is a bundle, and the two are the same.
    """

    def __init__(self, rows: Rows, seed: int) -> None:
        self.strata = strata = Strata(rows)
        # A rare kind keeps a bundle for each subject, and the others share the rest.
        counts, left = [0] * len(strata.sizes), BUNDLES
        for rank, kind in enumerate(np.argsort(strata.sizes)):
            counts[kind] = min(strata.sizes[kind], left // (len(counts) - rank))
            left -= counts[kind]
        self.edges = np.cumsum([0, *counts]).tolist()
        cards: list[Ints] = [
            np.resize(np.arange(start, stop, dtype=np.uint16), size)
            for (start, stop), size in zip(pairwise(self.edges), strata.sizes, strict=True)
        ]
        self.dealt = strata.deal(cards, np.random.default_rng([seed, _DEALING]))
        self.count = self.edges[-1]
        # The bundles that may hold a positive row, and those that may hold a negative one.
        self.of_classes = slice(0, self.edges[NEGATIVE]), slice(self.edges[MIXED], self.count)

    @cached_property
    def of_rows(self) -> Ints:
        return self.strata.of_rows(self.dealt)

    def in_order(self, marker: Rows) -> Ints:
        """The bundles of the same rows, by ascending score of any marker."""
        if marker is self.strata.rows and not marker.repeated:  # as they were lined up
            return self.dealt
        return gathered(self.of_rows, marker.order)

    def copies(self, size: int, random: Generator) -> Floats:
        """How often each resample draws each bundle."""
        copies = np.empty((size, self.count))
        for start, stop in pairwise(self.edges):
            for part in chunks(size if start < stop else 0, 32):
                own = copies[part, start:stop]
                drawn = random.integers(stop - start, size=own.shape)
                drawn += (stop - start) * np.arange(len(own))[:, None]
                own[:] = np.bincount(drawn.ravel(), minlength=own.size).reshape(own.shape)
        return copies


class ByBundles:
    """For weights, costs, repeated subjects, and markers that must see the same resamples."""

    def __init__(self, rows: Rows, bundles: Bundles) -> None:
        self.rows, self.bundles = rows, bundles
        positive = rows.in_order(rows.labels)
        # By ascending score: twice the row's bundle, plus 1 for a negative.
        self.keys = 2 * bundles.in_order(rows)
        self.keys += ~positive
        weights, _, *costs = rows.addends
        self.amounts = [weights]
        if costs:
            self.amounts.append(np.where(positive, *(1 if own is None else own for own in costs)))
        self.blocks = np.array(each_chunk(self._held, len(self.keys)))
        self.whole = self.sums(np.array([0]), np.array([len(self.keys)]))
        self._bins: list[Floats] = []

    def _held(self, rows: slice) -> Floats:
        """For each of `amounts`, what each key holds of some consecutive rows."""
        keys, length = self.keys[rows], 2 * self.bundles.count
        columns = (None if amounts is None else amounts[rows] for amounts in self.amounts)
        return np.array([np.bincount(keys, column, length) for column in columns], dtype=float)

    def sums(self, starts: Ints, stops: Ints) -> list[Floats]:
        """For each of `Tally.sums`, what each bundle holds (across) of each run of rows (down)."""
        sides = list(enumerate(self.bundles.of_classes))
        found = [
            np.empty((len(self.amounts), len(starts), held.stop - held.start)) for _, held in sides
        ]
        for run, (start, stop) in enumerate(zip(starts.tolist(), stops.tolist(), strict=True)):
            first, last = -(-start // CHUNK), stop // CHUNK  # the blocks that lie wholly inside
            if first < last:
                table = self.blocks[first:last].sum(axis=0)
                table += self._held(slice(start, first * CHUNK))
                table += self._held(slice(last * CHUNK, stop))
            else:
                table = self._held(slice(start, stop))
            for side, held in sides:
                found[side][:, run] = table[:, side::2][:, held]
        return [table for pair in zip(*found, strict=True) for table in pair]

    def row_by_row(self, copies: Floats, samples: Ints, starts: Ints, stops: Ints) -> Floats:
        """Each of `Tally.sums` over short runs of rows, each run in its own resample."""
        steps = np.arange((stops - starts).max(initial=1))

        def of_runs(part: slice) -> list[Floats]:
            places = starts[part, None] + steps
            keys = self.keys.take(places, mode="clip")
            drawn = copies.take(samples[part, None] * self.bundles.count + (keys >> 1))
            drawn *= places < stops[part, None]
            sums = []
            for amounts in self.amounts:
                added = drawn if amounts is None else drawn * amounts.take(places, mode="clip")
                negatives = np.einsum("ij,ij->i", added, keys & 1)
                sums += [np.einsum("ij->i", added) - negatives, negatives]
            return sums

        parts = chunks(len(samples), CHUNK // len(steps) + 1)
        return np.hstack(side_by_side(of_runs, parts, len(samples) * len(steps)))

    def resampled(self, copies: Floats, sums: list[Floats]) -> list[Floats]:
        """The sums of each resample (down) in each range (across). Whole numbers stay exact."""
        by_class = cycle(copies[:, held] for held in self.bundles.of_classes)
        pairs = zip(by_class, sums, strict=False)
        return side_by_side(lambda pair: pair[0] @ pair[1].T, pairs, copies.size)

    def batch(self, curve: Curve, size: int, random: Generator) -> Batch:
        return _Drawn(self, curve, self.bundles.copies(size, random))

    def binned(self, cuts: list[Ints], size: int, random: Generator) -> list[Ints]:
        if not self._bins:  # a smoother asks for the same bins each time
            edges = (self.rows.rows_below(at) for at in cuts)
            self._bins = [self.sums(at[:-1], at[1:])[side] for side, at in enumerate(edges)]
        drawn = self.resampled(self.bundles.copies(size, random), self._bins)
        return [counts.astype(np.int64) for counts in drawn]


class _Drawn:
    """All resamples halve the curve alike, so each level of a search is one matrix product.

    Once the ranges are short, and few resamples want each, adding up their rows is quicker.
    """

    def __init__(self, source: ByBundles, curve: Curve, copies: Floats) -> None:
        self.source, self.curve, self.copies = source, curve, copies
        self.totals = np.array(source.resampled(copies, source.whole))[:, :, 0]

    def between(
        self, samples: Ints, strict: Points, middle: Ints, lenient: Points
    ) -> Floats | None:
        middles, first, ranges = np.unique(middle, return_index=True, return_inverse=True)
        if len(middles) > BUNDLES // 2 + 1:  # never with up to `BUNDLES` distinct scores
            return None
        source, cuts = self.source, self.curve.cuts(np.array([strict.position[first], middles]))
        starts, stops = np.sort(source.rows.rows_below(cuts), axis=0)
        rows = len(samples) * int((stops - starts).max())
        if rows * _TERMS_PER_ROW < len(middles) * self.copies.size:
            gained = source.row_by_row(self.copies, samples, starts[ranges], stops[ranges])
        else:
            tables = source.resampled(self.copies, source.sums(starts, stops))
            gained = np.array([table[samples, ranges] for table in tables])
        return strict.flagged + gained
