"""The digests by which a command is known for a replay of an earlier one."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import asdict

from threshcli.data.dataset import Artifact, Roster
from threshcli.protocol.schema import DEFAULTS, Baseline, Protocol
from threshcli.stored import format1
from threshcli.stored.conversion import plain, stored_baseline, stored_terms

digest_of = format1.digest_of  # format 2 digests values in the same way


def selection_requests(
    kind: str,
    protocol: Protocol,
    content: str | None,
    models: Sequence[Artifact],
    seals: Sequence[Artifact],
    training: Roster | None,
    baseline: Baseline | None,
) -> list[str]:
    """Of a `select` or a `lock`: the digest to record, then the one that format 1 would have."""
    hashes = [sorted(file.sha256 for file in group) for group in (models, seals)]
    ids, cohort = training.ids if training else None, protocol.attachments.cohort
    terms = plain(stored_terms(protocol.procedure))
    digests = [
        digest_of(kind, terms, content, hashes, ids, plain(stored_baseline(baseline)), cohort)
    ]
    if not baseline and not cohort and (options := _format_1_options(protocol)) is not None:
        digests.append(format1.selection_request(kind, options, content, hashes, ids))
    return digests


def look_requests(kind: str, lock_hash: str, contents: Sequence[str]) -> list[str]:
    """Of an `evaluate` or a `gate`, on files in any order. For one file it is format 1's too."""
    return [digest_of(kind, lock_hash, *sorted(contents))]


def _format_1_options(protocol: Protocol) -> dict[str, Any] | None:
    """The options as the same command gave them to 0.1.0. None if it had no such option."""
    procedure = protocol.procedure
    options = asdict(procedure)
    for name in options.keys() - format1.DEFAULTS.keys():
        if options.pop(name) != DEFAULTS[name]:
            return None
    if len(procedure.positive) > 1:
        return None
    options["positive"] = procedure.positive[0] if procedure.positive else None
    if "interval" not in protocol.given:
        options["interval"] = None
    return options
