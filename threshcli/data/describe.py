"""The Dataset of a validated file: its digests and totals, worked out side by side."""

from functools import partial

import numpy as np
from msgspec.structs import replace

from threshcli import progress
from threshcli.data.dataset import Dataset, Excluded, Pair, Period, View
from threshcli.data.fingerprints import array_digest, content_digest, label_order, row_links
from threshcli.data.score_values import are_censored
from threshcli.data.sketch import sketch_of
from threshcli.data.source import Source
from threshcli.data.validate import Validated
from threshcli.parallel import in_order, meanwhile
from threshcli.stats.arrays import Flags
from threshcli.stats.rows import Rows


def dataset_of(source: Source, data: Validated) -> Dataset:
    """All but where the file lies, what was joined to it, and its cohort."""
    frame, reading = data.frame, data.plan.reading
    rows = data.first_view
    identified = meanwhile(partial(_identity, rows))
    linked = meanwhile(partial(row_links, frame))
    with progress.task("Sorting"):
        views = tuple(in_order(partial(_view, data), reading.pairs))
        ids, sketch = identified.result()
    if not data.doubtful:
        reading = replace(reading, pairs=tuple(replace(p, cutoffs=()) for p in reading.pairs))
    return Dataset(
        path=None,
        sha256=source.sha256(),
        content=content_digest(frame, views, linked.result()),
        views=views,
        reading=replace(reading, aliases=()),
        rows=frame.length,
        subjects=rows.subject_count,
        format=source.format,
        repeated=rows.repeated,
        clusters=None if frame.cluster_ids is None else rows.cluster_count,
        ids=ids,
        sketch=sketch,
        period=_period(data),
        stamped=bool(data.stamps),
        spellings=tuple((name, own) for name, own in data.plan.spellings.items() if name != own),
    )


def _identity(rows: Rows) -> tuple[str | None, str | None]:
    """The digest and the sketch of the IDs."""
    if rows.subjects is None:
        return None, None
    return rows.memo(array_digest, rows.subjects), rows.memo(sketch_of, rows.subjects)


def _view(data: Validated, pair: Pair) -> View:
    rows = data.frame.rows(pair.score, pair.label)
    order = meanwhile(partial(rows.memo, label_order, rows.labels))
    tally, outcome = rows.tally, data.outcomes.get(pair.label)
    return View(
        score=pair.score,
        label=pair.label if outcome else None,
        tally=rows.memo(array_digest, tally.scores, tally.positives_below, tally.negatives_below),
        label_order=order.result(),
        positives=tally.positives,
        negatives=tally.negatives,
        positive_labels=outcome.positive_labels if outcome else (),
        negative_labels=outcome.negative_labels if outcome else (),
        excluded=excluded_from(rows),
        censored=_censored(rows),
    )


def excluded_from(rows: Rows) -> Excluded:
    if rows.dropped is None:
        return Excluded()
    dropped, unlabelled = rows.dropped
    return Excluded(
        positives=_observations(dropped, dropped.labels & ~unlabelled),
        negatives=_observations(dropped, ~dropped.labels & ~unlabelled),
        unlabelled=_observations(dropped, unlabelled),
    )


def _censored(rows: Rows) -> int:
    if rows.censoring is None:
        return 0
    return _observations(rows, are_censored(rows.scores, rows.censoring))


def _observations(rows: Rows, which: Flags) -> int:
    return int(np.count_nonzero(which) if rows.counts is None else rows.counts[which].sum())


def _period(data: Validated) -> Period | None:
    times = data.frame.times
    if times is None or data.time_kind is None:
        return None
    return Period(data.time_kind, float(times.min()), float(times.max()))
