"""A short entry for each event: all that the rules and the log need, so that few are parsed."""

from collections.abc import Iterable
from typing import Literal

import msgspec
from msgspec.structs import replace

from threshcli.data.dataset import Dataset, Roster, column_key
from threshcli.events import (
    Acknowledgement,
    Evaluation,
    Event,
    FinalVerdict,
    Gate,
    Lock,
    Origin,
    Retirement,
    Ruling,
    Trial,
    Unsupported,
)
from threshcli.messages.mentions import SHORT_HASH, Mention, named
from threshcli.protocol.interpretation import pass_marks, rule_summary
from threshcli.stats.results import Assessment
from threshcli.stored.requests import digest_of

Kind = Literal["select", "lock", "evaluate", "gate", "override", "retire", "unsupported"]


class Entry(msgspec.Struct, frozen=True, gc=False, omit_defaults=True):
    hash: str
    key: str
    kind: Kind
    origin: Origin
    request: str = ""
    data: tuple[Dataset, ...] = ()
    overlaps: tuple[str, ...] = ()
    summary: str = ""  # the rule in words, the reason for an override, or a retired key's holder
    decision: str = ""  # such as "score >= 0.68"; empty if the rule was infeasible
    journalled: bool = False  # this branch lacks it
    replayable: bool = True  # false if it, or an ancestor that this branch lacks, is not trusted

    # Of a lock.
    classifier: str = ""  # a digest of its cutoffs, columns, model and selection data
    terms: str = ""  # a digest of what a test of it is judged by
    attached: tuple[str, ...] = ()  # the paths of its models, seals and training data
    seals: tuple[str, ...] = ()
    training: Roster | None = None
    baseline: str = ""  # the lock that its baseline was copied from

    # Of an evaluation or a gate.
    lock: str = ""
    ruling: Ruling | None = None
    verdict: FinalVerdict | None = None  # of the pass marks alone
    outcome: str = ""
    aucs: tuple[float | None, ...] = ()  # by head
    inputs_digest: str | None = None
    rows_digest: str | None = None

    settles: tuple[str, ...] = ()  # of an override: the events that it acknowledges
    retires: str = ""  # of a retirement: the key
    needs: tuple[str, ...] = ()  # of an unsupported event: the features that this release lacks

    @property
    def short(self) -> str:
        return self.hash[:SHORT_HASH]

    @property
    def read_outcomes(self) -> bool:
        """Whether it was a look. Selecting on unlabelled data is none."""
        if self.kind in ("select", "lock"):
            return any(view.label is not None for data in self.data for view in data.views)
        return bool(self.data)

    def is_twin_of(self, lock: "Entry") -> bool:
        """Whether two locks differ in nothing that a test would judge, such as only a title."""
        return (self.classifier, self.terms) == (lock.classifier, lock.terms)

    @property
    def mention(self) -> Mention:
        mention = Mention(
            kind=self.kind,
            hash=self.hash,
            created=self.origin.created,
            signer=self.origin.signer,
            files=[data.name for data in self.data],
        )
        if self.lock:
            mention["lock"] = self.lock
        if self.journalled:
            mention["journalled"] = True
        return mention

    def __str__(self) -> str:
        """A phrase to follow "the" in a message."""
        return named(self.mention)


def entry_for(event: Event, hash: str, key: str) -> Entry:
    """The entry of an event, given its hash and the public key that signed it."""
    entry = Entry(hash=hash, key=key, kind="unsupported", origin=event.origin)
    match event:
        case Trial():
            return _of_selection(entry, event)
        case Lock():
            return _of_lock(_of_selection(entry, event), event)
        case Evaluation():
            return replace(
                _of_look(entry, event),
                kind="evaluate",
                verdict=event.assessment.verdict,
                outcome=event.outcome,
                aucs=aucs_of(event.assessment),
                inputs_digest=event.inputs_digest,
                rows_digest=event.rows_digest,
            )
        case Gate():
            verdict = "pass" if event.passed else "blocked"
            return replace(_of_look(entry, event), kind="gate", verdict=verdict)
        case Acknowledgement():
            return replace(entry, kind="override", summary=event.reason, settles=event.events)
        case Retirement():
            return replace(entry, kind="retire", summary=event.name, retires=event.key)
        case Unsupported():
            return replace(
                entry, summary=event.kind, needs=event.needs, lock=event.lock or "", data=event.data
            )


def aucs_of(assessment: Assessment) -> tuple[float | None, ...]:
    estimates = (head.performance.metrics.get("auc") for head in assessment.heads.values())
    return tuple(estimate.value if estimate else None for estimate in estimates)


def file_hashes(data: Iterable[Dataset]) -> set[str]:
    """Of the bytes of some files, and of those that were joined to them."""
    files = [file for dataset in data for file in (dataset, dataset.joined) if file]
    return {file.sha256 for file in files if file.sha256}


def _of_selection(entry: Entry, event: Trial | Lock) -> Entry:
    return replace(
        entry,
        kind="select",
        request=event.request,
        data=(event.data,) if event.data else (),
        overlaps=event.overlaps,
        summary=rule_summary(event.procedure),
        decision="; ".join(event.selection.classifier.describe()) if event.selection else "",
    )


def _of_lock(entry: Entry, lock: Lock) -> Entry:
    paths = [file.path for file in (*lock.models, *lock.seals)]
    if lock.training and lock.training.path:
        paths.append(lock.training.path)
    return replace(
        entry,
        kind="lock",
        classifier=_classifier_digest(lock),
        terms=_terms_digest(lock),
        attached=tuple(paths),
        seals=tuple(seal.sha256 for seal in lock.seals),
        training=lock.training,
        baseline=(lock.baseline.lock or "") if lock.baseline else "",
    )


def _of_look(entry: Entry, event: Evaluation | Gate) -> Entry:
    return replace(
        entry,
        request=event.request,
        data=event.data,
        overlaps=event.overlaps,
        lock=event.lock,
        ruling=event.ruling,
    )


def _classifier_digest(lock: Lock) -> str:
    heads = lock.classifier.heads
    scores = {column_key(head.score) for head in heads}
    views = lock.data.views if lock.data else ()
    return digest_of(
        [(column_key(head.score), column_key(head.label), head.policy) for head in heads],
        lock.procedure.positive_if,
        sorted([*(model.sha256 for model in lock.models), *lock.procedure.model_id]),
        [view.tally for view in views if column_key(view.score) in scores],
    )


def _terms_digest(lock: Lock) -> str:
    procedure, marks = lock.procedure, pass_marks(lock.procedure)
    terms: list[object] = [
        sorted(procedure.accept),
        procedure.accept_on,
        procedure.confidence,
        procedure.interval,
        procedure.looks,
        lock.baseline.classifier if lock.baseline else None,
    ]
    if marks:  # these change what a mark claims
        terms += [procedure.prevalence, procedure.cost_fp, procedure.cost_fn]
        terms += [procedure.weight, procedure.cluster]
    if any(mark.each for mark in marks):
        terms.append(sorted(map(column_key, procedure.by)))
    return digest_of(*terms)
