"""What a procedure or a lock asks of a file. This imports neither NumPy nor Arrow."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, get_args

from msgspec.structs import replace

from threshcli.data.dataset import Class, Dataset, Pair, Reading, Roster, same_name
from threshcli.errors import InputError, quoted
from threshcli.protocol.given_cutoffs import given_classifier
from threshcli.protocol.interpretation import HEAD, goals, targets
from threshcli.protocol.schema import DEFAULTS, Baseline, Procedure
from threshcli.stats.classifier import Classifier, Head
from threshcli.stats.expression import metrics_in
from threshcli.stats.terms import ONE_WAY

DEFAULT_ID = "id"
STAMP = "lock_hash"  # the column that `apply` adds

Holding = Literal["ids", "clusters", "counts", "times", "folds", "weights", "costs"]


class ColumnRole(NamedTuple):
    holds: Holding  # how its cells are read and checked
    field: str  # where a Frame keeps it
    renameable: bool = False  # a test file may have it under another name
    addable: bool = False  # and may have it though the lock does not


# The roles beside scores, labels and groups. Each is a field of Procedure and of Reading.
COLUMN_ROLES = {
    "id": ColumnRole("ids", "ids", renameable=True, addable=True),
    "count": ColumnRole("counts", "counts", renameable=True, addable=True),
    "time": ColumnRole("times", "times", renameable=True, addable=True),
    "fold": ColumnRole("folds", "folds"),
    "cluster": ColumnRole("clusters", "cluster_ids", renameable=True),
    "weight": ColumnRole("weights", "weights", renameable=True),
    "cost_fp": ColumnRole("costs", "cost_fp"),
    "cost_fn": ColumnRole("costs", "cost_fn"),
}
RENAMEABLE = ("score", "label", *(name for name, role in COLUMN_ROLES.items() if role.renameable))


class Renaming(NamedTuple):
    role: str
    locked: str | None  # None if the lock has no such column
    read: str


def role_columns(source: Reading | Procedure) -> dict[str, str]:
    """The column of each role that is in use. A cost may be a number instead."""
    return {role: name for role in COLUMN_ROLES if isinstance(name := getattr(source, role), str)}


def group_columns(reading: Reading) -> list[str]:
    return list(dict.fromkeys([*reading.by, *(pair.per for pair in reading.pairs if pair.per)]))


def named_columns(reading: Reading) -> list[tuple[str, str]]:
    """Each column in use, after the option that names it."""
    named = [("baseline" if pair.baseline else "score", pair.score) for pair in reading.pairs]
    if reading.labelled:
        named += [("label", pair.label) for pair in reading.pairs]
    named += role_columns(reading).items()
    named += [("per", pair.per) for pair in reading.pairs if pair.per]
    named += [("by", name) for name in reading.by]
    return list(dict.fromkeys(named))


def all_columns(reading: Reading) -> list[str]:
    return list(dict.fromkeys(name for _, name in named_columns(reading)))


def selection_reading(procedure: Procedure) -> Reading:
    """How to read selection data. They may lack the --by columns, and labels that no rule needs."""
    if classifier := given_classifier(procedure):
        pairs = [_pair_of(head, procedure) for head in classifier.heads]
    else:
        pairs = [
            Pair(
                score=marker.score,
                label=target.label,
                head=target.name,
                levels=procedure.levels,
                na=procedure.na,
                probability=procedure.probabilities,
                per=procedure.per,
            )
            for target in targets(procedure)
            for marker in target.markers
        ]
    reading = _reading(procedure, pairs)
    reading = replace(reading, optional=(*reading.optional, "by"))
    needed = _classes_needed(procedure)
    if not needed and (procedure.heads or procedure.label == DEFAULTS["label"]):
        return replace(reading, optional=(*reading.optional, "label"))
    if len(needed) == 1:
        return replace(reading, only_class=needed.pop())
    return reading


def evaluation_reading(
    procedure: Procedure,
    classifier: Classifier,
    baseline: Baseline | None = None,
    selection: Dataset | None = None,
    training: Roster | None = None,
) -> Reading:
    """How a lock reads test data. If it has subjects to keep out, those must have IDs."""
    pairs = [_pair_of(head, procedure) for head in classifier.heads]
    if baseline:
        pairs += [_baseline_pair(head, baseline) for head in baseline.classifier.heads]
    id_column = procedure.id
    if training:
        id_column = training.column
    if selection:
        id_column = selection.reading.id or id_column
        pairs = [_knowing_labels(pair, selection) for pair in pairs]
    return replace(_reading(replace(procedure, id=id_column), pairs), fold=None)


def adapted(
    locked: Reading, columns: Mapping[str, str], no_id: bool = False, drop_missing: bool = False
) -> Reading:
    """A lock's reading under the options of `evaluate`. `columns` are by role, from RENAMEABLE.

    The frame that it gives is still keyed by the lock's names. Raises InputError if the options
    would undo what the lock says.
    """
    if no_id and locked.id:
        raise InputError(
            f"The lock knows its subjects by the column {quoted(locked.id)}.",
            "Drop --no-id. If the column has another name here, give that with --id.",
        )
    if "id" in columns and no_id:
        raise InputError("--id and --no-id contradict each other.", "Drop one.")
    if "id" in columns and not locked.id and "id" not in locked.optional:
        raise InputError("The lock was made with --no-id.", "Drop --id, or lock again.")
    others = {role: name for role, name in columns.items() if role in COLUMN_ROLES}
    for role in others:
        if not getattr(locked, role) and not COLUMN_ROLES[role].addable:
            raise InputError(f"The lock has no {role} column.", f"Drop --{role}, or lock again.")
    reading = replace(
        locked,
        **others,
        pairs=_renamed_pairs(_renamed_pairs(locked.pairs, "score", columns), "label", columns),
        drop_missing=locked.drop_missing or drop_missing,
        optional=() if no_id else locked.optional,
    )
    return with_locked_names(reading, locked)


def renamings(locked: Reading, reading: Reading) -> list[Renaming]:
    """The columns that were read under another name than the lock's, or beside the lock's."""
    found = [
        Renaming(role, getattr(ours, role), getattr(theirs, role))
        for role in ("score", "label")
        for ours, theirs in zip(locked.pairs, reading.pairs, strict=True)
    ]
    before = role_columns(locked)
    if "id" in locked.optional and reading.id == DEFAULT_ID:
        before["id"] = DEFAULT_ID
    found += [Renaming(role, before.get(role), n) for role, n in role_columns(reading).items()]
    return [change for change in dict.fromkeys(found) if change.locked != change.read]


def with_locked_names(reading: Reading, locked: Reading) -> Reading:
    """A recorded reading of test data, made to give a frame that is keyed by the lock's names."""
    changes = renamings(locked, reading)
    return replace(reading, aliases=tuple((old, new) for _, old, new in changes if old))


