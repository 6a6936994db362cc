"""Several test files as one frame, which is the same in whatever order they are given."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np

from threshcli.data.dataset import Reading, column_key
from threshcli.data.ids import distinct_ids, mixed, text_digests
from threshcli.data.sample import Sample
from threshcli.data.score_values import joint_censoring
from threshcli.errors import InputError, quoted
from threshcli.stats.arrays import Factor, run_starts
from threshcli.stats.factors import concatenated
from threshcli.stats.frame import Frame
from threshcli.stats.results import FILE


def pool(samples: Sequence[Sample]) -> Frame:
    """The rows of samples that one lock read. Several gain the subgroup `file`.

    Whole-number IDs in different cohorts are different subjects. Raises InputError if two files
    share subjects, or differ in which columns they have.
    """
    if len(samples) == 1:
        return samples[0].frame
    samples = sorted(samples, key=lambda sample: (sample.dataset.name, sample.dataset.content))
    _require_alike(samples)
    frames = [_in_its_cohort(sample) for sample in samples]
    _require_apart(samples, frames)
    if len({frame.float32 for frame in frames}) > 1:
        frames = [_as_doubles(frame, samples[0].reading) for frame in frames]
    return _stacked([_with_file(f, name) for f, name in zip(frames, _names(samples), strict=True)])


def _require_alike(samples: Sequence[Sample]) -> None:
    first = samples[0]
    if any(column_key(name) == FILE for name in first.frame.groups):
        raise InputError(
            f"Several files become subgroups of a column {quoted(FILE)}, but the lock has one.",
            "Merge the files into one.",
        )
    for sample in samples[1:]:
        names = f"{first.dataset.name} and {sample.dataset.name}"
        if (first.frame.ids is None) != (sample.frame.ids is None):
            raise InputError(f"Only one of {names} has IDs.", "Give both the same ID column.")
        periods = first.dataset.period, sample.dataset.period
        if len({period.kind for period in periods if period}) > 1:
            raise InputError(f"{names} mix dates and numbers as times.", "Use one kind.")


def _in_its_cohort(sample: Sample) -> Frame:
    frame, cohort = sample.frame, sample.dataset.cohort
    if not cohort:
        return frame
    [salt] = text_digests([column_key(cohort)])
    if frame.ids is not None and sample.numbered is not None:
        frame = replace(frame, ids=np.where(sample.numbered, mixed(frame.ids ^ salt), frame.ids))
    if frame.dropped and frame.dropped.ids is not None and sample.frame.ids is not None:
        # A dropped row stays with its subject's other rows, if it has any.
        ids = frame.dropped.ids
        unchanged = np.isin(ids, sample.frame.ids[sample.frame.ids == frame.ids])
        dropped = replace(frame.dropped, ids=np.where(unchanged, ids, mixed(ids ^ salt)))
        frame = replace(frame, dropped=dropped)
    return frame


def _as_doubles(frame: Frame, reading: Reading) -> Frame:
    """To stand beside doubles, a float32 that counts as equal to a cutoff is made equal to it."""
    scores, read_as = dict(frame.scores), dict(reading.aliases)
    for name in frame.float32:
        pairs = [pair for pair in reading.pairs if pair.score == read_as.get(name, name)]
        for cut in (cutoff.cut for pair in pairs for cutoff in pair.cutoffs):
            tied = scores[name] == cut.for_float32().threshold
            scores[name] = np.where(tied, cut.threshold, scores[name])
    dropped = _as_doubles(frame.dropped, reading) if frame.dropped else None
    return replace(frame, scores=scores, float32=frozenset(), dropped=dropped)


def _require_apart(samples: Sequence[Sample], frames: Sequence[Frame]) -> None:
    for a, b in combinations((sample.dataset for sample in samples), 2):
        if a.sha256 is not None and (a.sha256, a.format) == (b.sha256, b.format):
            raise InputError(f"{a.name} and {b.name} hold the same rows.", "Give each file once.")
    subjects = [distinct_ids(frame.ids) for frame in frames if frame.ids is not None]
    if not subjects:
        return
    everyone = np.sort(np.concatenate(subjects))
    shared = everyone[~run_starts(everyone)]
    if not len(shared):
        return
    one, other, *_ = (n for n, ids in enumerate(subjects) if shared[0] in ids)
    a, b = samples[one].dataset, samples[other].dataset
    count = len(np.intersect1d(subjects[one], subjects[other], assume_unique=True))
    raise InputError(
        f"{a.name} and {b.name} share {count:,} of their IDs.",
        "If they are the same subjects, merge the files into one. If each site numbers its own "
        "subjects, give each file its own --cohort NAME. That separates only whole numbers.",
    )


def _names(samples: Sequence[Sample]) -> list[str]:
    """Frames have no path, so they go by their cohort, and are numbered if need be."""
    names = [s.dataset.path or s.dataset.cohort or s.dataset.name for s in samples]
    times = Counter(names)
    return [
        f"{name} {names[: n + 1].count(name)}" if times[name] > 1 else name
        for n, name in enumerate(names)
    ]


def _with_file(frame: Frame, name: str) -> Frame:
    groups = frame.groups | {FILE: Factor(np.zeros(frame.length, np.int16), [name])}
    dropped = _with_file(frame.dropped, name) if frame.dropped else None
    return replace(frame, groups=groups, dropped=dropped)


def _stacked(frames: Sequence[Frame]) -> Frame:
    columns = [frame.columns() for frame in frames]
    censoring = {
        name: joint_censoring(frame.censoring.get(name) for frame in frames)
        for name in frames[0].scores
    }
    dropped = [frame.dropped for frame in frames if frame.dropped]
    return Frame(
        **_joined(columns),
        float32=frames[0].float32,
        censoring={name: kinds for name, kinds in censoring.items() if kinds},
        dropped=_stacked(dropped) if dropped else None,
    )


def _joined(parts: Sequence[Any]) -> Any:
    """Arrays, factors, or dictionaries of them, end to end."""
    if isinstance(parts[0], dict):
        return {name: _joined([part[name] for part in parts]) for name in parts[0]}
    return concatenated(parts) if isinstance(parts[0], Factor) else np.concatenate(parts)
