"""Gathering all that the ordering rules need to know of a look, so that they read no file."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from typing import NamedTuple

import numpy as np

from threshcli.data.dataset import same_name
from threshcli.data.ids import are_row_numbers
from threshcli.errors import InputError
from threshcli.ledger.entry import Entry
from threshcli.ledger.history import History
from threshcli.ledger.rules.look import Command, PendingLook, latest_look, sources_of
from threshcli.ledger.rules.recognition import Overlap
from threshcli.ledger.shared_subjects import compare_peers, shared_ids
from threshcli.ledger.store import Ledger
from threshcli.ledger.subjects import Subjects, Unrecoverable
from threshcli.messages.ledger_messages import Gap, LedgerCode
from threshcli.messages.mentions import MOST_LISTED, evidence
from threshcli.messages.notice import Notice
from threshcli.stats.arrays import Flags
from threshcli.steps.held_out import HeldOut, LookRequest
from threshcli.steps.merged_branches import review_merges
from threshcli.steps.overlaps import Separation, Survey, shared_numbers, survey
from threshcli.steps.rereading import reread
from threshcli.steps.row_digests import concealed, inputs_digest, rows_digest


class Context(NamedTuple):
    """What all the locks of one command have in common."""

    command: Command
    request: LookRequest
    ledger: Ledger
    subjects: Subjects


class Surveyed(NamedTuple):
    look: PendingLook
    overlaps: tuple[str, ...]  # earlier contents whose overlap no digest shows
    warnings: list[Notice]


def begin_look(test: HeldOut, history: History, context: Context) -> PendingLook:
    """The look, with what its rows show of the lock's earlier looks."""
    procedure, request, lock = test.lock.procedure, context.request, history[test.hash]
    return PendingLook(
        command=context.command,
        history=history,
        lock=lock,
        data=test.data,
        confidence=procedure.confidence,
        planned_sizes=procedure.looks,
        override=request.override,
        correction=request.correction,
        corrected_look=_relabelled(test, history, context) if request.correction else None,
        extended_look=_held(test, history, context.subjects) if procedure.looks else None,
    )


def survey_look(look: PendingLook, test: HeldOut, context: Context) -> Surveyed:
    """The look, with what is known of its subjects, and warnings of what could not be checked.

    Raises InputError if its files share subjects with each other, or lack IDs that are needed.
    """
    history, subjects = look.history, context.subjects
    separated = _files_apart(test, subjects)
    sources = sources_of(look.lock, history)
    _require_ids(test, sources)
    relevant = [entry for entry in history if entry.read_outcomes or entry in sources]
    seen = survey(subjects, test.data, relevant)
    if not seen.shared:  # it will hardly be refused, so the cache can be written meanwhile
        subjects.save()
    trained_on, training_lost = _training_overlaps(test, sources, subjects)
    earlier = (*look.looks_under_lock, *(history[hash] for hash in seen.shared))
    about = {entry.hash for entry in earlier if entry.kind == "evaluate"}
    by_ids = any(overlap.by_ids for overlap in (*seen.shared.values(), *trained_on.values()))
    look = replace(
        look,
        standings=review_merges(context.ledger, history, subjects=subjects, about=about).standings,
        shared=seen.shared,
        lost=seen.with_gap(Gap.LOST, Gap.SKETCH_ONLY),
        maybe_shared=seen.with_gap(Gap.LOST, Gap.NO_IDS),
        trained_on=trained_on,
        training_lost=training_lost,
        numbered=by_ids and any(s.numbered is not None and s.numbered.any() for s in test.samples),
        row_numbers=by_ids and any(are_row_numbers(subjects.ids(d)) for d in test.data if d.ids),
        same_scores=_blocked_on_these_scores(test, history),
    )
    warnings = [*_unchecked(seen, history), *shared_numbers([*seen.separations, *separated])]
    return Surveyed(look, tuple(sorted(seen.partial)), warnings)


def _files_apart(test: HeldOut, subjects: Subjects) -> list[Separation]:
    """Raises InputError if pooling would count subjects twice. Gives what --cohort separated."""
    separations = []
    for a, b in combinations(test.data, 2):
        finding = compare_peers(subjects, a, b)
        if overlap := finding.overlap:
            raise InputError(
                f"{a.name} and {b.name} share subjects, who would be counted twice. The "
                f"evidence: {evidence(overlap.sign, overlap.size)}.",
                "Give each subject in one file only.",
            )
        if finding.shared_numbers:
            named, other = (a, b) if a.cohort else (b, a)
            separations.append(Separation(named, other, finding.shared_numbers))
    return separations


