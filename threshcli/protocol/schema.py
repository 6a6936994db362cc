"""Every option of `select` and `lock`, declared once.

The command line, protocol files, the JSON Schema, the reference page and the lock all read these.
"""

from collections.abc import Callable
from typing import Annotated, Any, Literal, NamedTuple, get_args

from threshcli import limits
from threshcli.protocol import values
from threshcli.stats.evaluation.analysis import AcceptOn, IntervalMethod
from threshcli.stats.results import Record
from threshcli.stats.selection.rule import Method, Tie

Direction = Literal["higher", "lower"]
Missing = Literal["refuse", "drop"]

RULE, SEARCH, COLUMNS = "Rule", "Candidates and estimator", "Columns"
TESTING, EVIDENCE, FORMAT = "Evaluation", "Model and study", "File format"


class Option(NamedTuple):
    section: str
    help: str
    metavar: str = ""  # empty for a switch
    convert: Callable[[str], Any] = values.text
    repeatable: bool = False


def _switch(section: str, help: str) -> Option:
    return Option(section, help, convert=values.switch)


def _choice(section: str, help: str, choices: Any) -> Option:
    return Option(section, help, "|".join(get_args(choices)), values.one_of(*get_args(choices)))


def _column(help: str, repeatable: bool = False) -> Option:
    return Option(COLUMNS, help, "COL", repeatable=repeatable)


Texts = tuple[str, ...]


# fmt: off
class Procedure(Record, frozen=True):
    """What the lock fixes."""

    maximize: Annotated[str | None, Option(
        RULE, "Objective: a metric, or arithmetic on metrics.", "EXPR", values.objective)] = None
    minimize: Annotated[str | None, Option(
        RULE, "Objective to make small, such as cost.", "EXPR", values.objective)] = None
    threshold: Annotated[float | None, Option(
        RULE, "A cutoff given from outside. DATA is optional.", "X", values.threshold)] = None
    bayes: Annotated[bool, _switch(
        RULE, "Cut probabilities at cost_fp / (cost_fp + cost_fn). DATA is optional.")] = False
    require: Annotated[Texts, Option(
        RULE, "A constraint on selection.", "'EXPR>=X'", values.constraint, True)] = ()
    guarantee: Annotated[float | None, Option(
        RULE, "Chance that the constraints hold in the population.", "P", values.share)] = None
    cost_fp: Annotated[float | None, Option(
        RULE, "Cost of a false positive.", "X", values.amount)] = None
    cost_fn: Annotated[float | None, Option(
        RULE, "Cost of a false negative.", "X", values.amount)] = None
    prevalence: Annotated[float | None, Option(
        RULE, "Target prevalence, in place of the sample's.", "P", values.share)] = None
    direction: Annotated[Direction, _choice(
        RULE, "Which scores point to the positive class.", Direction)] = "higher"
    strict: Annotated[bool, _switch(
        RULE, "A score equal to the threshold is negative.")] = False
    tie: Annotated[Tie, _choice(
        RULE, "Which of equally good thresholds to take.", Tie)] = "fewest-positives"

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
        values.whole(limits.RESAMPLES))] = None
    seed: Annotated[int, Option(
        SEARCH, "Seed of all resampling.", "N", values.whole(2**53))] = 0

    score: Annotated[str, _column("The score.")] = "score"
    label: Annotated[str, _column("The true class.")] = "label"
    positive: Annotated[str | None, Option(
        COLUMNS, "The positive label, unless it is 1, true, yes or positive.", "VALUE")] = None
    positive_if: Annotated[str | None, Option(
        COLUMNS, "Derive the class from a number.", "'>X'", values.condition)] = None
    id: Annotated[str | None, _column("Subject identifier. By default id, if present.")] = None
    no_id: Annotated[bool, _switch(COLUMNS, "Use no identifier.")] = False
    count: Annotated[str | None, _column("How many subjects each row stands for.")] = None
    by: Annotated[Texts, _column("Subgroups to report.", repeatable=True)] = ()
    fold: Annotated[str | None, _column("Folds for a cross-validated estimate.")] = None
    time: Annotated[str | None, _column("Test rows must be later than selection rows.")] = None
    missing: Annotated[Missing, _choice(
        COLUMNS, "What to do with a row that lacks its score or label.", Missing)] = "refuse"
    probability: Annotated[bool, _switch(
        COLUMNS, "Scores are probabilities: check their range, report calibration.")] = False

    accept: Annotated[Texts, Option(
        TESTING, "A pass mark on the test set.", "'METRIC>=X'", values.pass_mark, True)] = ()
    accept_on: Annotated[AcceptOn, _choice(
        TESTING, "Judge the whole interval, or the estimate.", AcceptOn)] = "bound"
    confidence: Annotated[float, Option(
        TESTING, "Level of all intervals.", "P", values.share)] = 0.95
    interval: Annotated[IntervalMethod | None, _choice(
        TESTING, "For proportions. By default wilson, but clopper-pearson with a pass mark.",
        IntervalMethod)] = None

    model_id: Annotated[Texts, Option(
        EVIDENCE, "Name or version of the model.", "TEXT", repeatable=True)] = ()
    title: Annotated[str | None, Option(EVIDENCE, "Title of the report.", "TEXT")] = None
    rationale: Annotated[str | None, Option(EVIDENCE, "Why this rule.", "TEXT")] = None
    population: Annotated[str | None, Option(EVIDENCE, "Whom it is meant for.", "TEXT")] = None


class Attachments(Record, frozen=True):
    """Files whose hashes the lock records."""

    model: Annotated[Texts, Option(
        EVIDENCE, "File or folder that makes the scores.", "PATH", repeatable=True)] = ()
    training: Annotated[str | None, Option(
        EVIDENCE, "Subjects the model was fitted on. Only IDs are read.", "FILE")] = None
    seal: Annotated[Texts, Option(
        EVIDENCE, "Pin the test file's bytes without parsing it.", "FILE", repeatable=True)] = ()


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


class Protocol(NamedTuple):
    procedure: Procedure
    attachments: Attachments
    format: FileFormat


def options_of(part: type[Record]) -> dict[str, Option]:
    return {name: hint.__metadata__[0] for name, hint in part.__annotations__.items()}


OPTIONS = options_of(Procedure) | options_of(Attachments) | options_of(FileFormat)
DEFAULTS = {
    name: getattr(part, name)
    for part in (Procedure(), Attachments(), FileFormat())
    for name in part.__struct_fields__
}


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")
