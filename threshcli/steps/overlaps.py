"""Comparing the subjects of a new event with those of every earlier one."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import NamedTuple

from threshcli.data.dataset import Dataset, Roster
from threshcli.events import Origin
from threshcli.ledger.entry import Entry
from threshcli.ledger.history import History
from threshcli.ledger.rules.recognition import Overlap, evident_overlap
from threshcli.ledger.shared_subjects import compare, shared_ids
from threshcli.ledger.subjects import Subjects
from threshcli.messages.ledger_messages import Gap, LedgerCode
from threshcli.messages.notice import Notice

_WIDEST_FIRST = Gap.LOST, Gap.SKETCH_ONLY, Gap.NO_IDS, Gap.IDS_ONLY


class Separation(NamedTuple):
    """Two files whose IDs in common were taken for other subjects, because of a cohort."""

    named: Dataset
    other: Dataset
    shared: int


@dataclass
class Survey:
    """How the subjects of some files stand to those of earlier events, by each event's hash."""

    shared: dict[str, Overlap] = field(default_factory=dict)
    gaps: dict[str, Gap] = field(default_factory=dict)  # of events that are not in `shared`
    partial: set[str] = field(default_factory=set)  # contents whose overlap no digest shows
    separations: list[Separation] = field(default_factory=list)

    def with_gap(self, *gaps: Gap) -> set[str]:
        return {hash for hash, gap in self.gaps.items() if gap in gaps}


def survey(subjects: Subjects, files: Sequence[Dataset], entries: Iterable[Entry]) -> Survey:
    """Compares each file with the data of each event. This is where every overlap is found."""
    found, entries = Survey(), list(entries)
    for entry in entries:
        gaps = []
        for new, old in product(files, entry.data):
            finding = compare(subjects, new, old)
            if finding.overlap:
                found.shared.setdefault(entry.hash, finding.overlap._replace(file=new.name))
                if not evident_overlap(new, old):
                    found.partial.add(old.content)
            elif finding.shared_numbers:
                found.separations.append(Separation(new, old, finding.shared_numbers))
            if finding.gap:
                gaps.append(finding.gap)
        if gaps and entry.hash not in found.shared:
            found.gaps[entry.hash] = min(gaps, key=_WIDEST_FIRST.index)
    # Subjects whose rows were sought under one model's scores need not be under every model's.
    sought = {data.ids for e in entries if e.hash not in found.gaps for data in e.data}
    for entry in entries:
        if found.gaps.get(entry.hash) == Gap.IDS_ONLY and sought >= {d.ids for d in entry.data}:
            del found.gaps[entry.hash]
    return found


def shared_numbers(separations: Sequence[Separation]) -> Iterator[Notice]:
    """A warning for each file that a cohort kept apart, naming the file it shares most with."""
    for file in dict.fromkeys(separation.named for separation in separations):
        own = [separation for separation in separations if separation.named == file]
        most = max(own, key=lambda separation: separation.shared)
        yield Notice.of(
            LedgerCode.SHARED_NUMBERS,
            cohort=file.cohort,
            file=file.name,
            shared=most.shared,
            other=most.other.name,
            more=len({separation.other.name for separation in own}) - 1,
        )


def selection_overlaps(
    subjects: Subjects,
    data: Dataset | None,
    training: Roster | None,
    history: History,
    locking: bool,
    origin: Origin,
) -> tuple[tuple[str, ...], list[Notice]]:
    """For a `select` or a `lock`: the earlier contents that it partly shares, and its warnings."""
    warnings = []
    if origin.throwaway or history.throwaway:
        warnings.append(Notice.of(LedgerCode.THROWAWAY))
    if data is None:
        return (), warnings
    # A lock's report lists the other rules tried on its subjects; a trial has no report.
    seen = survey(subjects, [data], (entry for entry in history if locking or entry.ruling))
    if spent := next((history[hash] for hash in seen.shared if history[hash].ruling), None):
        warnings.append(Notice.of(LedgerCode.SPENT_TEST_DATA, event=spent.mention))
    warnings += shared_numbers(seen.separations)
    if training and data.ids is None:
        warnings.append(Notice.of(LedgerCode.OVERLAP_UNCHECKED, gap=Gap.TRAINING.value))
    elif training and (overlap := shared_ids(subjects, data, training)):
        facts = {"sign": overlap.sign.value, "count": overlap.size}
        warnings.append(Notice.of(LedgerCode.TRAINING_OVERLAP, **facts))
    return tuple(sorted(seen.partial)), warnings
