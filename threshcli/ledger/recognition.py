"""Whether two files hold the same subjects, as far as committed hashes can tell."""

from typing import NamedTuple

from threshcli.data.dataset import Identity


class Overlap(NamedTuple):
    evidence: str
    by_ids: bool = False


def both_have_ids(a: Identity, b: Identity) -> bool:
    return a.ids is not None and b.ids is not None


def evident_overlap(a: Identity, b: Identity) -> Overlap | None:
    """None means only that it takes the subjects themselves to say."""
    if both_have_ids(a, b):
        return Overlap("the IDs are the very same", by_ids=True) if a.ids == b.ids else None
    if a.sha256 == b.sha256 or a.scores == b.scores:
        return Overlap("the content is the same")
    if a.label_order or b.label_order:
        same = a.label_order == b.label_order
        return Overlap("the labels come in the same irregular order") if same else None
    if a.path and (a.path, a.positives, a.negatives) == (b.path, b.positives, b.negatives):
        return Overlap("the path and the size of each class are the same")
    return None
