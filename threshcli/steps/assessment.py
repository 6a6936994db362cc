"""The figures of a lock on a test sample. Nothing here knows whether they may be shown."""

import numpy as np
from msgspec.structs import replace

from threshcli.data import fingerprints
from threshcli.data.dataset import same_name
from threshcli.data.sample import Sample
from threshcli.events import Lock
from threshcli.ledger.history import digest_of
from threshcli.protocol import interpretation as meaning
from threshcli.stats.evaluation.assess import assess
from threshcli.stats.floats import as_cells, value
from threshcli.stats.metrics import METRICS, Cells
from threshcli.stats.results import Assessment, Comparison, Counts
from threshcli.stats.rows import Rows


def assess_lock(lock: Lock, rows: Rows) -> Assessment:
    subjects = lock.data.subjects if lock.data and lock.data.repeated else None
    return assess(rows, lock.decision, meaning.analysis(lock.procedure), lock.selection, subjects)


def outcome_digest(lock: Lock, rows: Rows, counts: Counts) -> str:
    """Equal for two evaluations that called the same subjects the same, under the same gate."""
    procedure = lock.procedure
    calls = None
    if rows.ids is not None:
        calls = fingerprints.row_sum([rows.ids, rows.labels, lock.decision.flags(rows.scores)])
    gate = sorted(procedure.accept), procedure.accept_on, procedure.confidence
    return digest_of(counts, calls, gate, meaning.interval(procedure))


def missed_constraints(lock: Lock, counts: Counts) -> list[str]:
    if not lock.procedure.require:
        return []
    from threshcli.stats.selection.optimum import feasible, short_of

    cells, setting = Cells(*np.array(as_cells(counts))[:, None]), meaning.setting(lock.procedure)
    return [
        f"Selection required {constraint}, and the test data give {short_of(found, constraint)}. "
        "Sampling variation alone often does that, so it is no failure: only --accept is a gate."
        for constraint in meaning.constraints(lock.procedure)
        if np.isfinite(found := float(value(constraint.expression, cells, setting)[0]))
        and not feasible(cells, [constraint], setting)[0]
    ]


def compare_locks(first: Lock, its: Sample, later: Lock, other: Sample) -> Comparison | None:
    """On the rows that both could use. None if the locks do not judge the same outcome."""
    from threshcli.stats.evaluation.comparison import compare

    a, b = its.rows, other.rows
    if not np.array_equal(its.kept, other.kept):
        a, b = a.take(other.kept[its.kept]), b.take(its.kept[other.kept])
    if not len(a.labels) or not np.array_equal(a.labels, b.labels):
        return None
    if its.dataset.reading.count != other.dataset.reading.count:
        return None
    same_score = same_name(its.dataset.reading.score, other.dataset.reading.score)
    analysis = meaning.analysis(first.procedure)
    found = compare(a, first.decision, b, later.decision, analysis, same_score)
    # Under other costs or another prevalence, the two locks' figures do not mean the same.
    ours, theirs = analysis.setting, meaning.setting(later.procedure)
    unlike = {
        name
        for name, metric in METRICS.items()
        if (metric.needs_costs and ours != theirs)
        or (metric.reweighted and ours.prevalence != theirs.prevalence)
    }
    differences = {
        name: found.differences[name] for name in found.differences if name not in unlike
    }
    return replace(found, differences=differences)
