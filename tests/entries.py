"""Histories made by hand, for the rules that do no I/O."""

import hashlib

from threshcli.data.dataset import Dataset, Pair, Reading, View
from threshcli.events import Origin, Ruling
from threshcli.ledger.entry import Entry
from threshcli.ledger.history import History
from threshcli.protocol.schema import FileFormat

CREATED = "2026-03-01T09:00:00Z"
RULING_FIELDS = "amends", "corrects", "extends", "look"


def dataset(name, sheet=None, id="id", label="label", positives=50, **fields):
    digests = {field: fields.pop(field, name) for field in ("tally", "label_order")}
    view = View(score="score", label=label, positives=positives, negatives=50, **digests)
    usual = dict.fromkeys(("path", "sha256", "content", "ids"), name)
    return Dataset(
        views=(view,),
        reading=Reading(pairs=(Pair("score", "label"),), id=id),
        format=FileFormat(sheet=sheet),
        **usual | {"rows": 100, "subjects": 100} | fields,
    )


class Story(History):
    """Each new event follows all the heads, or else the events given as `after`."""

    def event(self, kind, data=None, after=None, counted=(), created=CREATED, **fields):
        hash = hashlib.sha256(b"%d" % len(self)).hexdigest()
        origin = Origin(
            created=created,
            signer="analyst",
            version="1",
            parents=self.heads() if after is None else tuple(entry.hash for entry in after),
            counted=tuple(entry.hash for entry in counted),
            throwaway=fields.pop("throwaway", False),
        )
        data = dataset(data) if isinstance(data, str) else data
        fields = {"request": hash, "data": (data,) if data else ()} | fields
        self.add(entry := Entry(hash, "key", kind, origin, **fields))
        return entry

    def lock(self, data="val.csv", **fields):
        return self.event("lock", data, **{"classifier": f"rule {len(self)}"} | fields)

    def evaluation(self, lock, data="test.csv", status="confirmatory", kind="evaluate", **fields):
        links = {name: fields.pop(name) for name in RULING_FIELDS if name in fields}
        ruling = Ruling(status, fields.pop("reason", "first-look"), **links)
        fields = {"outcome": "calls", "aucs": (0.8,)} | fields
        return self.event(kind, data, lock=lock.hash, ruling=ruling, **fields)

    def gate(self, lock, verdict="pass", data="test.csv", **fields):
        return self.evaluation(lock, data, "gated", "gate", verdict=verdict, **fields)
