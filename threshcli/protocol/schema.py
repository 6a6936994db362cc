"""Every option of `select` and `lock`, declared once.

The command line, protocol files, the Python API, the JSON Schema and the manual all read these.
"""

from collections.abc import Callable
from typing import Annotated, Any, Literal, NamedTuple, get_args

from threshcli import limits
from threshcli.protocol import values
from threshcli.stats.classifier import Classifier
from threshcli.stats.results import Record
from threshcli.stats.terms import AcceptOn, IntervalMethod, Method, Tie

Direction = Literal["higher", "lower"]
Missing = Literal["refuse", "drop"]
JoinExtra = Literal["missing", "ignore"]
Texts = tuple[str, ...]
Cutoffs = float | dict[str, float]  # one for all, or by "GROUP", "HEAD" or "HEAD.GROUP"

# The sections of the help, in order.
COMMON, RULE, FORMS = "Common", "More of the rule", "Several cutoffs, outcomes or markers"
SEARCH, COLUMNS, VALUES = "Candidates and resampling", "More columns", "Labels and values"
TESTING, EVIDENCE, FORMAT = "Evaluation", "Model and study", "File format"
SECTIONS = COMMON, RULE, FORMS, SEARCH, COLUMNS, VALUES, TESTING, EVIDENCE, FORMAT


class Option(NamedTuple):
    section: str
    help: str
    metavar: str = ""  # empty for a switch
    convert: Callable[[str], Any] = values.text
    repeatable: bool = False

    @property
    def is_list(self) -> bool:
        """Its one value is a list with commas, which YAML or Python may give item by item."""
        return "," in self.metavar[1:-1]

    @property
    def is_path(self) -> bool:
        return self.metavar.endswith(("FILE", "PATH"))


def _switch(section: str, help: str) -> Option:
    return Option(section, help, convert=values.switch)


def _choice(section: str, help: str, choices: Any) -> Option:
    return Option(section, help, "|".join(get_args(choices)), values.one_of(*get_args(choices)))


def _column(help: str, section: str = COLUMNS, repeatable: bool = False) -> Option:
    return Option(section, help, "COL", repeatable=repeatable)


