"""Dealing subjects out at random, into folds or bundles, so that each gets its share of a class."""

import numpy as np
from numpy.random import Generator

from threshcli.stats.arrays import Factor, Ints, places_of
from threshcli.stats.rows import Rows

POSITIVE, MIXED, NEGATIVE = KINDS = range(3)  # a subject's rows are all one class, or both


class Strata:
    """The subjects by kind, within each group if there are groups.

    They are lined up by ID if IDs repeat and else by score, so the file's order does not matter.
    No row may stand for several subjects.
    """

    def __init__(self, rows: Rows, groups: Factor | None = None) -> None:
        self.rows, clusters = rows, rows.clusters
        if clusters is None:
            strata = np.where(rows.labels, np.uint8(POSITIVE), np.uint8(NEGATIVE))
        else:
            classes = np.zeros((rows.cluster_count, 2), dtype=np.uint8)
            classes.ravel()[2 * clusters + rows.labels] = 1
            strata = MIXED + classes[:, 0] - classes[:, 1]
        if groups:
            codes = groups.codes
            if clusters is not None:  # a subject in several groups counts in the last of them
                codes = np.zeros(len(strata), dtype=codes.dtype)
                np.maximum.at(codes, clusters, groups.codes)
            strata = strata + len(KINDS) * codes.astype(np.uint16)
        count = len(KINDS) * (len(groups.levels) if groups else 1)
        self.places = places_of(strata.take(rows.order) if clusters is None else strata, count)
        self.sizes = [len(places) for places in self.places]

    def deal(self, cards: list[Ints], random: Generator) -> Ints:
        """Give each subject in the line one of its stratum's cards."""
        dealt = np.empty(sum(self.sizes), dtype=cards[0].dtype)
        for places, own in zip(self.places, cards, strict=True):
            dealt[places] = random.permutation(own)
        return dealt

    def of_rows(self, dealt: Ints) -> Ints:
        """Each row's card."""
        if self.rows.clusters is not None:
            return dealt.take(self.rows.clusters)
        cards = np.empty_like(dealt)
        cards[self.rows.order] = dealt
        return cards
