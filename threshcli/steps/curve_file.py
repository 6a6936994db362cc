"""The `--curve` file."""

from typing import IO, Any

import numpy as np

from threshcli import progress
from threshcli.data import arrow
from threshcli.data.writer import csv_header, csv_lines
from threshcli.parallel import in_order
from threshcli.stats.selection.candidate_table import candidate_table
from threshcli.stats.selection.rule import Rule
from threshcli.stats.tally import Tally


def write_curve(file: IO[bytes], tally: Tally, rule: Rule) -> None:
    def spell(columns: dict[str, Any]) -> tuple[list[str], bytes]:
        return list(columns), csv_lines([_text(values) for values in columns.values()])

    with progress.task("Writing the curve"):
        for number, (names, lines) in enumerate(in_order(spell, candidate_table(tally, rule))):
            file.writelines([b"" if number else csv_header(names), lines])


def _text(values: Any) -> arrow.Array:
    """Floats keep every digit; an undefined one is an empty cell."""
    text = arrow.as_text(arrow.from_numbers(values * 1))  # times 1 makes flags into 1 and 0
    return arrow.replaced(text, np.isnan(values), arrow.scalar(""))
