"""The digests by which a command is known for a replay of an earlier one."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import asdict

from threshcli.data.dataset import Artifact, Dataset, Roster
from threshcli.protocol.schema import DEFAULTS, Baseline, Protocol
from threshcli.stored import format1
from threshcli.stored.conversion import plain, stored_baseline, stored_terms

digest_of = format1.digest_of  # format 2 digests values in the same way


def selection_requests(
    kind: str,
    protocol: Protocol,
    data: Dataset | None,
    models: Sequence[Artifact],
    seals: Sequence[Artifact],
    training: Roster | None,
    baseline: Baseline | None,
    format_1_data: Sequence[Dataset],
) -> list[str]:
    """Of a `select` or a `lock`: the digest to record, then those that format 1 could have.

    `format_1_data` are the files that the ledger's events of that format read.
    """
    hashes = [sorted(file.sha256 for file in group) for group in (models, seals)]
    ids, cohort = training.ids if training else None, protocol.attachments.cohort
    content, terms = data.content if data else None, plain(stored_terms(protocol.procedure))
    digests = [
        digest_of(kind, terms, content, hashes, ids, plain(stored_baseline(baseline)), cohort)
    ]
    if baseline or cohort:
        return digests
    contents = {content, *_format_1_contents(data, format_1_data)} if data else {None}
    return digests + [
        format1.selection_request(kind, options, old, hashes, ids)
        for options in _format_1_options(protocol)
        for old in contents
    ]


def look_requests(
    kind: str, lock_hash: str, data: Sequence[Dataset], format_1_data: Sequence[Dataset]
) -> list[str]:
    """Of an `evaluate` or a `gate`, on files in any order. As above, the first is recorded."""
    digests = [digest_of(kind, lock_hash, *sorted(file.content for file in data))]
    if kind == "evaluate" and len(data) == 1:
        contents = _format_1_contents(data[0], format_1_data)
        digests += [format1.evaluation_request(lock_hash, content) for content in contents]
    return digests


def _format_1_contents(data: Dataset, earlier: Sequence[Dataset]) -> set[str]:
    """The digests that 0.1.0 gave this file without its IDs: it did not read a pandas index."""
    return {
        old.content
        for old in earlier
        if not old.ids
        and (old.sha256, old.format.sheet) == (data.sha256, data.format.sheet)
        and old.views[0].tally == data.views[0].tally
    }


def _format_1_options(protocol: Protocol) -> Iterator[dict[str, Any]]:
    """The ways in which 0.1.0 took these options. There are none if it lacked one of them."""
    procedure = protocol.procedure
    options = asdict(procedure)
    for name in options.keys() - format1.DEFAULTS.keys():
        if options.pop(name) != DEFAULTS[name]:
            return
    if len(procedure.positive) > 1:
        return
    options["positive"] = procedure.positive[0] if procedure.positive else None
    if "interval" not in protocol.given:
        options["interval"] = None
    yield options
    marks = (re.sub("^auc ", f"{format1.PADDED_AUC} ", mark) for mark in procedure.accept)
    yield options | {"accept": tuple(marks)}
