"""One lock against another, on the same test subjects."""

from collections.abc import Iterator

from threshcli.ledger.history import SHORT_HASH
from threshcli.protocol.schema import Procedure
from threshcli.report.document import Block, Fact, Facts, Table, Text
from threshcli.report.sections import estimates
from threshcli.report.wording import limits, p_value, signed, with_limits
from threshcli.stats.metrics import TITLES
from threshcli.stats.results import Comparison


def against(
    first: str, found: Comparison | None, procedure: Procedure | None, adjusted: bool
) -> Iterator[Block]:
    """`procedure` is that of the `first` lock, which sets the level, if it is at hand."""
    other = f"lock {first[:SHORT_HASH]}"
    if found is None:
        yield Text(f"It cannot be paired with {other}: they do not judge the same outcomes.")
        return
    rows = [
        [
            Text(TITLES[name]),
            Text(signed(change.value), "strong"),
            Text(limits(change)),
            Text(change.method or "", "quiet"),
        ]
        for name, change in found.differences.items()
    ]
    interval = estimates.interval_title(procedure) if procedure else "Interval"
    yield Table([f"Minus {other}", "Difference", interval, "Method"], rows, "<>><")
    yield Facts(list(_tests(found, ", Holm-adjusted" * adjusted)))


def _tests(found: Comparison, adjustment: str) -> Iterator[Fact]:
    if found.between:
        share = with_limits(found.between)
        yield Fact("Between", f"{share} of subjects lie between the two thresholds")
    if found.mcnemar_p is not None:
        yield Fact("McNemar", f"{p_value(found.mcnemar_p)} on right and wrong calls{adjustment}")
    if found.delong_p is not None:
        yield Fact("DeLong", f"{p_value(found.delong_p)} on the AUCs{adjustment}")
