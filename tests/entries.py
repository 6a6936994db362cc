"""Histories made by hand, for the rules that do no I/O."""

import hashlib

from threshcli.data.dataset import Dataset, Excluded, Identity, Reading
from threshcli.events import Origin, Ruling
from threshcli.ledger.history import Entry, History
from threshcli.protocol.schema import FileFormat

CREATED = "2026-03-01T09:00:00Z"


def dataset(name, period=None, sheet=None, id="id", **identity):
    facts = dict.fromkeys(("path", "sha256", "content", "scores", "ids", "label_order"), name)
    facts |= {"label_column": "label", "positives": 50, "negatives": 50} | identity
    reading, format = Reading("score", "label", id=id), FileFormat(sheet=sheet)
    return Dataset(
        Identity(**facts), reading, format, 100, 100, False, ("0", "1"), Excluded(), period, False
    )


class Story(History):
    """Each new event follows all the heads, or else the events given as `after`."""

    def event(self, kind, data=None, after=None, created=CREATED, throwaway=False, **fields):
        hash = hashlib.sha256(b"%d" % len(self)).hexdigest()
        parents = self.heads() if after is None else tuple(entry.hash for entry in after)
        origin = Origin(created, "analyst", "1", parents, throwaway)
        data = dataset(data) if isinstance(data, str) else data
        entry = Entry(hash, "key", kind, origin, data=data, **{"request": hash} | fields)
        self.add(entry)
        return entry

    def lock(self, data="val.csv", **fields):
        return self.event("lock", data, **{"classifier": f"rule {len(self)}"} | fields)

    def evaluation(self, lock, data="test.csv", status="confirmatory", amends=None, **fields):
        ruling = Ruling(status, "as recorded", amends)
        fields = {"outcome": "calls", "auc": 0.8} | fields
        return self.event("evaluate", data, lock=lock.hash, ruling=ruling, **fields)
