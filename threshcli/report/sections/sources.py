"""The works that Methods cites. Each prints as its citation in the text."""

from collections.abc import Iterable
from enum import StrEnum

from threshcli.report.wording import in_sentence, series, title_of
from threshcli.stats.results import BY_SUBJECT, IntervalName


class Source(StrEnum):
    LEARN_THEN_TEST = "Angelopoulos et al. 2021"
    CLOPPER_PEARSON = "Clopper and Pearson 1934"
    DELONG = "DeLong et al. 1988"
    GAMMA = "Fay and Feuer 1997"
    MATCHED_PAIRS = "Fay and Lumbard 2021"
    MELDED = "Fay et al. 2015"
    CUTPOINTR = "Thiele and Hirschfeld 2021"
    NEYMAN_PEARSON = "Tong et al. 2018"
    WILSON = "Wilson 1927"


REFERENCES = {
    Source.LEARN_THEN_TEST: "Angelopoulos et al. Learn then Test: calibrating predictive "
    "algorithms to achieve risk control. arXiv:2110.01052, 2021.",
    Source.CLOPPER_PEARSON: "Clopper CJ, Pearson ES. The use of confidence or fiducial limits "
    "illustrated in the case of the binomial. Biometrika 1934;26:404-413.",
    Source.DELONG: "DeLong ER, DeLong DM, Clarke-Pearson DL. Comparing the areas under two or more "
    "correlated receiver operating characteristic curves: a nonparametric approach. Biometrics "
    "1988;44:837-845.",
    Source.GAMMA: "Fay MP, Feuer EJ. Confidence intervals for directly standardized rates: a "
    "method based on the gamma distribution. Statistics in Medicine 1997;16:791-801.",
    Source.MATCHED_PAIRS: "Fay MP, Lumbard K. Confidence intervals for difference in proportions "
    "for matched pairs compatible with exact McNemar's or sign tests. Statistics in Medicine "
    "2021;40:1147-1159.",
    Source.MELDED: "Fay MP, Proschan MA, Brittain E. Combining one-sample confidence procedures "
    "for inference in the two-sample case. Biometrics 2015;71:146-156.",
    Source.CUTPOINTR: "Thiele and Hirschfeld. cutpointr: improved estimation and validation of "
    "optimal cutpoints in R. Journal of Statistical Software 2021;98(11).",
    Source.NEYMAN_PEARSON: "Tong, Feng and Li. Neyman-Pearson (NP) classification algorithms and "
    "NP receiver operating characteristics (NP-ROC). arXiv:1608.03109, 2018.",
    Source.WILSON: "Wilson EB. Probable inference, the law of succession, and statistical "
    "inference. Journal of the American Statistical Association 1927;22:209-212.",
}
_OURS = "(threshcli's own)"
# By the name that an estimate gives its method. The others are known by that name alone.
_INTERVALS: dict[str, str] = {
    IntervalName.CLOPPER_PEARSON: f"the exact binomial method ({Source.CLOPPER_PEARSON})",
    IntervalName.WILSON: f"the score method ({Source.WILSON})",
    IntervalName.MELDED: f"melding ({Source.MELDED})",
    IntervalName.FAY_FEUER: f"a ratio of gamma limits (adapted from {Source.GAMMA})",
    IntervalName.FAY_LUMBARD: f"melding for matched pairs ({Source.MATCHED_PAIRS})",
    IntervalName.PAIRED_DELONG: f"the asymptotic variance ({Source.DELONG})",
    IntervalName.PADDED_PAIRED_DELONG: f"a padded asymptotic variance (after {Source.DELONG})",
    IntervalName.PADDED_WILSON: f"a score method padded for small samples {_OURS}",
    IntervalName.DIRICHLET: f"Dirichlet draws of the table {_OURS}",
    IntervalName.GAMMA: f"gamma draws of the table {_OURS}",
    IntervalName.BONFERRONI: "Bonferroni's inequality",
    IntervalName.WALD: "Wald's method",
    IntervalName.PADDED_WALD: f"a padded form of Wald's method {_OURS}",
}


def cited_in(text: str) -> list[str]:
    return [reference for source, reference in REFERENCES.items() if source in text]


def by_method(used: Iterable[tuple[str, str | None]]) -> str:
    """From metrics and their methods: "the score method for PPV and NPV; and melding for LR+"."""
    names: dict[str, dict[str, None]] = {}
    for metric, method in used:
        if method and method not in (IntervalName.GIVEN, IntervalName.SAME_SCORE):
            method = method.removesuffix(BY_SUBJECT)
            title = in_sentence(title_of(metric))
            names.setdefault(_INTERVALS.get(method, f"the {method} interval"), {})[title] = None
    phrases = [f"{method} for {series(titles)}" for method, titles in names.items()]
    if len(phrases) > 1:
        phrases[-1] = f"and {phrases[-1]}"
    return "; ".join(phrases)