# fmt: off
class Procedure(Record, frozen=True):
    """What the lock fixes."""

    maximize: Annotated[str | None, Option(
        COMMON, "Objective: a metric, or arithmetic on metrics.", "EXPR", values.objective)] = None
    minimize: Annotated[str | None, Option(
        COMMON, "Objective to make small, such as cost.", "EXPR", values.objective)] = None
    require: Annotated[Texts, Option(
        COMMON, "A constraint on selection.", "'EXPR>=X'", values.constraint, True)] = ()
    threshold: Annotated[Cutoffs | None, Option(
        COMMON, "A cutoff given from outside, or F=16,M=34 by group or head. DATA is optional.",
        "X", values.cutoffs)] = None
    accept: Annotated[Texts, Option(
        COMMON, "A pass mark on the test set.", "'EXPR>=X'", values.pass_mark, True)] = ()
    score: Annotated[str, _column("The score.", COMMON)] = "score"
    label: Annotated[str, _column("The true class.", COMMON)] = "label"
    positive: Annotated[Texts, Option(
        COMMON, "The positive label, unless it is 1, true, yes or positive.", "VALUE",
        repeatable=True)] = ()
    id: Annotated[str | None, _column(
        "Subject identifier. By default id, if present.", COMMON)] = None
    direction: Annotated[Direction, _choice(
        COMMON, "Which scores point to the positive class.", Direction)] = "higher"

    guarantee: Annotated[float | None, Option(
        RULE, "Chance that the constraints hold in the population.", "P", values.share)] = None
    cost_fp: Annotated[float | str | None, Option(
        RULE, "Cost of a false positive, or a column of them.", "X|COL", values.cost)] = None
    cost_fn: Annotated[float | str | None, Option(
        RULE, "Cost of a false negative, or a column of them.", "X|COL", values.cost)] = None
    bayes: Annotated[bool, _switch(
        RULE, "Cut probabilities at cost_fp / (cost_fp + cost_fn). DATA is optional.")] = False
    prevalence: Annotated[float | None, Option(
        RULE, "Target prevalence, in place of the sample's.", "P", values.share)] = None
    strict: Annotated[bool, _switch(
        RULE, "A score equal to the threshold is negative.")] = False
    tie: Annotated[Tie, _choice(
        RULE, "Which of equally good thresholds to take.", Tie)] = "fewest-positives"

    per: Annotated[str | None, _column("A cutoff for each group of this column.", FORMS)] = None
    rule_out: Annotated[Cutoffs | str | None, Option(
        FORMS, "The cutoff that rules out, or a constraint to choose it by.", "X|'EXPR>=X'",
        values.band_edge)] = None
    rule_in: Annotated[Cutoffs | str | None, Option(
        FORMS, "The cutoff that rules in, or a constraint to choose it by.", "X|'EXPR>=X'",
        values.band_edge)] = None
    heads: Annotated[Texts, Option(
        FORMS, "Outcomes, each put for {head} in --score and --label.", "A,B", values.names)] = ()
    score_from: Annotated[Texts, Option(
        FORMS, "Choose the best of these columns; COL:lower reverses one.", "A,B",
        values.names)] = ()

    round: Annotated[bool, _switch(
        SEARCH, "Take the shortest decimal that makes the same calls.")] = False
    candidates: Annotated[tuple[float, ...], Option(
        SEARCH, "Try only these thresholds.", "X,Y", values.thresholds)] = ()
    step: Annotated[float | None, Option(
        SEARCH, "Try only multiples of this precision.", "X", values.amount)] = None
    midpoint: Annotated[bool, _switch(
        SEARCH, "Move the threshold halfway to the neighbouring score.")] = False
    method: Annotated[Method, _choice(
        SEARCH, "The estimator.", Method)] = "empirical"
    resamples: Annotated[int | None, Option(
        SEARCH, "Resamples for stability; 0 for none. By default 1000, or fewer if slow.", "N",
        values.whole(0, limits.RESAMPLES))] = None
    folds: Annotated[int | None, Option(
        SEARCH, "Cross-validate the rule on this many random folds.", "K",
        values.whole(2, limits.GROUPS))] = None
    repeats: Annotated[int, Option(
        SEARCH, "How often --folds draws them.", "N", values.whole(1, limits.GROUPS))] = 20
    fold: Annotated[str | None, _column("Cross-validate on the folds of a column.", SEARCH)] = None
    seed: Annotated[int, Option(
        SEARCH, "Seed of resamples and folds.", "N", values.whole(0, 2**53))] = 0

    no_id: Annotated[bool, _switch(COLUMNS, "Use no identifier.")] = False
    by: Annotated[Texts, _column("Subgroups to report.", repeatable=True)] = ()
    cluster: Annotated[str | None, _column(
        "Groups rows for intervals and resamples, in place of the ID.")] = None
    count: Annotated[str | None, _column("How many observations each row stands for.")] = None
    weight: Annotated[str | None, _column("Sampling weights.")] = None
    time: Annotated[str | None, _column("Test rows must be later than selection rows.")] = None
    join_extra: Annotated[JoinExtra, _choice(
        COLUMNS, "What a row of the --join file with no partner is.", JoinExtra)] = "missing"

    negative: Annotated[Texts, Option(
        VALUES, "A negative label, or '*' for all others.", "VALUE", repeatable=True)] = ()
    exclude: Annotated[Texts, Option(
        VALUES, "Leave out rows with this label.", "VALUE", repeatable=True)] = ()
    positive_if: Annotated[str | None, Option(
        VALUES, "Derive the class from a number.", "'>X'", values.condition)] = None
    missing: Annotated[Missing, _choice(
        VALUES, "What to do with a row that lacks its score or label.", Missing)] = "refuse"
    na: Annotated[Texts, Option(
        VALUES, "A score that means missing, such as -99.", "TEXT", repeatable=True)] = ()
    levels: Annotated[Texts, Option(
        VALUES, "Scores are these words, from low to high.", "A,B", values.names)] = ()
    probability: Annotated[bool, _switch(
        VALUES, "Scores are probabilities: check their range, report calibration.")] = False

    accept_on: Annotated[AcceptOn, _choice(
        TESTING, "Judge the whole interval, or the estimate.", AcceptOn)] = "bound"
    confidence: Annotated[float, Option(
        TESTING, "Level of all intervals.", "P", values.share)] = 0.95
    interval: Annotated[IntervalMethod, _choice(
        TESTING, "The interval for proportions.", IntervalMethod)] = "clopper-pearson"
    looks: Annotated[tuple[int, ...], Option(
        TESTING, "Plan looks at a growing test set, by their sizes.", "N,M", values.sizes)] = ()

    model_id: Annotated[Texts, Option(
        EVIDENCE, "Name or version of the model.", "TEXT", repeatable=True)] = ()
    title: Annotated[str | None, Option(EVIDENCE, "Title of the report.", "TEXT")] = None
    condition: Annotated[str | None, Option(EVIDENCE, "What the positives have.", "TEXT")] = None
    unit: Annotated[str | None, Option(EVIDENCE, "Unit of the score.", "TEXT")] = None
    rationale: Annotated[str | None, Option(EVIDENCE, "Why this rule.", "TEXT")] = None
    population: Annotated[str | None, Option(EVIDENCE, "Whom it is meant for.", "TEXT")] = None

    @property
    def probabilities(self) -> bool:
        return self.probability or self.bayes


