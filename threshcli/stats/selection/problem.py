"""What one head has to choose from."""

from collections.abc import Callable, Iterator
from operator import methodcaller
from typing import NamedTuple

from threshcli.stats.arrays import Ints
from threshcli.stats.rows import Rows
from threshcli.stats.selection.rule import Rule


class ScoreColumn(NamedTuple):
    """A marker, and the rule as it applies to it."""

    score: str
    rows: Rows
    rule: Rule


class Problem(NamedTuple):
    """The markers are views of the same rows, and there are several only under --score-from."""

    markers: tuple[ScoreColumn, ...]
    per: str | None = None  # the column whose groups each get their own cutoffs

    @property
    def rows(self) -> Rows:
        return self.markers[0].rows

    def on(self, change: Callable[[Rows], Rows]) -> "Problem":
        markers = tuple(marker._replace(rows=change(marker.rows)) for marker in self.markers)
        return self._replace(markers=markers)

    def parts(self) -> Iterator[tuple[str | None, Ints | slice, "Problem"]]:
        """Each group's name, its places among the rows and its own problem; or else the whole."""
        if self.per is None:
            yield None, slice(None), self
            return
        bare = self.on(Rows.bare)._replace(per=None)
        for group, members in self.rows.members(self.per).items():
            yield group, members, bare.on(methodcaller("take", members))
