import pytest

from threshcli import limits
from threshcli.errors import InputError
from threshcli.protocol.assemble import assemble, from_flags, merged
from threshcli.protocol.file import parse_protocol, read_protocol
from threshcli.protocol.given_cutoffs import given_classifier
from threshcli.stats.marks import parse_mark


def options(text):
    return parse_protocol(text.encode(), "p.yaml")


def test_values_keep_their_meaning():
    found = options("threshold: 1e-05\npositive: no\ncost_fp: .5\nstrict: Yes\nscore: 010\n")
    assert found == {
        "threshold": 1e-05,
        "positive": ("no",),
        "cost_fp": 0.5,
        "strict": True,
        "score": "010",
    }


def test_a_file_and_flags_give_the_same_procedure():
    text = "maximize: Recall\nrequire: TNR≥.80\ncandidates: [2, 1]\nby:\u00a0[a, b]\n"
    flags = {
        "maximize": "sensitivity",
        "require": ["specificity >= 0.8"],
        "candidates": "1,2",
        "by": ["a", "b"],
        "strict": False,
    }
    assert assemble(options(text)) == assemble(from_flags(flags))


def test_flags_add_to_a_protocol_but_never_contradict_it():
    base = options("maximize: f1\nrequire: tp > 3\n")
    more = merged(base, from_flags({"require": ["fp<9"], "maximize": "F1"}))
    assert more == {"maximize": "f1", "require": ("tp > 3", "fp < 9")}
    with pytest.raises(InputError, match="protocol says 'f1'"):
        merged(base, from_flags({"maximize": "f2"}))


@pytest.mark.parametrize(
    "text, words",
    [
        ("maximize: f1\ndirecton: lower", "line 2.*Did you mean 'direction'"),
        ("cost-fp: 1", "Did you mean 'cost_fp'"),
        ("tie: a\n", "fewest-positives or most-positives"),
        ("score: a\nscore: b", "line 2: score is given twice"),
        ("score: &x a\nlabel: *x", "alias"),
        ("positive_if: >5\n", "empty"),
        ("positive_if: >=5\n", "quotes"),
        ("title:\n", "empty"),
        ("positive: ~\n", "empty"),
        ("require: []\n", "empty"),
        ("score: [a, b]", "2 values"),
        ("rule: {maximize: f1}", "shape"),
        ("by: " + "[" * 50_000, "shape|nesting"),
        ("maximize: f1\n---\nmaximize: f2", "shape"),
        ("# nothing", "empty"),
        ("threshold: nan", "not a number"),
        ("threshold: top\nlevels: [low, high]", "not one of --levels"),
        ("threshold: 0,5", "not a number"),
        ("confidence: 95", "below 1"),
        ("resamples: 1000001", "0 to 100,000"),
        ("encoding: hex", "no encoding"),
        ("maximize: sensitivty", "Did you mean 'sensitivity'"),
        ("maximize: auc", "same at every threshold"),
        ("maximize: __import__('os')", "no metric"),
        ("maximize: tp ** 2", "does not belong"),
        ("maximize: min(tp)", "does not belong"),
        ("maximize: 1 + 2", "names no metric"),
        ("maximize: " + "(" * 100 + "tp" + ")" * 100, "deep"),
        ("maximize: tp" + " " * 1000 + "+ fp", "characters"),
        ("require: specificity", "not a comparison"),
        ("require: specificity >= 80", "never beyond 1"),
        ("accept: auc >= 80", "never beyond 1"),
        ("looks: [200, 205]", "plan of looks"),
        ("threshold: F=1,F=2\nper: sex", "one cutoff"),
        ("threshold: F=1,M=2", "--per"),
        ("threshold: 1\nper: sex", "a cutoff for each group"),
        ("rule_out: 1", "--rule-out needs --rule-in"),
        ("rule_out: 5\nrule_in: 1", "cross"),
        ("rule_out: 1\nrule_in: 5\ndirection: lower", "cross"),
        ("rule_out: 1\nrule_in: ppv > 0.5", "two cutoffs, or two constraints"),
        ("rule_out: 1\nrule_in: 5\nfolds: 5", "--rule-out does not go with --folds"),
        ("rule_out: F=1,M=2\nrule_in: F=5\nper: sex", "'M' has only one"),
        ("rule_out: 1\nrule_in: 5\ncost_fp: 1\ncost_fn: amount", "column for --cost-fn"),
        ("rule_out: 1\nrule_in: 5\naccept: npv > 0.9", "rule_out.npv"),
        ("rule_out: 1\nrule_in: 5\naccept: rule_in.auc > 0.9", "not a figure of one cutoff"),
        ("threshold: 1\naccept: undecided_rate < 0.2", "needs two cutoffs"),
        ("threshold: 1\naccept: each.npv > 0.9", "--by or --per"),
        ("threshold: 1\naccept: diff.npv > 0", "--baseline"),
        ("threshold: 1\naccept: toxic.npv > 0", "no scope 'toxic'"),
        ("threshold: 1\nbaseline: bmi >= high", "not a number"),
        ("maximize: f1\nheads: a,b", "needs {head}"),
        ("maximize: f1\nheads: a,each\nscore: p_{head}", "cannot name a head"),
        ("threshold: a=1\nheads: a,b\nscore: p_{head}", "'b' has no cutoff"),
        ("maximize: f1\nscore_from: a,b\nper: sex", "--score-from does not go with --per"),
        ("maximize: f1\nweight: w\nrequire: fpr < 0.1\nguarantee: 0.9", "--weight does not go"),
        ("maximize: f1\nweight: w\nmethod: kernel", "--method does not go with --weight"),
        ("bayes: true\ncost_fp: 1\ncost_fn: amount", "costs that are numbers"),
        ("maximize: f1\npositive: a\nexclude: A", "named twice"),
        ("maximize: f1\npositive: '1'\nnegative: '1.0'", "named twice"),
        ("title: x", "No rule"),
        ("maximize: f1\nthreshold: 1", "rival rules"),
        ("minimize: cost", "--cost-fp and --cost-fn"),
        ("maximize: f1\ncost_fp: 1", "--cost-fp and --cost-fn"),
        ("threshold: 1\nrequire: tp > 1", "--accept"),
        ("maximize: f1\nmethod: kernel\nrequire: tp > 1", "--method does not go with --require"),
        ("maximize: f1\nmethod: bagged\nresamples: 0", "averages over resamples"),
        ("maximize: f1\nguarantee: 0.9", "nothing to guarantee"),
        ("maximize: f1\nguarantee: 0.9\nrequire: f2 > 0.5", "cannot be guaranteed"),
        ("maximize: f1\nguarantee: 0.9\nrequire: ppv > 0.5\nprevalence: 0.1", "does not hold"),
        ("minimize: fp + 5 * fn\nprevalence: 0.01", "raw counts"),
        ("maximize: f1\naccept: [ppv <= 0.8, precision >= 0.9]", "meet both"),
        ("maximize: f1\naccept: [ppv > 0.8, ppv <= 0.8]", "meet both"),
        ("maximize: f1\naccept: brier < 0.1", "--probability"),
    ],
    ids=lambda value: value[:30],
)
def test_refusal(text, words):
    with pytest.raises(InputError, match=words):
        assemble(options(text))


