"""The locked decision: which column is cut where, and for whom.

A classifier has a head for each outcome, and each head has a policy. A policy says which cutoffs it
has and whom each flags. Calls, SQL and descriptions all follow from those two things.
"""

import operator
import struct
from collections.abc import Callable, Mapping
from enum import IntEnum
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

if TYPE_CHECKING:
    from threshcli.stats.arrays import Factor, Flags, Floats, Ints

Comparator = Literal[">=", ">", "<=", "<"]
Role = Literal["rule_out", "rule_in"]
Groups = Mapping[str, "Factor"]  # by column

ROLES: tuple[Role, Role] = "rule_out", "rule_in"
COMPARE: dict[Comparator, Callable[[Any, Any], Any]] = {
    ">=": operator.ge,
    ">": operator.gt,
    "<=": operator.le,
    "<": operator.lt,
}
_LARGEST_FLOAT32 = 3.4028234663852886e38


def points_up(comparator: Comparator) -> bool:
    return comparator in (">=", ">")


def is_strict(comparator: Comparator) -> bool:
    return comparator in (">", "<")


def equal_is_high(comparator: Comparator) -> bool:
    """Whether a score equal to the threshold goes with those above it."""
    return points_up(comparator) != is_strict(comparator)


class Call(IntEnum):
    """What a policy says of one subject."""

    NEGATIVE = 0
    POSITIVE = 1
    UNDECIDED = 2
    MISSING = 3  # the subject has no score


class Cutoff(NamedTuple):
    """A cut, and its place in a classifier. None where that kind of place does not apply."""

    cut: "Cut"
    role: Role | None = None
    group: str | None = None
    head: str | None = None


class Cut(Struct, frozen=True, tag="cut"):
    """A score is flagged when `score COMPARATOR threshold`."""

    comparator: Comparator
    threshold: float

    @property
    def cutoffs(self) -> list[Cutoff]:
        return [Cutoff(self)]

    def flags(self, scores: Any, groups: Groups | None = None, role: Role | None = None) -> Any:
        return COMPARE[self.comparator](scores, self.threshold)

    def for_float32(self) -> "Cut":
        """The cut for scores that were stored as float32: as in NumPy, 0.7 then equals 0.7."""
        if abs(self.threshold) > _LARGEST_FLOAT32:
            return self
        return replace(self, threshold=struct.unpack("f", struct.pack("f", self.threshold))[0])


class Band(Struct, frozen=True, tag="band"):
    """Whom `rule_out` clears is negative, whom `rule_in` flags positive, and the rest undecided."""

    rule_out: Cut
    rule_in: Cut

    @property
    def cutoffs(self) -> list[Cutoff]:
        return [Cutoff(self.rule_out, "rule_out"), Cutoff(self.rule_in, "rule_in")]

    def flags(self, scores: Any, groups: Groups | None = None, role: Role | None = None) -> Any:
        return (self.rule_out if role == "rule_out" else self.rule_in).flags(scores)

    def for_float32(self) -> "Band":
        return Band(self.rule_out.for_float32(), self.rule_in.for_float32())


class ByGroup(Struct, frozen=True, tag="by-group"):
    """A policy for each value of a column. All are of one kind, and have one comparator."""

    column: str
    policies: dict[str, Cut | Band]

    @property
    def cutoffs(self) -> list[Cutoff]:
        return [
            cutoff._replace(group=group)
            for group, policy in self.policies.items()
            for cutoff in policy.cutoffs
        ]

    def flags(self, scores: Any, groups: Groups | None = None, role: Role | None = None) -> Any:
        """Every group in `groups[self.column]` must be known to the policy."""
        import numpy as np

        from threshcli.stats.arrays import filled

        assert groups is not None
        factor = groups[self.column]
        own = {c.group: c.cut.threshold for c in self.cutoffs if c.role == role}
        thresholds = np.array([own[level] for level in factor.levels])
        compare = COMPARE[comparator_of(self)]
        return filled(
            len(scores),
            bool,
            lambda part: compare(scores[part], thresholds.take(factor.codes[part])),
        )

    def for_float32(self) -> "ByGroup":
        return ByGroup(self.column, {g: p.for_float32() for g, p in self.policies.items()})


Policy = Cut | Band | ByGroup


def comparator_of(policy: Policy) -> Comparator:
    return policy.cutoffs[0].cut.comparator


def roles_of(policy: Policy) -> list[Role | None]:
    """One for each 2×2 table that the policy makes: [None], or the two of a band."""
    return list(dict.fromkeys(cutoff.role for cutoff in policy.cutoffs))


def calls(policy: Policy, scores: "Floats", groups: Groups | None = None) -> "Ints":
    """Each subject's `Call`. A score of nan is a missing one."""
    import numpy as np

    flags: list[Flags] = [policy.flags(scores, groups, role) for role in roles_of(policy)]
    lenient, strict = flags[0], flags[-1]
    found: Ints = np.array(strict, dtype=np.int8)
    if lenient is not strict:
        found[lenient & ~strict] = Call.UNDECIDED
    found[np.isnan(scores)] = Call.MISSING
    return found


class Head(Struct, frozen=True):
    """The decision about one outcome."""

    name: str  # empty if the lock has no --heads
    score: str
    label: str
    policy: Policy
    levels: tuple[str, ...] = ()  # if the scores are words: these, ranked from 1

    @property
    def group_column(self) -> str | None:
        return self.policy.column if isinstance(self.policy, ByGroup) else None

    @property
    def by_group(self) -> dict[str | None, Cut | Band]:
        """The policy of each group, or under None the one for everybody."""
        if isinstance(self.policy, ByGroup):
            return dict(self.policy.policies.items())
        return {None: self.policy}

    def output_column(self, stem: str) -> str:
        return f"{stem}_{self.name}" if self.name else stem

    def spell(self, threshold: float) -> str:
        """A threshold with all its digits, or as the word that it stands for."""
        if float(threshold).is_integer() and 1 <= threshold <= len(self.levels):
            return self.levels[int(threshold) - 1]
        return repr(threshold)

    def condition(self, cut: Cut) -> str:
        return f"{self.score} {cut.comparator} {self.spell(cut.threshold)}"


class Classifier(Struct, frozen=True):
    heads: tuple[Head, ...]

    @property
    def cutoffs(self) -> list[Cutoff]:
        return [
            cutoff._replace(head=head.name or None)
            for head in self.heads
            for cutoff in head.policy.cutoffs
        ]

    @property
    def only_cut(self) -> Cut | None:
        """None unless there is just one cutoff."""
        first, *others = self.cutoffs
        return None if others else first.cut

    @property
    def columns(self) -> list[str]:
        """Those that it takes to make the calls."""
        names = (name for head in self.heads for name in (head.score, head.group_column))
        return list(dict.fromkeys(name for name in names if name))

    def describe(self) -> list[str]:
        """A phrase for each cutoff, such as "F rule-out: troponin >= 5.0"."""
        phrases = []
        for head in self.heads:
            for cut, role, group, _ in head.policy.cutoffs:
                place = " ".join(filter(None, [head.name, group, role])).replace("rule_", "rule-")
                phrases.append(f"{place}: {head.condition(cut)}" if place else head.condition(cut))
        return phrases
