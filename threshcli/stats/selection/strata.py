"""Dealing subjects out at random, into folds or bundles, so that each gets its share of a class."""

import numpy as np
from numpy.random import Generator

from threshcli.stats.arrays import LARGE, Factor, Ints, chunks, gathered
from threshcli.stats.rows import Rows
from threshcli.stats.sorting import places_of, sort

POSITIVE, MIXED, NEGATIVE = KINDS = range(3)  # a subject's rows are all one class, or both


class Strata:
    """The subjects by kind, within each group if there are groups.

    They are lined up by ID if IDs repeat and else by score, so the file's order does not matter.
    No row may stand for several subjects.
    """

    def __init__(self, rows: Rows, groups: Factor | None = None) -> None:
        self.rows, clusters = rows, rows.clusters
        if clusters is None:
            strata = ~rows.in_order(rows.labels) * np.uint8(NEGATIVE)
        else:
            classes = np.zeros((rows.cluster_count, 2), dtype=np.uint8)
            for part in chunks(len(clusters)):
                classes.ravel()[2 * clusters[part].astype(np.intp) + rows.labels[part]] = 1
            strata = MIXED + classes[:, 0] - classes[:, 1]
        if groups:
            if clusters is None:
                codes = rows.in_order(groups.codes)
            else:  # a subject in several groups counts in the last of them
                codes = np.zeros(len(strata), dtype=groups.codes.dtype)
                np.maximum.at(codes, clusters, groups.codes)
            strata = strata + len(KINDS) * codes.astype(np.uint16)
            self.places = places_of(strata, len(KINDS) * len(groups.levels))
            self.sizes = list(map(len, self.places))
        else:
            self.places = [strata == kind for kind in KINDS]
            self.sizes = [int(np.count_nonzero(held)) for held in self.places]

    def deal(self, cards: list[Ints], random: Generator) -> Ints:
        """Give each subject in the line one of its stratum's cards."""
        dealt = np.empty(sum(self.sizes), dtype=cards[0].dtype)
        for places, own in zip(self.places, cards, strict=True):
            dealt[places] = _shuffled(own, random)
        return dealt

    def of_rows(self, dealt: Ints) -> Ints:
        """Each row's card."""
        if self.rows.clusters is not None:
            return gathered(dealt, self.rows.clusters)
        cards = np.empty_like(dealt)
        cards[self.rows.order] = dealt
        return cards


def _shuffled(cards: Ints, random: Generator) -> Ints:
    """Many are sorted on random high bits, which is several times faster than `permutation`."""
    if len(cards) < LARGE:
        return random.permutation(cards)
    low_bits = np.uint32((1 << int(cards.max()).bit_length()) - 1)
    keys = random.integers(2**32, size=len(cards), dtype=np.uint32)
    keys &= ~low_bits
    keys |= cards
    sort(keys)
    keys &= low_bits
    return keys
