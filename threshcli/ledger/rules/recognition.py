"""Whether two files hold the same subjects, as far as committed hashes can tell."""

from typing import NamedTuple

from threshcli.data.dataset import Dataset, same_name


class Overlap(NamedTuple):
    evidence: str
    by_ids: bool = False


def both_have_ids(a: Dataset, b: Dataset) -> bool:
    return a.identity.ids is not None and b.identity.ids is not None


def evident_overlap(a: Dataset, b: Dataset) -> Overlap | None:
    """None means only that it takes the subjects themselves to say."""
    x, y = a.identity, b.identity
    # The sheets of a workbook share its bytes and its path, and nothing else.
    same_sheet = same_name(a.format.sheet or "1", b.format.sheet or "1")
    same_file = same_sheet and x.sha256 == y.sha256
    if both_have_ids(a, b):
        if x.ids == y.ids:
            return Overlap("the IDs are the very same", by_ids=True)
        renumbered = same_file and not same_name(a.reading.id or "", b.reading.id or "")
        return Overlap("it is the same file, read with another ID column") if renumbered else None
    if same_file or x.scores == y.scores:
        return Overlap("the content is the same")
    if x.label_order or y.label_order:
        same = x.label_order == y.label_order
        return Overlap("the labels come in the same irregular order") if same else None
    same_path = same_sheet and x.path is not None and x.path == y.path
    if same_path and (x.positives, x.negatives) == (y.positives, y.negatives):
        return Overlap("the path and the size of each class are the same")
    return None


def same_outcome(a: Dataset, b: Dataset) -> bool:
    """Whether a row copied from one file to the other would keep its class."""
    return _outcome(a) == _outcome(b)


def _outcome(data: Dataset) -> tuple[str, str]:
    reading = data.reading
    return data.identity.label_column, (reading.positive_if or reading.positive or "1").casefold()
