"""What a policy said of each row. Every figure of a classifier is measured from these."""

from dataclasses import dataclass
from functools import cached_property

from threshcli.stats.arrays import Flags, Ints
from threshcli.stats.classifier import Policy, Role, comparator_of, points_up, roles_of
from threshcli.stats.evaluation.contingency import Contingency
from threshcli.stats.evaluation.influence import RankedRows
from threshcli.stats.rows import Rows


@dataclass(frozen=True)
class Calls:
    rows: Rows
    flags: dict[Role | None, Flags]  # whom each cutoff of a band flags, or the one under None
    upward: bool  # high scores point to the positive class
    baseline: "Calls | None" = None  # another decision's calls, on the same rows

    @classmethod
    def of(cls, rows: Rows, policy: Policy, baseline: "Calls | None" = None) -> "Calls":
        if rows.float32:
            policy = policy.for_float32()
        flags = {role: policy.flags(rows.scores, rows.groups, role) for role in roles_of(policy)}
        return cls(rows, flags, points_up(comparator_of(policy)), baseline)

    @property
    def is_band(self) -> bool:
        return None not in self.flags

    def flagged(self, role: Role | None) -> Flags:
        """A single cutoff serves in either role."""
        return self.flags[role if self.is_band else None]

    @cached_property
    def table(self) -> Contingency:
        """Of four cells, or for a band eight."""
        return Contingency.of_calls(self.rows, *self.flags.values())

    def table_of(self, role: Role | None) -> Contingency:
        """The 2×2 table of one cutoff."""
        return self.table.of_call(int(role == "rule_in")) if self.is_band else self.table

    @cached_property
    def ranked(self) -> RankedRows:
        return RankedRows(self.rows, self.upward)

    def take(self, which: Flags | Ints) -> "Calls":
        """Some of the rows, without their groups."""
        return Calls(
            rows=self.rows.bare().take(which),
            flags={role: flags[which] for role, flags in self.flags.items()},
            upward=self.upward,
            baseline=self.baseline.take(which) if self.baseline else None,
        )


def at_cutoff(role: Role | None, name: str) -> str:
    """A figure's key among those of a band, such as "rule_out.npv"."""
    return f"{role}.{name}" if role else name
