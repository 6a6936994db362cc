"""The table of all candidates, and the `--curve` file."""

from collections.abc import Iterator
from typing import IO, Any

import numpy as np

from threshcli import progress
from threshcli.data import arrow
from threshcli.data.writer import csv_header, csv_lines
from threshcli.parallel import in_order
from threshcli.protocol.schema import Procedure
from threshcli.stats.classifier import ROLES
from threshcli.stats.frame import Frame
from threshcli.stats.selection.candidate_table import candidate_table
from threshcli.stats.selection.choice import prepare
from threshcli.stats.selection.select import named
from threshcli.steps.selection import problems


def candidate_columns(procedure: Procedure, frame: Frame) -> Iterator[dict[str, Any]]:
    """Every candidate of every search, a few thousand at a time.

    The columns `head`, `score`, `group` and `role` come first, where the procedure has several.
    """
    for target, problem in problems(procedure, frame):
        for group, _, part in problem.parts():
            for marker in part.markers:
                with named(target.name, group):
                    choice = prepare(marker.rows, marker.rule)
                roles = ROLES if marker.rule.band else (None,)
                for role, search in zip(roles, choice.searches, strict=False):
                    score = marker.score if procedure.score_from else None
                    place = {"head": target.name, "score": score, "group": group, "role": role}
                    yield from _with_place(place, candidate_table(choice, search))


def _with_place(
    place: dict[str, str | None], tables: Iterator[dict[str, Any]]
) -> Iterator[dict[str, Any]]:
    for columns in tables:
        size = len(columns["threshold"])
        yield {kind: np.full(size, name, object) for kind, name in place.items() if name} | columns


def write_curve(file: IO[bytes], procedure: Procedure, frame: Frame) -> None:
    def spell(columns: dict[str, Any]) -> tuple[list[str], bytes]:
        return list(columns), csv_lines([_text(values) for values in columns.values()])

    with progress.task("Writing the curve"):
        parts = in_order(spell, candidate_columns(procedure, frame))
        for number, (names, lines) in enumerate(parts):
            file.writelines([b"" if number else csv_header(names), lines])


def _as_text_cell(name: str) -> str:
    """A spreadsheet would run a name that starts like a formula."""
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name


def _text(values: Any) -> arrow.Array:
    """Floats keep every digit; an undefined one is an empty cell."""
    if values.dtype == object:
        return arrow.from_strings([_as_text_cell(values[0])] * len(values))
    text = arrow.as_text(arrow.from_numbers(values * 1))  # times 1 makes flags into 1 and 0
    return arrow.replaced(text, np.isnan(values), arrow.scalar(""))