def check_renamed(role: str, locked: str, given: str, names: list[str]) -> None:
    """Raises InputError if another column would stand in for one that the file has."""
    if not same_name(locked, given) and any(same_name(locked, name) for name in names):
        raise displacement(role, locked, given)


def displacement(role: str, locked: str, given: str) -> InputError:
    return InputError(
        f"The lock's {role} column is {quoted(locked)}, and this file has it, so "
        f"--{role} {quoted(given)} cannot take its place.",
        f"Drop --{role}, or make a lock for the other column.",
    )


def _baseline_pair(head: Head, baseline: Baseline) -> Pair:
    return replace(_pair_of(head, Procedure(na=baseline.na)), baseline=True)


def _pair_of(head: Head, procedure: Procedure) -> Pair:
    return Pair(
        score=head.score,
        label=head.label,
        head=head.name,
        levels=head.levels,
        na=procedure.na,
        probability=procedure.probabilities,
        per=head.group_column,
        cutoffs=tuple(head.policy.cutoffs),
    )


def _reading(procedure: Procedure, pairs: list[Pair]) -> Reading:
    reading = Reading(
        pairs=tuple(pairs),
        by=procedure.by,
        positive=procedure.positive,
        negative=procedure.negative,
        exclude=procedure.exclude,
        positive_if=procedure.positive_if,
        drop_missing=procedure.missing == "drop",
        join_extra=procedure.join_extra,
        optional=() if procedure.id or procedure.no_id else ("id",),
    )
    return replace(reading, **role_columns(procedure))


def _classes_needed(procedure: Procedure) -> set[Class]:
    """The classes without which some metric of the rule is undefined."""
    expressions = []
    for objective, constraints in goals(procedure).values():
        expressions += [objective.expression, *(limit.expression for limit in constraints)]
    shares = {ONE_WAY.get(metric) for term in expressions for metric in metrics_in(term)}
    if not shares or None in shares or procedure.prevalence is not None:
        return set(get_args(Class))
    return {name for name in get_args(Class) if name in shares}


def _knowing_labels(pair: Pair, selection: Dataset) -> Pair:
    for view in selection.views:
        if view.label == pair.label:
            return replace(
                pair, known_positive=view.positive_labels, known_negative=view.negative_labels
            )
    return pair


def _renamed_pairs(
    pairs: tuple[Pair, ...], role: str, columns: Mapping[str, str]
) -> tuple[Pair, ...]:
    """A baseline follows only where it reads the very column that is renamed."""
    if role not in columns:
        return pairs
    own = [pair for pair in pairs if not pair.baseline]
    names = {getattr(pair, role): columns[role].replace(HEAD, pair.head) for pair in own}
    if len(set(names.values())) < len(names):
        raise InputError(
            f"The lock has a {role} column for each head.",
            f"Write {HEAD} for the head's name, as in --{role} '{role}_{HEAD}'.",
        )
    return tuple(
        replace(pair, **{role: names.get(getattr(pair, role), getattr(pair, role))})
        for pair in pairs
    )
