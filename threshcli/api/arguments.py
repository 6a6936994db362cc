"""From Python's arguments, or the command line's, to what the steps take."""

import os
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias
from typing import Protocol as Interface

from threshcli.data.reading import RENAMEABLE
from threshcli.errors import InputError, quoted, suggestion
from threshcli.files import paths_among
from threshcli.protocol import values
from threshcli.protocol.assemble import as_texts, assemble, concerning, from_flags, merged, part
from threshcli.protocol.schema import FileFormat, Procedure, Protocol, options_of

if TYPE_CHECKING:
    from threshcli.steps.held_out import LookRequest


class ArrowStream(Interface):
    """A pandas, Polars, DuckDB or Arrow frame."""

    def __arrow_c_stream__(self, requested_schema: Any = None) -> Any: ...


PathName: TypeAlias = str | os.PathLike[str]
Paths: TypeAlias = PathName | Sequence[PathName]
Texts: TypeAlias = str | Sequence[str]
Data: TypeAlias = PathName | Mapping[str, Any] | ArrowStream

FORMAT_OPTIONS = tuple(options_of(FileFormat))
# The options of the schema that describe test data. Everything else about them is locked.
TEST_DATA_OPTIONS = (
    *RENAMEABLE,
    *("no_id", "missing", "join", "cohort", "model", "model_id"),
    *FORMAT_OPTIONS,
)
PLAN_OPTIONS = "accept", "accept_on", "confidence", "interval", "prevalence", "looks"
_LOOK_OPTIONS = "selection_data", "frozen", "override", "correction"


def path_of(given: PathName | None) -> Path | None:
    return None if given is None else Path(given)


def paths_of(given: Paths) -> list[Path]:
    return [Path(given)] if isinstance(given, str | os.PathLike) else list(map(Path, given))


def locks_of(given: Paths) -> list[Path]:
    if not (paths := paths_of(given)):
        raise InputError("There is no lock to evaluate.", "Give its path.")
    return paths


def texts_of(given: Texts | None) -> list[str]:
    return [given] if isinstance(given, str) else list(given or ())


def sources_of(given: Any) -> list[Any]:
    """One path or frame, or a list of them."""
    if given is None:
        return []
    return list(given) if isinstance(given, list | tuple) else [given]


def reason(given: str | None, flag: str) -> str | None:
    if given is None:
        return None
    if not isinstance(given, str):
        raise InputError(f"{flag} takes a reason, not {given!r}.", "Give it in words.")
    return values.reason(given, flag)


def require_known(options: Iterable[str], known: Collection[str]) -> None:
    for name in options:
        if name not in known:
            raise InputError(f"There is no option {quoted(name)} here.", suggestion(name, known))


def protocol_of(options: Mapping[str, Any], path: Path | None) -> Protocol:
    if path is None:
        return assemble(from_flags(options))
    from threshcli.protocol.file import read_protocol

    return assemble(merged(read_protocol(path), from_flags(options)))


def planned_procedure(options: Mapping[str, Any]) -> Procedure:
    require_known(options, PLAN_OPTIONS)
    return part(Procedure, from_flags(options))


def numbers(given: Any, flag: str, convert: Callable[[str], float]) -> list[float]:
    with concerning(flag):
        return list(map(convert, as_texts(given)))


def number(given: Any, flag: str, convert: Callable[[str], float]) -> float:
    if len(found := numbers(given, flag, convert)) != 1:
        raise InputError(f"{flag} takes one number.", "Give one.")
    return found[0]


def look_request(
    data: Sequence[Data], options: Mapping[str, Any], without: Collection[str] = ()
) -> "LookRequest":
    """Of `evaluate`, or of `gate`, which is `without` some options. Raises InputError."""
    from threshcli.steps.held_out import LookRequest

    require_known(options, {*TEST_DATA_OPTIONS, *_LOOK_OPTIONS} - set(without))
    sources = [source for given in data for source in sources_of(given)]
    if not sources:
        raise InputError("There are no test data.", "Give a path or a frame.")
    given = from_flags({name: options.get(name) for name in TEST_DATA_OPTIONS})
    return LookRequest(
        data=sources,
        format=part(FileFormat, given),
        columns={role: given[role] for role in RENAMEABLE if role in given},
        no_id=given.get("no_id", False),
        drop_missing=given.get("missing") == "drop",
        cohorts=given.get("cohort", ()),
        join=given.get("join"),
        models=paths_of(given.get("model", ())),
        model_ids=given.get("model_id", ()),
        selection_data=sources_of(options.get("selection_data", ())),
        frozen=options.get("frozen", False),
        override=reason(options.get("override"), "--override"),
        correction=reason(options.get("correction"), "--correction"),
    )


def look_paths(request: "LookRequest") -> list[str]:
    """The files that a look reads."""
    return paths_among([*request.data, request.join, *request.models, *request.selection_data])
