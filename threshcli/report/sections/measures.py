"""Which figures to show, and how one is written, whatever the policy."""

from collections.abc import Iterable
from typing import NamedTuple

from msgspec.structs import astuple

from threshcli.protocol.interpretation import goals, pass_marks
from threshcli.protocol.schema import Procedure
from threshcli.report.wording import given, in_sentence, marks_on, number, series, title_of
from threshcli.stats.classifier import ROLES, Role
from threshcli.stats.expression import metrics_in
from threshcli.stats.metrics import METRICS, Cells
from threshcli.stats.results import Counts, Estimate, Performance


def cells_of(counts: Counts) -> Cells:
    return Cells(*astuple(counts))


class Measure(NamedTuple):
    """A metric, and under a band the cutoff at which it is taken."""

    name: str
    role: Role | None = None

    @classmethod
    def parse(cls, key: str) -> "Measure":
        """From a key such as "npv" or "rule_out.npv"."""
        for role in ROLES:
            if key.startswith(f"{role}."):
                return cls(key.removeprefix(f"{role}."), role)
        return cls(key)

    @property
    def title(self) -> str:
        return title_of(self.name, self.role)

    def side(self, performance: Performance) -> Performance | None:
        return performance.sides.get(self.role) if self.role else performance

    def of(self, performance: Performance) -> Estimate | None:
        """None if it was not measured."""
        side = self.side(performance)
        return side.metrics.get(self.name) if side else None

    def marks(self, procedure: Procedure, head: str, each: bool = False) -> list[float]:
        return marks_on(self.name, procedure, head, self.role, each=each)

    def spell(self, estimate: Estimate, marks: Iterable[float] = ()) -> str:
        if self.name in Cells._fields and estimate.value is not None:
            return f"{estimate.value:,.0f}"
        return number(estimate.value, marks)

    def is_reweighted(self, procedure: Procedure) -> bool:
        """To the prevalence that the lock states."""
        if procedure.prevalence is None:
            return False
        if self.name in METRICS:
            return METRICS[self.name].reweighted
        return not self.name.startswith("auc") and self.name.isidentifier()

    def fraction(self, performance: Performance, procedure: Procedure) -> str:
        """Empty unless dividing these raw counts gives the figure."""
        if procedure.weight or self.is_reweighted(procedure):
            return ""
        if self == UNDECIDED and performance.zones:
            sizes = {name: z.positives + z.negatives for name, z in performance.zones.items()}
            return f"{sizes['undecided']:,}/{sum(sizes.values()):,}"
        side, metric = self.side(performance), METRICS.get(self.name)
        if not (side and side.counts and metric and metric.fraction):
            return ""
        return "{:,}/{:,}".format(*metric.fraction(cells_of(side.counts)))


def _named(*keys: str) -> list[Measure]:
    return [Measure.parse(key) for key in keys]


UNDECIDED = Measure("undecided_rate")
# Each list serves a cut and a band alike, as a measure that a policy lacks is left out.
_ESSENTIAL = _named("sensitivity", "specificity", "rule_out.sensitivity", "rule_in.specificity")
_PREDICTIVE = _named("ppv", "npv", "rule_out.npv", "rule_in.ppv")
_RATIOS = _named("lr_pos", "lr_neg")
_COSTS = _named("cost", "total_cost")
_OF_SCORES = _named("auc", "auc_delong", "brier", "calibration_slope", "calibration_intercept")


def measured(measures: Iterable[Measure], performance: Performance) -> list[Measure]:
    """Those that it has, once each. A band's figures never go without its undecided share."""
    return [m for m in dict.fromkeys([UNDECIDED, *measures]) if m.of(performance)]


def of_rule(procedure: Procedure) -> list[Measure]:
    """Those that the objective and the constraints name."""
    found = []
    for role, goal in goals(procedure).items():
        expressions = [constraint.expression for constraint in goal.constraints]
        if role is None:  # the objectives of a band are not the user's
            expressions.insert(0, goal.objective.expression)
        found += [Measure(name, role) for part in expressions for name in metrics_in(part)]
    return found


def of_marks(procedure: Procedure, head: str | None = None) -> list[Measure]:
    """Those that pass marks name, for one head or for any."""
    return [
        Measure(name, mark.role)
        for mark in pass_marks(procedure)
        if head is None or mark.head in (None, head)
        for name in (mark.inequality.subject, *metrics_in(mark.inequality.expression))
    ]


def essential(performance: Performance, first: Iterable[Measure] = ()) -> list[Measure]:
    """For a place with little room: those given, then sensitivity and specificity."""
    return measured([*first, *_ESSENTIAL], performance)


def leading(
    procedure: Procedure, performance: Performance, more: Iterable[Measure] = ()
) -> list[Measure]:
    """Those of clinical practice, then `more` and those of the rule, then those of the scores."""
    usual, of_scores = [*_ESSENTIAL, *_PREDICTIVE], _OF_SCORES
    if performance.counts:
        cells = cells_of(performance.counts)
        if not (cells.positives and cells.negatives):
            usual = _named("sensitivity" if cells.positives else "specificity", "flag_rate")
            of_scores = []
    named = [m for m in (*more, *of_rule(procedure)) if m not in of_scores]
    return measured([*usual, *named, Measure("cost"), *of_scores], performance)


def tested(procedure: Procedure, performance: Performance, head: str) -> list[Measure]:
    """The leading measures on test data."""
    return leading(procedure, performance, [*of_marks(procedure, head), *_COSTS])


def published(procedure: Procedure, performance: Performance, head: str) -> list[Measure]:
    """And for a paper, the likelihood ratios. A band has them in its table of zones."""
    return leading(procedure, performance, [*_RATIOS, *of_marks(procedure, head), *_COSTS])


def foremost(procedure: Procedure, performance: Performance, count: int) -> list[Measure]:
    """The few that a reader looks for first: those with pass marks, then the usual ones."""
    ordered = tested(procedure, performance, "")
    chosen = measured([*of_marks(procedure), *ordered], performance)[:count]
    return [measure for measure in ordered if measure in chosen]


def remaining(performance: Performance, shown: Iterable[Measure]) -> list[Measure]:
    every = [Measure(name) for name in performance.metrics]
    every += [Measure(name, role) for role, s in performance.sides.items() for name in s.metrics]
    left_out = set(shown)
    left_out |= {Measure("prevalence", role) for role in performance.sides}  # no cutoff changes it
    rest = [m for m in every if m not in left_out and m.name not in Cells._fields]
    return measured(rest, performance) if rest else []


def weighting(measures: Iterable[Measure], procedure: Procedure) -> str:
    """A note on why these figures do not follow from the counts. Empty if they do."""
    notes = [f"Figures are weighted by {procedure.weight}."] if procedure.weight else []
    titles = [in_sentence(m.title) for m in measures if m.is_reweighted(procedure)]
    if titles and procedure.prevalence is not None:
        notes.append(
            f"Reweighted to a prevalence of {given(procedure.prevalence)}: {series(titles)}."
        )
    return " ".join(notes)


def interval_methods(
    procedure: Procedure, performance: Performance, head: str
) -> list[tuple[str, str | None]]:
    """Each figure that a paper would give, and the method of its interval."""
    shown = published(procedure, performance, head)
    used = [(m.name, found.method) for m in shown if (found := m.of(performance))]
    for zone in performance.zones.values():
        used.append(("each zone's risk", zone.risk.method))
        used.append(("each zone's likelihood ratio", zone.likelihood_ratio.method))
    return used
