"""Random studies in two clones, run by the real commands and by a model that knows only sets."""

import random
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path
from types import SimpleNamespace

from ledger_model import BEDS, Data, Event, Model, root
from remotes import checkout, publish
from studies import QUICK, commit, git, make_key
from workspace import Workspace

from threshcli.ledger import recording
from threshcli.ledger.store import Ledger
from threshcli.steps.merged_branches import review_merges

SEEDS, STEPS, WARDS = range(3), 80, 40
ACTIONS = {
    "select": 1,
    "lock": 5,
    "evaluate": 7,
    "gate": 4,
    "follow_up": 6,
    "grow": 2,
    "rerun": 2,
    "forget": 3,
    "switch_clone": 3,
    "merge": 2,
    "sync": 0.3,
    "retire": 0.5,
}
FORGETTING = [
    [
        "switch -qc closed",
        "add -A",
        "commit -q --allow-empty -m Try",
        "switch -q main",
        "branch -qD closed",
    ],
    ["stash -qu"],
    ["clean -qfdx"],
]


class Study:
    def __init__(self, work, draw, met):
        self.draw, self.met, self.work = draw, met, work
        self.scores = [draw.gauss(n % 2, 1) for n in range(WARDS * BEDS)]
        self.events, self.commands, self.remote = {}, [], set()
        self.must_know = {work: set()}  # by clone: the events that it has ever had
        self.model = Model([], set(), {})
        self.lock()
        self.other = checkout(work, publish(work), "../second")
        self.must_know[self.other] = set(self.must_know[work])

    def step(self):
        [action] = self.draw.choices(list(ACTIONS), ACTIONS.values())
        getattr(self, action)()

    def wards(self, number):
        wards = self.draw.sample(range(WARDS), number)
        return frozenset(ward * BEDS + bed for ward in wards for bed in range(BEDS))

    def data(self, kind="evaluate"):
        earlier = [event.data.subjects for event in self.events.values() if event.kind == kind]
        subjects = self.wards(self.draw.choice([1, 1, 2]))
        if earlier and self.draw.random() < (0.7 if kind == "gate" else 0.25):
            subjects = self.draw.choice(earlier)
        split = kind != "select" and len(subjects) > BEDS and self.draw.random() < 0.5
        return Data(subjects, shift=self.draw.choice([0, 0, 0.4]), split=split)

    def files(self, data):
        """They are outside the work tree, where git cannot clean them away."""
        by_file = {}
        for n, shift, label in self.draw.sample(sorted(data.rows), len(data.rows)):
            row = f"s{n}", self.scores[n] + shift, self.scores[n], label
            by_file.setdefault(n // BEDS if data.split else 0, []).append(row)
        paths = [self.work.dir.parents[1] / f"{self.draw.getrandbits(48)}.csv" for _ in by_file]
        for path, rows in zip(paths, by_file.values(), strict=True):
            self.work.table(path, rows, "id,score,old,label")
        return paths

    def lock_file(self, lock):
        return self.work.write(self.work.home / f"{lock.hash}.lock", lock.text)

    def usable(self, lock):
        return lock in self.model.known

    def select(self):
        self.do(self.choose, "select", 0.5, "a", self.data("select"), frozenset(), None, False)

    def lock(self):
        draw = self.draw
        locks = [e for e in self.model.known if e.kind == "lock" and e in self.model.branch]
        data = self.data("select") if draw.random() < 0.25 else Data()
        training = self.wards(3) if draw.random() < 0.2 else frozenset()
        baseline = draw.choice(locks) if locks and draw.random() < 0.15 else None
        threshold, planned = draw.randrange(24) / 16, draw.random() < 0.2
        self.do(self.choose, "lock", threshold, "a", data, training, baseline, planned)

    def evaluate(self):
        lock = self.draw.choice([e for e in self.model.known if e.kind == "lock"][-3:])
        data = Data(self.wards(1)) if lock.planned else self.data()
        if self.draw.random() < 0.1:
            data = self.data("gate")
        self.do(self.look, "evaluate", lock, data, self.draw.random() < 0.15, False)

    def gate(self):
        if locks := [e for e in self.model.known if e.kind == "lock" and not e.planned]:
            self.do(
                self.look, "gate", self.draw.choice(locks[-3:]), self.data("gate"), False, False
            )

    def grow(self):
        """Add a ward to a planned look, now and then under a refitted model."""
        looks = [e for e in self.model.known if e.lock and e.lock.planned and self.usable(e.lock)]
        if not looks:
            lock = self.choose("lock", 0.3, "a", Data(), frozenset(), None, True)
            self.look("evaluate", lock, Data(self.wards(1)), False, False)
            return
        look = self.draw.choice(looks[-2:])
        subjects, shift = look.data.subjects | self.wards(1), self.draw.choice([0, 0, 0, 0.4])
        grown = look.data._replace(subjects=subjects, shift=shift, split=self.draw.random() < 0.5)
        if len(subjects) > BEDS:
            self.look("evaluate", look.lock, grown, False, False)

    def follow_up(self):
        """Correct an evaluation, or repeat it under a new lock that may admit a leak."""
        draw = self.draw
        looks = [e for e in self.model.known if e.kind == "evaluate" and self.usable(e.lock)]
        if not looks:
            return
        look = draw.choice(looks[-4:])
        lock, data = look.lock, look.data
        if draw.random() < 0.4:
            changed = data._replace(relabelled=draw.choice(sorted(data.subjects)))
            shift = draw.choice([data.shift] * 3 + [0.8])
            self.look("evaluate", lock, changed._replace(shift=shift), False, True)
        else:
            training = draw.choice([lock.training, lock.training, data.subjects])
            baseline = lock.baseline if lock.baseline in self.model.branch else None
            terms = lock.data, training, baseline, lock.planned
            again = self.choose("lock", lock.threshold, draw.choice("bcd"), *terms)
            self.look("evaluate", again, data, False, False)
            self.met["leak before amendment"] += training == data.subjects

    def rerun(self):
        command, *arguments = self.draw.choice(self.commands)
        if all(a in self.model.branch for a in arguments if isinstance(a, Event)):
            command(*arguments)

    def forget(self):
        git(self.work, *self.draw.choice(FORGETTING))
        self.observe()

    def switch_clone(self):
        self.work, self.other = self.other, self.work
        self.observe()

    def merge(self):
        commit(self.work)
        commit(self.other)
        git(self.work, f"pull -q --no-rebase --no-edit '{self.other.dir}' main")
        self.observe()

    def sync(self):
        self.work.run("sync")
        commit(self.work)
        self.exchange(pushed=True)
        self.observe()

    def retire(self):
        """Someone looks, their branch is discarded, and their key is retired."""
        name = f"leaver{len(self.events)}"
        key = make_key(self.work, name)
        self.work.run("key", "trust", Path(f"{key}.pub").read_text().strip())
        commit(self.work)
        terms = self.data("select"), frozenset(), None, False
        self.choose("select", 0.5, name, *terms, "--key", key)
        self.forget()
        self.run(Event("retire", (name,), Data()), "key", "retire", f"{name}@example.org")
        commit(self.work)
        self.work.run("lock", "--threshold", 9, "--key", key, code=3)
        self.met["retired"] += 1

    def do(self, command, *arguments):
        self.commands.append((command, *arguments))
        command(*arguments)

    def choose(self, kind, threshold, title, data, training, baseline, planned, *options):
        request = kind, threshold, title, data, training, baseline, planned
        event = Event(kind, request, data, threshold=threshold, training=training)
        event.baseline, event.planned = baseline, planned
        options = [*options, *self.files(data), f"--threshold={threshold}", "--title", title]
        if kind == "lock":
            options += ["--accept", "recall>=0.05", "-o", self.work.home / "new.lock"]
        if training:
            options += ["--training", *self.files(Data(training))]
        if baseline:
            options += ["--baseline", self.lock_file(baseline), "--baseline-score", "old"]
        if planned:
            options += ["--looks", f"{BEDS},{2 * BEDS}"]
        assert self.run(event, kind, *options, *QUICK, "-q").code == 0
        return self.twins(event)[0]

    def look(self, kind, lock, data, override, correcting):
        called = (n for n in data.subjects if self.scores[n] + data.shift >= lock.threshold)
        look = Event(kind, (kind, lock, data), data, lock=lock, calls=frozenset(called))
        look.correcting = correcting
        options = ["--lock", self.lock_file(lock), "--get", "status"]
        if override:
            options += ["--override", "why"]
        if correcting:
            options += ["--correction", "why"]
        replayed = bool(self.twins(look))
        result = self.run(look, kind, *self.files(data), *options, syncs=not replayed)
        status, model = result.out.strip() or None, self.model
        if not look.hash and self.twins(look):
            assert status in {model.today[twin] for twin in self.twins(look)}
            self.met["replay"] += 1
            return
        branch = self.branch_before if look.hash else model.branch
        before = Model([e for e in model.known if e is not look], branch, model.today)
        expected = before.allowed(look)
        assert status in {s or ("exploratory" if override else None) for s in expected}, result.err
        if status == "gated":
            gates = {event.request for event in before.sharing(look)}
            assert look.number == len(gates) + 1
        if status == "exploratory" or (look.basis and root(look).verdict != "pass" and correcting):
            assert result.code != 0
        self.met[status] += 1
        self.met["final look"] += lock.planned and look.number == 2 and bool(look.basis)
        self.met["refused by the journal"] += not status and any(
            event not in model.branch for event in before.sharing(look)
        )

    def twins(self, event):
        return [other for other in self.model.known if other.request == event.request]

    def run(self, event, *arguments, syncs=False):
        result = self.work.attempt(*arguments)
        assert result.code in (0, 4, 6, 7), result.err
        if syncs and (self.work.dir / ".threshcli" / "remote").exists():
            self.exchange(pushed=False)
        self.observe(event)
        if syncs and event.hash and (self.work.dir / ".threshcli" / "remote").exists():
            self.exchange(pushed=True)
        assert len(self.twins(event)) == 1 or not event.hash, "a replay adds no event"
        assert (result.code == 4) != bool(self.twins(event)), "a result needs its event"
        return result

    def exchange(self, pushed):
        self.must_know[self.work] |= self.remote
        if pushed:
            self.remote |= self.must_know[self.work]

    def observe(self, new=None):
        """Read the ledger, take in the event that may have been recorded, and audit it all."""
        with self.work.entered():
            ledger = Ledger(Path(".threshcli"))
            history = ledger.read()
            standings = review_merges(ledger, history, rebuild=True).standings
            for entry in history:
                if entry.hash not in self.events:
                    self.take_in(new, entry, history, ledger.document(entry.hash))
        known = [self.events[entry.hash] for entry in history]
        branch = {self.events[entry.hash] for entry in history.branch}
        today = {e: standings.status(history[e.hash]) for e in known if e.lock}
        self.model = Model(known, branch, today)
        assert self.must_know[self.work] <= set(known), "a look was forgotten"
        self.must_know[self.work] |= branch
        self.audit()

    def take_in(self, event, entry, history, text):
        assert event and not event.hash
        others = [other for other in history if other is not entry]
        ancestors, waiting = set(), list(entry.origin.parents)
        while waiting:
            if (hash := waiting.pop()) not in ancestors:
                ancestors.add(hash)
                waiting += history[hash].origin.parents
        if ruling := entry.ruling:
            event.status, event.verdict = ruling.status, entry.verdict
            event.number, event.amends = ruling.look or 0, bool(ruling.amends)
            event.basis = self.events.get(ruling.basis)
        self.branch_before = {self.events[hash] for hash in ancestors}
        looks = {self.events[other.hash] for other in others if other.data}
        event.hash, event.text, event.knew = entry.hash, text, self.branch_before | looks
        self.events[entry.hash] = event

    def audit(self):
        model = self.model
        for event, status in model.today.items():
            assert status == model.lowest(event)
            if status != event.status:
                self.met["lowered"] += 1
            if status != "confirmatory" or event.lock not in model.known:
                continue
            for look in model.sharing(event):
                assert event.lock in model.past(look), "the lock came after a look"
                after_first = look is root(event) or root(event) in model.past(look)
                assert after_first or look.request in (event.request, root(event).request)


def test_no_confirmatory_result_has_a_subject_seen_before_its_lock(tmp_path, monkeypatch):
    met, ticks = Counter(), random.Random(0)
    wild = SimpleNamespace(now=lambda zone: datetime.fromtimestamp(ticks.getrandbits(31), UTC))
    monkeypatch.setattr(recording, "datetime", wild)
    for seed in SEEDS:
        study = Study(Workspace(tmp_path / str(seed) / "first"), random.Random(seed), met)
        for _ in range(STEPS):
            study.step()
    statuses = "confirmatory", "secondary", "amended", "corrected", "gated", "exploratory", None
    cases = "replay", "lowered", "final look", "refused by the journal", "leak before amendment"
    assert all(met[outcome] >= 2 for outcome in (*statuses, *cases, "retired")), met
