"""Reading test files the way each lock says, and checking them and the models."""

import os
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

import numpy as np

from threshcli.data.dataset import Dataset, Reading, column_key
from threshcli.data.pooling import pool
from threshcli.data.reading import adapted, evaluation_reading
from threshcli.data.sample import Sample, read_samples
from threshcli.data.source import opened
from threshcli.errors import InputError, IntegrityError
from threshcli.events import Lock
from threshcli.ledger.access import OpenLock
from threshcli.ledger.history import History
from threshcli.ledger.rules import integrity
from threshcli.ledger.store import Ledger
from threshcli.protocol.schema import FileFormat
from threshcli.steps.pinned_files import check_models, seal_refusal


class LookRequest(NamedTuple):
    """The options of `evaluate` and `gate`."""

    data: Sequence[Any]  # paths, "-" or frames, to be pooled
    format: FileFormat = FileFormat()
    columns: Mapping[str, str] = MappingProxyType({})  # other names than the lock's, by role
    no_id: bool = False
    drop_missing: bool = False
    cohorts: Sequence[str] = ()  # none, or one for each of `data`
    join: Any = None
    models: Sequence[Path] = ()
    model_ids: Sequence[str] = ()
    selection_data: Sequence[Any] = ()
    frozen: bool = False
    override: str | None = None
    correction: str | None = None


@dataclass
class HeldOut:
    """The test files as one lock reads them."""

    hash: str
    lock: Lock
    samples: list[Sample]  # by name
    model_checked: bool | None  # None if the lock names no model
    broken_seal: IntegrityError | None  # only a correction, or its replay, can do without

    @property
    def data(self) -> tuple[Dataset, ...]:
        return tuple(sample.dataset for sample in self.samples)

    @cached_property
    def pooled(self) -> Sample:
        """All the rows, under the first file's Dataset. Raises InputError as `pool` does."""
        if len(self.samples) == 1:
            return self.samples[0]
        kept = np.concatenate([sample.kept for sample in self.samples])
        return self.samples[0]._replace(frame=pool(self.samples), kept=kept)


def read_held_out(
    request: LookRequest, locks: Sequence[OpenLock], ledger: Ledger, history: History
) -> list[HeldOut]:
    """Each file is read once for all the locks.

    Raises IntegrityError for another model, a broken seal or another lock's stamp, and InputError
    for bad data.
    """
    _check_request(request)
    models = check_models([x.lock for x in locks], request.models, request.model_ids, ledger)
    readings = [_reading(x.lock, request) for x in locks]
    by_file, broken = [], {}
    with ExitStack() as stack:
        joins = [] if request.join is None else [request.join]
        sources = [stack.enter_context(opened(d, request.format)) for d in (*request.data, *joins)]
        join = sources.pop() if joins else None
        for source, cohort in zip_longest(sources, request.cohorts):
            for x in locks:
                if refusal := seal_refusal(x.lock, [source, join] if join else [source], ledger):
                    if request.correction is None and not _was_corrected(x.hash, history):
                        raise refusal
                    broken[x.hash] = refusal
            samples = read_samples(source, readings, ledger.relative, join=join, cohort=cohort)
            integrity.check_stamps(samples[0].stamps, [x.hash for x in locks], source.name)
            by_file.append(samples)
    by_file.sort(key=lambda samples: (samples[0].dataset.name, samples[0].dataset.content))
    return [
        HeldOut(
            hash=x.hash,
            lock=x.lock,
            samples=[samples[n] for samples in by_file],
            model_checked=models[n],
            broken_seal=broken.get(x.hash),
        )
        for n, x in enumerate(locks)
    ]


def locked_reading(lock: Lock) -> Reading:
    return evaluation_reading(
        lock.procedure, lock.classifier, lock.baseline, lock.data, lock.training
    )


def check_new_look(tests: Sequence[HeldOut]) -> None:
    """Raises InputError for what stops a new look, though it would not stop a replay."""
    for test in tests:
        for sample in test.samples:
            if sample.objection:
                raise sample.objection
            _check_times(test.lock, sample.dataset)
    columns = [
        {column_key(pair.score) for pair in test.data[0].reading.pairs if not pair.baseline}
        for test in tests
    ]
    integrity.check_one_model_a_column([test.lock for test in tests], columns)


def _was_corrected(lock: str, history: History) -> bool:
    return any(entry.ruling and entry.ruling.correction for entry in history.looks_under(lock))


def _check_request(request: LookRequest) -> None:
    if request.cohorts and len(request.cohorts) != len(request.data):
        raise InputError(
            f"The numbers of test files ({len(request.data)}) and of --cohort names "
            f"({len(request.cohorts)}) differ.",
            "Give one --cohort for each file, in the same order.",
        )
    for path in request.selection_data:
        if isinstance(path, str | os.PathLike) and not os.path.exists(path):
            raise InputError(f"There is no file {path}.", "Check --selection-data.")


def _reading(lock: Lock, request: LookRequest) -> Reading:
    return adapted(locked_reading(lock), request.columns, request.no_id, request.drop_missing)


def _check_times(lock: Lock, data: Dataset) -> None:
    before, after = lock.data.period if lock.data else None, data.period
    if before and after and before.kind != after.kind:
        raise InputError(
            f"The times in {data.name} are {after.kind}s, but the lock's are {before.kind}s.",
            "Write both the same way.",
        )
