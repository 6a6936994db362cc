"""Assessing rows that are already in memory."""

from threshcli.stats.classifier import Cut, Head
from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.evaluation.assess import LockedHead, assess
from threshcli.stats.frame import Frame
from threshcli.stats.marks import parse_mark
from threshcli.stats.metrics import Setting

HALF = Cut(">=", 0.5)
PLAIN = Analysis(Setting())
_SHARED = "counts", "ids", "groups", "cluster_ids", "weights", "cost_fp", "cost_fn"


def marked(*marks, **options):
    return PLAIN._replace(marks=tuple(map(parse_mark, marks)), **options)


def frame_of(rows, old=None, **more):
    """`old` is the column of a baseline."""
    scores = {"score": rows.scores} | ({} if old is None else {"old": old})
    return Frame(scores, {"label": rows.labels}, **{n: getattr(rows, n) for n in _SHARED}, **more)


def locked(frame, policy=HALF, **more):
    baseline = Head("", "old", "label", HALF) if "old" in frame.scores else None
    return [LockedHead(Head("", "score", "label", policy), baseline, **more)]


def assessed(data, policy=HALF, analysis=PLAIN, **more):
    frame = data if isinstance(data, Frame) else frame_of(data)
    return assess(locked(frame, policy, **more), frame, analysis)


def found(data, policy=HALF, analysis=PLAIN, **more):
    """The figures of the one head."""
    return assessed(data, policy, analysis, **more).heads[""]


def codes(notices):
    return [notice.code for notice in notices]
