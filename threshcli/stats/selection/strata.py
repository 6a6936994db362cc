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
        self.clusters = rows.clusters
        if self.clusters is None:
            strata = np.where(rows.labels, np.uint8(POSITIVE), np.uint8(NEGATIVE))
        else:
            classes = np.zeros((rows.cluster_count, 2), dtype=np.uint8)
            classes.ravel()[2 * self.clusters + rows.labels] = 1
            strata = MIXED + classes[:, 0] - classes[:, 1]
        if groups:
            codes = groups.codes
            if self.clusters is not None:  # a subject in several groups counts in the last of them
                codes = np.zeros(len(strata), dtype=codes.dtype)
                np.maximum.at(codes, self.clusters, groups.codes)
            strata = strata + len(KINDS) * codes.astype(np.uint16)
        count = len(KINDS) * (len(groups.levels) if groups else 1)
        if self.clusters is None:
            places = places_of(strata.take(rows.order), count)
            self.members = [rows.order.take(own) for own in places]
        else:
            self.members = places_of(strata, count)
        self.sizes = [len(members) for members in self.members]

    def deal(self, cards: list[Ints], random: Generator) -> Ints:
        """Give each subject one of its stratum's cards. Returns each row's card."""
        dealt = np.empty(sum(self.sizes), dtype=cards[0].dtype)
        for members, own in zip(self.members, cards, strict=True):
            dealt[members] = random.permutation(own)
        return dealt if self.clusters is None else dealt.take(self.clusters)
