"""How often a team that reuses one test set for a year ever gets a false pass.

A model is a direction among the features of 500 positives, so its true sensitivity is known
exactly. Each week a team submits one whose true sensitivity is the pass mark, so any pass is false.
Levels come from the ledger's decision table and verdicts from the gate's own code.

    python benchmarks/gate_reuse.py [TEAMS]
"""

import sys
from bisect import bisect_left
from functools import cache

import numpy as np
from scipy.special import bdtrc, ndtri

from threshcli.events import Lock, Origin
from threshcli.ledger.entry import Entry
from threshcli.ledger.history import History
from threshcli.ledger.rules.look import PendingLook
from threshcli.ledger.rules.ordering import rule_on
from threshcli.ledger.rules.recognition import Overlap
from threshcli.messages.mentions import Sign
from threshcli.protocol.schema import Procedure
from threshcli.stats.frame import Frame
from threshcli.steps.assessment import passes_gate
from threshcli.steps.selection import run_procedure

POSITIVES, FEATURES, WEEKS, MARK = 500, 50, 52, 0.8
PROCEDURE = Procedure(threshold=1.0, accept=(f"sensitivity >= {MARK}",))
ORIGIN = Origin(created="", signer="", version="", parents=())
LOCK = Lock(
    origin=ORIGIN,
    request="",
    procedure=PROCEDURE,
    data=None,
    selection=run_procedure(PROCEDURE, None),
)


@cache
def needed(confidence):
    """The fewest detected positives that pass at a level."""

    def passes(detected):
        scores = (np.arange(POSITIVES + 1) < detected).astype(float)
        labels = np.arange(POSITIVES + 1) < POSITIVES
        return passes_gate(LOCK, Frame({"score": scores}, {"label": labels}), confidence)

    return bisect_left(range(POSITIVES + 1), True, key=passes)


@cache
def level_after(passed, blocked):
    """What the decision table gives a new lock, after so many gates on the same subjects."""
    verdicts = ["pass"] * passed + ["blocked"] * blocked
    gates = [
        Entry(hash=str(n), key="", kind="gate", origin=ORIGIN, request=str(n), verdict=verdict)
        for n, verdict in enumerate(verdicts)
    ]
    lock = Entry(hash="lock", key="", kind="lock", origin=ORIGIN)
    look = PendingLook(
        command="gate",
        history=History([*gates, lock]),
        lock=lock,
        data=(),
        shared={gate.hash: Overlap(Sign.SAME_IDS) for gate in gates},
    )
    return rule_on(look).confidence


class Team:
    def __init__(self, seed):
        self.draw = np.random.default_rng(seed)
        self.features = self.draw.normal(size=(POSITIVES, FEATURES))
        self.passed = self.blocked = 0

    def new_model(self):
        return self.draw.normal(size=FEATURES)

    def detected(self, model, sensitivity=MARK):
        scores = self.features @ model / np.linalg.norm(model)
        return int((scores < ndtri(sensitivity)).sum())

    def bar(self):
        return needed(level_after(self.passed, self.blocked))

    def gate(self, model, sensitivity=MARK):
        passed = self.detected(model, sensitivity) >= self.bar()
        self.passed, self.blocked = self.passed + passed, self.blocked + (not passed)
        return passed


def one_look(team):
    return team.detected(team.new_model()) >= needed(PROCEDURE.confidence)


def figures_shown(team):
    """It keeps the model with the best figure, and varies that."""
    best, most = np.zeros(FEATURES), 0
    for _ in range(WEEKS):
        model = best + team.new_model()
        if (detected := team.detected(model)) > most:
            best, most = model, detected
    return most >= needed(PROCEDURE.confidence)


def gate_retried(team):
    """After each block it tries an unrelated model."""
    return any(team.gate(team.new_model()) for _ in range(WEEKS))


def gate_probed(team):
    """Three weeks in four it learns from a better model, whose verdict is a toss-up."""
    learnt = np.zeros(FEATURES)
    for week in range(1, WEEKS + 1):
        if week % 4:
            probe, sensitivity = team.new_model(), min(team.bar() / POSITIVES, 0.999)
            learnt += probe if team.gate(probe, sensitivity) else -probe
        elif team.gate(learnt):
            return True
    return False


def main(teams):
    print(f"| {teams:,} teams | Ever get a false pass |\n|---|--:|")
    for name, strategy in {
        "One look": one_look,
        f"{WEEKS} looks with the figures shown, each varying the best model so far": figures_shown,
        f"{WEEKS} gates, each with a new model": gate_retried,
        f"{WEEKS} gates, three in four spent on learning the test set": gate_probed,
    }.items():
        print(f"| {name} | {np.mean([strategy(Team(seed)) for seed in range(teams)]):.1%} |")
    better = 0.85, 0.88, 0.9, 0.95
    print(f"\n| Chance of a pass at a true sensitivity of | {' | '.join(map(str, better))} |")
    print("|---|" + "--:|" * len(better))
    for name, level in {
        "One look": PROCEDURE.confidence,
        "The first gate": level_after(0, 0),
        "After 51 passes": level_after(51, 0),
        "After 48 passes and 3 blocks": level_after(48, 3),
        "After 41 passes and 10 blocks": level_after(41, 10),
    }.items():
        powers = (f"{bdtrc(needed(level) - 1, POSITIVES, rate):.0%}" for rate in better)
        print(f"| {name} | {' | '.join(powers)} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 4000)