def test_pass_marks_may_bound_a_metric_on_both_sides():
    marks = "[flag_rate >= 0.1, flag_rate <= 0.2, ppv >= 0.5]"
    assert len(assemble(options(f"maximize: f1\naccept: {marks}")).procedure.accept) == 3


def test_an_oversized_protocol_is_refused(tmp_path):
    (path := tmp_path / "p.yaml").write_text("#" * limits.PROTOCOL_BYTES + "\nmaximize: f1")
    with pytest.raises(InputError, match="is over"):
        read_protocol(path)


def test_paths_are_relative_to_the_protocol(tmp_path):
    (path := tmp_path / "p.yaml").write_text("seal: test.csv\ntraining: train.csv")
    assert read_protocol(path) == {
        "seal": (str(tmp_path / "test.csv"),),
        "training": str(tmp_path / "train.csv"),
    }


def test_the_bayes_threshold_comes_from_the_costs_as_written():
    procedure = assemble(options("bayes: true\ncost_fp: 0.1\ncost_fn: 0.7")).procedure
    assert given_classifier(procedure).only_cut.threshold == 0.125 != 0.1 / (0.1 + 0.7)


def test_given_cutoffs_by_head_and_group():
    text = "heads: [a, b]\nscore: p_{head}\nper: sex\nthreshold: {a.F: 1, a.M: 2, b.F: 3, b.M: 4}"
    found = given_classifier(assemble(options(text)).procedure).describe()
    assert found == ["a F: p_a >= 1.0", "a M: p_a >= 2.0", "b F: p_b >= 3.0", "b M: p_b >= 4.0"]


@pytest.mark.parametrize("levels, cutoff", [("low,Mid,high", "mid"), ("0,1,2+", "1")])
def test_a_cutoff_among_levels_is_its_rank(levels, cutoff):
    assert assemble(from_flags({"levels": levels, "threshold": cutoff})).procedure.threshold == 2


def test_levels_that_only_the_baseline_names_are_its_own():
    protocol = assemble(options("maximize: f1\nbaseline: rapid >= pos\nlevels: [neg, pos]"))
    assert protocol.baseline.classifier.describe() == ["rapid >= pos"]
    assert protocol.procedure.levels == ()


@pytest.mark.parametrize(
    "text, spelled, head",
    [
        ("Each.recall>=.3", "each.sensitivity >= 0.3", None),
        ("rule-out.toxic.npv>=0.9", "toxic.rule_out.npv >= 0.9", "toxic"),
        ("h1.1.25*ppv>=0.5", "h1.1.25 * ppv >= 0.5", "h1"),
        ("f1-0.5*fpr>0", "f1 - 0.5 * fpr > 0", None),
        ("2.recall>0", "2.sensitivity > 0", "2"),
    ],
)
def test_a_scope_is_told_from_a_decimal_point(text, spelled, head):
    mark = parse_mark(text)
    assert (str(mark), mark.head) == (spelled, head) and parse_mark(spelled) == mark
