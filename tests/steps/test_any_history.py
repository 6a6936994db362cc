"""Random studies, run by the real commands and by a model that knows only sets of subjects."""

import json
import random
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from types import SimpleNamespace

from studies import QUICK
from workspace import Workspace

from threshcli.ledger import recording

SEEDS, STEPS, WARDS, BEDS = range(4), 60, 14, 6


@dataclass(eq=False, repr=False)  # printing each ancestor's ancestors would take minutes
class Event:
    kind: str
    request: tuple
    subjects: frozenset
    past: list
    text: bytes = b""
    hash: str = ""
    lock: "Event | None" = None
    classifier: tuple = ()
    calls: frozenset = frozenset()
    status: str = ""
    amends: list = field(default_factory=list)


def rivals(event, branch):
    return [
        other
        for other in branch
        if other.subjects & event.subjects and other.request != event.request
        if other not in event.past and event not in other.past
    ]


def today(event, branch):
    return "exploratory" if any(rivals(e, branch) for e in (event, *event.amends)) else event.status


def allowed(look, branch, override):
    """The statuses that a new evaluation may get; None stands for a refusal."""
    if look.amends:
        return {today(e, branch).replace("confirmatory", "amended") for e in look.amends}
    seen = [event for event in branch if event.subjects & look.subjects]
    if any(look.lock not in event.past or event.lock is look.lock for event in seen):
        return {"exploratory" if override else None}
    tried = any(event.lock and event.lock.classifier == look.lock.classifier for event in branch)
    return {"secondary" if seen or tried else "confirmatory"}


class Study:
    def __init__(self, work, draw, met):
        self.work, self.draw, self.met = work, draw, met
        self.scores = [draw.gauss(n % 2, 1) for n in range(WARDS * BEDS)]
        self.branches, self.commands = [[]], []
        self.branch = self.branches[0]

    def data(self):
        """The subjects of one or two wards, and a shift that stands for a refitted model."""
        wards = self.draw.sample(range(WARDS), self.draw.choice([1, 1, 2]))
        earlier = [event.subjects for branch in self.branches for event in branch if event.lock]
        subjects = frozenset(ward * BEDS + bed for ward in wards for bed in range(BEDS))
        if earlier and self.draw.random() < 0.35:
            subjects = self.draw.choice(earlier)
        return subjects, self.draw.choice([0, 0, 0.4])

    def file(self, subjects, shift):
        order = self.draw.sample(sorted(subjects), len(subjects))
        rows = [(f"s{n}", self.scores[n] + shift, n % 2) for n in order]
        return self.work.table(f"{self.draw.getrandbits(48)}.csv", rows)

    def run(self, event, *arguments):
        result = self.work.attempt(*arguments, "--json")
        known = {event.hash for event in self.branch}
        for path in self.work.events():
            if path.stem not in known:
                assert not event.hash and not self.twins(event), "a replay adds no event"
                event.hash, event.text = path.stem, path.read_bytes()
                self.branch.append(event)
        assert result.code in (0, 4), result.err
        assert bool(result.code) != bool(self.twins(event)), "a result needs its event"
        return json.loads(result.out or "{}").get("status")

    def twins(self, event):
        return [other for other in self.branch if other.request == event.request]

    def choose(self, kind, threshold, title, data):
        event = Event(kind, (kind, threshold, title, data), data[0], list(self.branch))
        event.classifier = threshold, data
        given = [self.file(*data)] if data[0] else []
        self.run(event, kind, *given, f"--threshold={threshold}", "--title", title, *QUICK)

    def evaluate(self, lock, data, override):
        subjects, shift = data
        look = Event("evaluate", (lock, data), subjects, list(self.branch), lock=lock)
        look.calls = frozenset(n for n in subjects if self.scores[n] + shift >= lock.classifier[0])
        look.amends = [
            e for e in self.branch if e.lock and (e.subjects, e.calls) == (subjects, look.calls)
        ]
        replayed = {twin.status for twin in self.twins(look)}
        expected = replayed or allowed(look, self.branch, override)
        self.work.write("threshold.lock", lock.text)
        look.status = self.run(
            look, "evaluate", self.file(*data), *["--override", "why"] * override
        )
        assert look.status in expected
        self.met["replay" if replayed else look.status] += 1

    def check_out(self, branch):
        self.branch = branch
        for path in self.work.events():
            path.unlink()
        for event in branch:
            self.work.write(f".threshcli/events/{event.hash}.yaml", event.text)

    def step(self):
        draw, locks = self.draw, [event for event in self.branch if event.kind == "lock"]
        weights = {"select": 1, "lock": 3, "evaluate": 6, "rerun": 2, "branch": 2, "merge": 1}
        [action] = draw.choices(list(weights), weights.values()) if locks else ["lock"]
        if action in ("select", "lock"):
            data = self.data() if action == "select" or draw.random() < 0.4 else (frozenset(), 0)
            self.do(self.choose, action, draw.randrange(12) / 8, draw.choice("ab"), data)
        elif action == "evaluate":
            self.do(self.evaluate, draw.choice(locks[-3:]), self.data(), draw.random() < 0.15)
        elif action == "rerun":
            command, *arguments = draw.choice(self.commands)
            if command == self.choose or arguments[0] in locks:
                command(*arguments)
        elif action == "branch":
            if len(self.branches) < 3:
                self.branches.append(list(self.branch))
            self.check_out(draw.choice(self.branches))
        else:
            self.branch += [e for e in draw.choice(self.branches) if e not in self.branch]
            self.check_out(self.branch)
        if action in ("evaluate", "merge"):
            self.audit()

    def do(self, command, *arguments):
        self.commands.append((command, *arguments))
        command(*arguments)

    def audit(self):
        shown = {event["hash"]: event["status"] for event in self.work.json("log")["events"]}
        assert shown.keys() == {event.hash for event in self.branch}
        for event in (event for event in self.branch if event.lock):
            if shown[event.hash] == "confirmatory":
                for look in self.branch:
                    if look.subjects & event.subjects:
                        assert event.lock in look.past, "the lock came after a look"
                        assert look.request == event.request or event in look.past
            if not event.amends:
                assert shown[event.hash] == today(event, self.branch)
            self.met["lowered"] += shown[event.hash] != event.status


def test_no_confirmatory_result_has_a_subject_seen_before_its_lock(tmp_path, monkeypatch):
    met, ticks = Counter(), random.Random(0)
    wild = SimpleNamespace(now=lambda zone: datetime.fromtimestamp(ticks.getrandbits(31), UTC))
    monkeypatch.setattr(recording, "datetime", wild)
    for seed in SEEDS:
        study = Study(Workspace(tmp_path / str(seed)), random.Random(seed), met)
        for _ in range(STEPS):
            study.step()
    outcomes = "confirmatory", "secondary", "amended", "exploratory", "replay", "lowered", None
    assert all(met[outcome] >= 3 for outcome in outcomes), met
