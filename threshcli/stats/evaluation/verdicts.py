"""Pass marks."""

import math
from collections.abc import Mapping

from threshcli.stats.classifier import COMPARE
from threshcli.stats.evaluation.analysis import AcceptOn, Analysis
from threshcli.stats.expression import Inequality
from threshcli.stats.results import Criterion, Estimate, Verdict


def judge(metrics: Mapping[str, Estimate], analysis: Analysis) -> list[Criterion]:
    # The gate takes the interval that keeps its promise.
    auc = metrics.get("auc_small_sample", metrics.get("auc", Estimate(None)))
    judged = {**metrics, "auc": auc, "auc_small_sample": auc}
    criteria = []
    for mark in analysis.accept:
        name = str(mark.expression)
        estimate = judged.get(name, Estimate(None))
        verdict = _verdict(estimate, mark, analysis.accept_on)
        criteria.append(Criterion(name, mark.comparator, float(mark.bound), verdict, estimate))
    return criteria


def overall(criteria: list[Criterion]) -> Verdict | None:
    worst_first: tuple[Verdict, ...] = "fail", "inconclusive", "pass"
    return min((c.verdict for c in criteria), key=worst_first.index, default=None)


def _verdict(estimate: Estimate, mark: Inequality, accept_on: AcceptOn) -> Verdict:
    ends = [estimate.value] if accept_on == "estimate" else [estimate.low, estimate.high]
    bound, met = float(mark.bound), []
    for end in ends:
        if end is None:
            return "inconclusive"
        # A Youden index of 0.7 - 0.2 is on a mark of 0.5, though its float falls just short.
        on_mark = math.isclose(end, bound, rel_tol=1e-14, abs_tol=2e-16)
        met.append(COMPARE[mark.comparator](bound if on_mark else end, bound))
    return "pass" if all(met) else "inconclusive" if any(met) else "fail"
