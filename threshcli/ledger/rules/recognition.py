"""Whether two files hold the same subjects, as far as committed digests can tell."""

from itertools import product
from typing import NamedTuple

from threshcli.data.dataset import Dataset, View, column_key, same_name
from threshcli.messages.ledger_messages import Gap
from threshcli.messages.mentions import Sign
from threshcli.protocol.spelling import label_key


class Overlap(NamedTuple):
    sign: Sign
    size: int = 0  # how many IDs or rows, where they were counted
    file: str = ""  # which of a look's files has it

    @property
    def by_ids(self) -> bool:
        """Whether it rests on the IDs alone."""
        return self.sign in (Sign.SAME_IDS, Sign.SHARED_IDS, Sign.SKETCH)


class Finding(NamedTuple):
    overlap: Overlap | None = None
    gap: Gap | None = None  # why one could have been missed
    shared_numbers: int = 0  # IDs in common that were taken for those of another cohort


def both_have_ids(a: Dataset, b: Dataset) -> bool:
    return a.ids is not None and b.ids is not None


def is_other_cohort(new: Dataset, old: Dataset) -> bool:
    """The new file must be named, so that leaving out --cohort never hides an overlap."""
    return new.cohort is not None and not same_name(new.cohort, old.cohort or "")


def is_concealed(data: Dataset) -> bool:
    """Whether it is a gate's, which has no counts and no digest of the outcomes."""
    return data.rows == 0


def evident_overlap(new: Dataset, old: Dataset) -> Overlap | None:
    """None means only that it takes the subjects themselves to say."""
    # The sheets of a workbook share its bytes and its path, and nothing else.
    same_sheet = same_name(new.format.sheet or "1", old.format.sheet or "1")
    same_file = same_sheet and bool(new.sha256) and new.sha256 == old.sha256
    if both_have_ids(new, old):
        if new.ids == old.ids and (new.content == old.content or not is_other_cohort(new, old)):
            return Overlap(Sign.SAME_IDS)
        if same_file and not same_name(new.reading.id or "", old.reading.id or ""):
            return Overlap(Sign.SAME_FILE)
        return None
    views = list(product(new.views, old.views))
    if same_file or new.content == old.content or any(a.tally == b.tally != "" for a, b in views):
        return Overlap(Sign.SAME_CONTENT)
    if any(same_label_order(a, b) for a, b in views):
        return Overlap(Sign.LABEL_ORDER)
    if same_sheet and new.path is not None and new.path == old.path:
        sizes_unknown = is_concealed(new) or is_concealed(old)
        for a, b in views:
            same_sizes = (a.positives, a.negatives) == (b.positives, b.negatives)
            if not a.label_order and not b.label_order and (same_sizes or sizes_unknown):
                return Overlap(Sign.SAME_PATH)
    return None


def same_label_order(a: View, b: View) -> bool:
    return a.label_order == b.label_order != ""


def outcome_of(data: Dataset, view: View) -> tuple[str, ...] | None:
    """Equal for two views if a row copied from one to the other would keep its class."""
    if view.label is None:
        return None
    reading = data.reading
    positive = [reading.positive_if] if reading.positive_if else reading.positive or ["1"]
    return column_key(view.label), *sorted(map(label_key, positive))
