import pytest

from threshcli import limits
from threshcli.errors import InputError
from threshcli.protocol import interpretation as meaning
from threshcli.protocol.assemble import assemble, from_flags, merged
from threshcli.protocol.file import parse_protocol, read_protocol


def options(text):
    return parse_protocol(text.encode(), "p.yaml")


def test_values_keep_their_meaning():
    found = options("threshold: 1e-05\npositive: no\ncost_fp: .5\nstrict: Yes\nscore: 010\n")
    assert found == {
        "threshold": 1e-05,
        "positive": "no",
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
        ("require: specificity >= 80", "never above 1"),
        ("accept: auc >= 80", "never above 1"),
        ("accept: tp - fp > 1", "one named metric"),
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
    assert meaning.rule(procedure).threshold == 0.125 != 0.1 / (0.1 + 0.7)


def test_a_gate_defaults_to_exact_intervals():
    plain, gated = (assemble(options(f"threshold: 1\n{x}")) for x in ("", "accept: npv > 0.9"))
    assert meaning.interval(plain.procedure) == "wilson"
    assert meaning.interval(gated.procedure) == "clopper-pearson"
