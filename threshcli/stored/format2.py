"""Format 2, the one that is written: its events, its options and their defaults.

A field at its default is left out of the file, so no default here may ever change, and nothing here
may import a working type. A later release may add fields, which this one passes over. If a reader
must understand an addition, the event names it under `needs`. No field of the envelope may gain a
value, and no code of a warning or a ruling may gain or lose a fact: add a field or a code instead.
"""

from typing import Literal

from threshcli.stored.format2_data import (
    Artifact,
    Comparator,
    Cutoff,
    Dataset,
    Notice,
    Origin,
    Record,
    Roster,
    Ruling,
    Texts,
)
from threshcli.stored.format2_evidence import Assessment, Comparison, HeadSelection

FORMAT = 2
FEATURES: frozenset[str] = frozenset()  # additions to the format that this release understands

Direction = Literal["higher", "lower"]
Tie = Literal["fewest-positives", "most-positives"]
Given = float | dict[str, float]


class Envelope(Record, frozen=True, kw_only=True):
    """What every event of every later release will say, in these words."""

    kind: str
    needs: Texts
    origin: Origin
    data: tuple[Dataset, ...] = ()  # the subjects that it read
    lock: str | None = None


class Costs(Record, frozen=True):
    fp: float | str | None = None
    fn: float | str | None = None


class Rule(Record, frozen=True):
    objective: str | None = None  # "maximize EXPR" or "minimize EXPR"
    constraints: Texts = ()
    guarantee: float | None = None
    costs: Costs = Costs()
    prevalence: float | None = None
    bayes: bool = False
    given: Given | None = None
    rule_out: Given | str | None = None
    rule_in: Given | str | None = None


class Options(Record, frozen=True, kw_only=True):
    """The options that are no part of the rule, under their protocol keys."""

    title: str | None = None
    condition: str | None = None
    unit: str | None = None
    rationale: str | None = None
    population: str | None = None
    model_id: Texts = ()
    accept: Texts = ()
    accept_on: Literal["bound", "estimate"] = "bound"
    confidence: float
    interval: Literal["clopper-pearson", "wilson"]
    looks: tuple[int, ...] = ()
    strict: bool = False
    per: str | None = None
    heads: Texts = ()
    score_from: Texts = ()
    round: bool = False
    candidates: tuple[float, ...] = ()
    step: float | None = None
    midpoint: bool = False
    method: Literal["empirical", "bagged", "binormal", "kernel"] = "empirical"
    resamples: int | None = None
    folds: int | None = None
    repeats: int = 20
    fold: str | None = None
    seed: int = 0
    score: str = "score"
    label: str = "label"
    id: str | None = None
    no_id: bool = False
    by: Texts = ()
    cluster: str | None = None
    count: str | None = None
    weight: str | None = None
    time: str | None = None
    join_extra: Literal["missing", "ignore"] = "missing"
    positive: Texts = ()
    negative: Texts = ()
    exclude: Texts = ()
    positive_if: str | None = None
    missing: Literal["refuse", "drop"] = "refuse"
    na: Texts = ()
    levels: Texts = ()
    probability: bool = False


class Head(Record, frozen=True, kw_only=True):
    """The columns of one outcome, spelled as in the selection data, and where they are cut."""

    name: str = ""
    score: str
    label: str
    levels: Texts = ()
    per: str | None = None
    cutoffs: tuple[Cutoff, ...] = ()  # empty if the event has its one cutoff at the top


class Baseline(Record, frozen=True):
    heads: tuple[Head, ...]
    lock: str | None = None
    na: Texts = ()


class Choice(Record, frozen=True, kw_only=True):
    """An event of the kind `select` or `lock`. An infeasible rule has no `heads`."""

    threshold: float | None = None
    comparator: Comparator | None = None
    direction: Direction
    tie_rule: Tie
    rule: Rule
    heads: tuple[Head, ...] = ()
    options: Options
    baseline: Baseline | None = None
    models: tuple[Artifact, ...] = ()
    seals: tuple[Artifact, ...] = ()
    training: Roster | None = None
    origin: Origin
    request: str
    data: tuple[Dataset, ...] = ()
    overlaps: Texts = ()
    warnings: list[Notice] = []
    evidence: tuple[HeadSelection, ...] = ()  # for each head; empty if there were no data


class Evaluation(Record, frozen=True, kw_only=True):
    lock: str
    ruling: Ruling
    model_checked: bool | None = None
    origin: Origin
    request: str
    outcome: str
    inputs_digest: str | None = None
    rows_digest: str | None = None
    data: tuple[Dataset, ...]
    overlaps: Texts = ()
    warnings: list[Notice] = []
    assessment: Assessment
    comparisons: dict[str, Comparison] = {}


class Gate(Record, frozen=True, kw_only=True):
    lock: str
    passed: bool
    ruling: Ruling
    model_checked: bool | None = None
    origin: Origin
    request: str
    data: tuple[Dataset, ...]
    overlaps: Texts = ()
    warnings: list[Notice] = []


class Acknowledgement(Record, frozen=True):
    reason: str
    events: Texts
    origin: Origin


class Retirement(Record, frozen=True):
    name: str
    key: str
    origin: Origin


KINDS: dict[str, type[Record]] = {
    "select": Choice,
    "lock": Choice,
    "evaluate": Evaluation,
    "gate": Gate,
    "override": Acknowledgement,
    "retire": Retirement,
}
