"""Whether two files share subjects: by their digests, then their IDs, then their rows."""

from contextlib import suppress
from itertools import product

import numpy as np

from threshcli.data.dataset import Dataset, Roster, column_key
from threshcli.data.sketch import matches_sketch
from threshcli.ledger import copies
from threshcli.ledger.rules.recognition import (
    Finding,
    Overlap,
    both_have_ids,
    evident_overlap,
    is_other_cohort,
    outcome_of,
    same_label_order,
)
from threshcli.ledger.subjects import Subjects, Unrecoverable
from threshcli.messages.ledger_messages import Gap
from threshcli.messages.mentions import Sign
from threshcli.stats.arrays import Digests


def compare(subjects: Subjects, new: Dataset, old: Dataset) -> Finding:
    """An overlap, or else the reason why one could have been missed, if there is any."""
    if evident := evident_overlap(new, old):
        return Finding(evident)
    key = _particulars(new), _particulars(old)
    if key not in subjects.findings:
        subjects.findings[key] = _compare(subjects, new, old)
    return subjects.findings[key]


def compare_peers(subjects: Subjects, a: Dataset, b: Dataset) -> Finding:
    """Where neither is the new one, a cohort that either names counts."""
    return compare(subjects, a, b) if a.cohort else compare(subjects, b, a)


def shared_ids(subjects: Subjects, a: Dataset, b: Dataset | Roster) -> Overlap | None:
    """Raises Unrecoverable."""
    count = len(copies.common(subjects.ids(a), subjects.ids(b))[0])
    return Overlap(Sign.SHARED_IDS, count) if count else None


def _compare(subjects: Subjects, new: Dataset, old: Dataset) -> Finding:
    by_ids = both_have_ids(new, old)
    finding = _by_ids(subjects, new, old) if by_ids else Finding(gap=Gap.NO_IDS)
    if finding.overlap:
        return finding
    try:
        overlap = _by_rows(subjects, subjects.unconcealed(new), subjects.unconcealed(old))
        return finding._replace(overlap=overlap)
    except Unrecoverable:
        if _begins_with_labels(subjects, new, old):
            return Finding(Overlap(Sign.LABEL_ORDER))
        if not by_ids:
            return Finding(gap=Gap.LOST)
        return finding._replace(gap=finding.gap or Gap.IDS_ONLY)


def _by_ids(subjects: Subjects, new: Dataset, old: Dataset) -> Finding:
    try:
        ours = subjects.ids(new)
        shared = ours[copies.common(ours, subjects.ids(old))[0]]
    except Unrecoverable:
        return _by_traces_of_ids(subjects, new, old)
    if not len(shared):
        return Finding()
    if is_other_cohort(new, old):
        with suppress(Unrecoverable):
            return _across_cohorts(subjects, new, old, shared)
    return Finding(Overlap(Sign.SHARED_IDS, len(shared)))


def _by_traces_of_ids(subjects: Subjects, new: Dataset, old: Dataset) -> Finding:
    """One of the two has lost its IDs, and only their digest and their sketch are left."""
    if new.ids == old.ids:
        return Finding(Overlap(Sign.SAME_IDS))
    for known, lost in ((new, old), (old, new)):
        with suppress(Unrecoverable):
            if lost.sketch and matches_sketch(subjects.ids(known), lost.sketch):
                return Finding(Overlap(Sign.SKETCH))
            if lost.sketch:
                return Finding(gap=Gap.SKETCH_ONLY)
            first_ids = subjects.excerpt(known).first_ids
            if first_ids is not None and (count := copies.leading_ids(first_ids, lost)):
                return Finding(Overlap(Sign.SHARED_IDS, count))
    return Finding(gap=Gap.LOST)