class Attachments(Record, frozen=True):
    """What is given beside the data. The lock records what they hold, not these words."""

    baseline: Annotated[str | None, Option(
        TESTING, "What to compare with: a rule such as 'bmi>=30', or a lock.", "RULE|FILE")] = None
    baseline_score: Annotated[str | None, _column(
        "Where the baseline lock's scores are.", TESTING)] = None
    model: Annotated[Texts, Option(
        EVIDENCE, "File or folder that makes the scores.", "PATH", repeatable=True)] = ()
    training: Annotated[str | None, Option(
        EVIDENCE, "Subjects the model was fitted on. Only IDs are read.", "FILE")] = None
    seal: Annotated[Texts, Option(
        EVIDENCE, "Pin the test file's bytes without parsing it.", "FILE", repeatable=True)] = ()
    join: Annotated[str | None, Option(
        COLUMNS, "Add this file's columns, by ID.", "FILE")] = None
    cohort: Annotated[Texts, Option(
        COLUMNS, "Whose numbering the IDs follow; one for each file.", "NAME",
        repeatable=True)] = ()


class FileFormat(Record, frozen=True, omit_defaults=True):
    """How to read one file. It belongs to the file, not to the lock."""

    delimiter: Annotated[str | None, Option(
        FORMAT, "Cell separator. By default found from the file.", "CHAR", values.delimiter)] = None
    decimal: Annotated[str | None, Option(
        FORMAT, "Decimal mark, where the file leaves it open.", ".|,", values.decimal)] = None
    encoding: Annotated[str, Option(
        FORMAT, "Text encoding.", "NAME", values.encoding)] = "utf-8"
    sheet: Annotated[str | None, Option(
        FORMAT, "Worksheet, by name or number from 1.", "NAME")] = None
    no_header: Annotated[bool, _switch(
        FORMAT, "The file has no header; columns are numbers from 1.")] = False
# fmt: on


class Baseline(Record, frozen=True):
    """The decision that a lock is compared with. Its heads have the lock's names and labels."""

    classifier: Classifier
    lock: str | None = None  # the hash of the lock that it was copied from
    na: Texts = ()


class Protocol(NamedTuple):
    procedure: Procedure
    attachments: Attachments
    format: FileFormat
    given: frozenset[str] = frozenset()  # the options that were stated, even as their default
    baseline: Baseline | None = None  # if it is a rule; a lock has yet to be opened


def options_of(part: type[Record]) -> dict[str, Option]:
    return {name: hint.__metadata__[0] for name, hint in part.__annotations__.items()}


OPTIONS = options_of(Procedure) | options_of(Attachments) | options_of(FileFormat)
CUTOFF_OPTIONS = "threshold", "rule_out", "rule_in"
DEFAULTS = {
    name: getattr(part, name)
    for part in (Procedure(), Attachments(), FileFormat())
    for name in part.__struct_fields__
}


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")
