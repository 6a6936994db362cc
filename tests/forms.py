"""A small study of each form, for the tests of what is shown."""

import random

from workspace import YOUDEN

HEADER = "id,score,label,sex,old,w,amount,p_a,a,p_b,b"
BAND = "--rule-out", "sensitivity>=0.95", "--rule-in", "specificity>=0.95"
HEADS = "--heads", "a,b", "--score", "p_{head}", "--label", "{head}"
FORMS = {
    "plain": [*YOUDEN, "--accept", "sensitivity>=0.3", "--by", "sex", "--fold", "sex"],
    "constrained": ["--maximize", "recall", "--require", "tnr>=0.8"],
    "groups": [*YOUDEN, "--per", "sex", "--accept", "each.specificity>=0.2"],
    "band": [*BAND, "--accept", "rule_out.npv>=0.3", "--baseline", "old>=0.7"],
    "band by group": [*BAND, "--per", "sex"],
    "heads": [*HEADS, *YOUDEN, "--accept", "a.auc>=0.5", "--by", "sex"],
    "weighted heads in bands": [*HEADS, *BAND, "--weight", "w"],
    "markers": [*YOUDEN, "--score-from", "score,old", "--folds", 3, "--repeats", 2],
    "costs": ["--minimize", "cost", "--cost-fp", 20, "--cost-fn", "amount"],
    "baseline": [*YOUDEN, "--baseline", "old>=0.7", "--accept", "diff.sensitivity>=-0.5"],
    "probabilities": ["--score", "p_a", "--label", "a", *YOUDEN, "--probability"],
}


def rows(name, size=240):
    draw = random.Random(name)
    for n in range(size):
        label, a, b = (int(draw.random() < 0.4) for _ in range(3))
        yield (
            *(f"{name}{n}", draw.gauss(1.5 * label), label, "FM"[n % 2], draw.gauss(label)),
            *(1 + n % 3, draw.randint(5, 90)),
            *(draw.betavariate(2 + 3 * a, 4), a, draw.betavariate(2 + b, 4), b),
        )


def table(work, name, size=240):
    return work.table(f"{name}.csv", rows(name, size), HEADER)


def lock(work, *options):
    """Writes val.csv and test.csv, and gives the command that locks on the first."""
    table(work, "test")
    return "lock", table(work, "val"), "--resamples", 40, *options


def blocks(*runs, name="s"):
    """Rows with their own IDs, from (how many, cells...) runs."""
    cells = [row for count, *row in runs for _ in range(count)]
    return [(f"{name}{n}", *row) for n, row in enumerate(cells)]


def words(result):
    """A command's output on one line, once it is known to fit a terminal."""
    assert max(map(len, result.out.splitlines())) <= 80, result.out
    return " ".join(result.out.split())


def report(work, *options):
    return words(work.run("report", *options))


def methods(work):
    return report(work).split("Methods ─")[1].lstrip("─ ").split("─")[0]