def _across_cohorts(subjects: Subjects, new: Dataset, old: Dataset, shared: Digests) -> Finding:
    ours, theirs = subjects.excerpt(new), subjects.excerpt(old)
    a, b = ours.numbering, theirs.numbering
    if a is None or b is None or np.isin(a.others, shared).any():
        return Finding(Overlap(Sign.SHARED_IDS, len(shared)))
    _, in_a, in_b = np.intersect1d(a.ids, b.ids, return_indices=True)
    for i, j in _like_views(ours.data, theirs.data):
        x, y = a.labels[i, in_a], b.labels[j, in_b]
        views = ours.data.views[i], theirs.data.views[j]
        agree = copies.labels_agree(x, y) or copies.share_one_class(x, y, views)
        may_be_swapped = not _same_outcome(ours.data, i, theirs.data, j)
        if agree or (may_be_swapped and copies.labels_agree(x, ~y)):
            return Finding(Overlap(Sign.AGREEING_LABELS, len(shared)))
    return Finding(shared_numbers=len(shared))


def _by_rows(subjects: Subjects, new: Dataset, old: Dataset) -> Overlap | None:
    if evident := evident_overlap(new, old):
        return evident
    views, whole = _like_views(new, old), not both_have_ids(new, old)
    for i, j in views:
        ours = subjects.scores(new, i, whole)
        same_tally = new.views[i].tally == old.views[j].tally
        theirs = ours if same_tally else subjects.scores(old, j, whole)
        if count := copies.copied_rows(ours, theirs, _same_outcome(new, i, old, j)):
            return Overlap(Sign.COPIED_ROWS, count)
    for i, j in views:
        if sign := _by_row_order(subjects, new, i, old, j):
            return Overlap(sign)
    return None


def _by_row_order(subjects: Subjects, new: Dataset, i: int, old: Dataset, j: int) -> Sign | None:
    """The longer file may begin with the other's rows, under other labels or other scores."""
    same_order = same_label_order(new.views[i], old.views[j])
    try:
        ours, theirs = subjects.excerpt(new), subjects.excerpt(old)
    except Unrecoverable:  # 0.1.0 cached their scores, but not in order
        if _begins_with_labels(subjects, new, old):
            raise
        return None
    if same_order and not same_label_order(ours.data.views[i], theirs.data.views[j]):
        return Sign.LABEL_ORDER  # the rows are at hand only in another order
    a, b = ours.views[i], theirs.views[j]
    rows = min(new.rows, old.rows)
    x, y = a.first_scores[:rows], b.first_scores[:rows]
    if copies.same_irregular_scores(x, y):
        return Sign.SCORE_ORDER
    labels = a.first_labels(len(x))
    differ = labels ^ b.first_labels(len(x))
    if differ.any() != differ.all():  # neither the same labels, nor the same but swapped
        return None
    order, other = (copies.order_digest(view.first_labels(rows)) for view in (a, b))
    if order == other != "" and copies.correlated_within_classes(x, y, labels):
        return Sign.CORRELATED
    return None


def _begins_with_labels(subjects: Subjects, new: Dataset, old: Dataset) -> bool:
    """Whether the new file has the old one's irregular sequence of labels, and perhaps more."""
    if any(same_label_order(a, b) for a, b in product(new.views, old.views)):
        return True
    orders = {view.label_order for view in old.views if view.label_order}
    with suppress(Unrecoverable):
        ours = subjects.excerpt(new)
        if orders and 0 < old.rows < ours.data.rows:
            starts = (view.first_labels(old.rows) for view in ours.views)
            return not orders.isdisjoint(map(copies.order_digest, starts))
    return False


def _particulars(data: Dataset) -> tuple[object, ...]:
    """All that a comparison depends on, beyond the evident."""
    labelling = data.reading.positive, data.reading.positive_if
    return data.content, data.cohort, labelling, *((v.label_order, v.label) for v in data.views)


def _like_views(a: Dataset, b: Dataset) -> list[tuple[int, int]]:
    """Every pair of views, but for two score columns that both files have under their names."""
    ours, theirs = ([column_key(view.score) for view in data.views] for data in (a, b))
    in_both = set(ours) & set(theirs)
    return [
        (i, j)
        for (i, one), (j, other) in product(enumerate(ours), enumerate(theirs))
        if one == other or not {one, other} <= in_both
    ]


def _same_outcome(a: Dataset, i: int, b: Dataset, j: int) -> bool:
    outcome = outcome_of(a, a.views[i])
    return outcome is not None and outcome == outcome_of(b, b.views[j])