def _relabelled(test: HeldOut, history: History, context: Context) -> Entry | None:
    """The lock's first evaluation of these rows, whatever their labels."""
    if (digest := inputs_digest(test.samples)) is None:
        return None
    for entry in history.looks_under(test.hash):
        recorded = entry.inputs_digest
        if entry.origin.format == 1:  # it has no such digest, so it takes the file
            original = reread(entry.data[0], context.ledger, context.request.selection_data)
            recorded = inputs_digest([original]) if original else None
        if recorded == digest and entry.replayable:
            return entry
    return None


def _held(test: HeldOut, history: History, subjects: Subjects) -> Entry | None:
    """The lock's latest look if its rows are all here, or else the look that it corrected."""
    latest = latest_look(history[test.hash], history)
    if latest is None or latest.ruling is None:
        return None
    for entry in (latest, history.get(latest.ruling.corrects)):
        if entry and entry.replayable:
            for parts in _places_of_rows(entry, test, subjects):
                if rows_digest(test.samples, parts) == entry.rows_digest:
                    return entry
    return None


def _places_of_rows(
    earlier: Entry, test: HeldOut, subjects: Subjects
) -> Iterator[list[Flags | slice]]:
    """Where an earlier look's rows may be: at the top of each file, or else with their IDs."""
    only_file = len(test.data) == 1
    yield [
        slice(sum(old.rows for old in earlier.data if only_file or old.path == new.path))
        for new in test.data
    ]
    if len(test.data) == len(earlier.data):  # each site's file may have a new name
        yield [slice(old.rows) for old in earlier.data]
    if not all(data.ids for data in (*test.data, *earlier.data)):
        return
    with suppress(Unrecoverable):
        parts: list[Flags | slice] = []
        for sample in test.samples:
            cohort, ids = sample.dataset.cohort or "", sample.frame.ids
            assert ids is not None
            found = np.zeros(len(ids), dtype=bool)
            for old in earlier.data:
                if same_name(old.cohort or "", cohort):
                    found |= np.isin(ids, subjects.ids(old))
            parts.append(found)
        yield parts


def _require_ids(test: HeldOut, locks: list[Entry]) -> None:
    """A lock's own reading sees to this, but not to its baseline's subjects."""
    for lock in locks:
        has_ids = lock.training or any(data.ids for data in lock.data)
        if has_ids and not all(data.ids for data in test.data):
            raise InputError(
                f"The baseline, {lock}, knows its subjects by ID, so the test data need IDs too.",
                "Name their column with --id, and use --no-id neither here nor in the lock.",
            )


def _training_overlaps(
    test: HeldOut, locks: list[Entry], subjects: Subjects
) -> tuple[dict[str, Overlap], set[str]]:
    """The overlap with each lock's training subjects, and the locks whose subjects are lost."""
    overlaps, lost = {}, set()
    for lock in locks:
        for data in test.data:
            try:
                if lock.training and (overlap := shared_ids(subjects, data, lock.training)):
                    overlaps[lock.hash] = overlap._replace(file=data.name)
            except Unrecoverable:
                lost.add(lock.hash)
    return overlaps, lost


def _blocked_on_these_scores(test: HeldOut, history: History) -> set[str]:
    blocked = [entry for entry in history if entry.verdict == "blocked"]
    if not blocked:
        return set()
    contents = {concealed(sample).content for sample in test.samples}
    return {gate.hash for gate in blocked if {data.content for data in gate.data} == contents}


def _unchecked(seen: Survey, history: History) -> Iterator[Notice]:
    for gap in dict.fromkeys(seen.gaps.values()):
        entries = [history[hash] for hash, its_gap in seen.gaps.items() if its_gap == gap]
        if gap == Gap.NO_IDS:
            names = list(dict.fromkeys(data.name for entry in entries for data in entry.data))
            facts = {"files": names[:MOST_LISTED], "total": len(names)}
        else:
            events = [entry.mention for entry in entries[:MOST_LISTED]]
            facts = {"events": events, "total": len(entries)}
        yield Notice.of(LedgerCode.OVERLAP_UNCHECKED, gap=gap.value, **facts)
