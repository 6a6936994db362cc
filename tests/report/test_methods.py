"""Each sentence of Methods, against the facts that it states."""

import re

import forms
import pytest
from forms import BAND, FORMS, blocks, methods, report
from workspace import YOUDEN, subjects

from threshcli.report.sections.sources import REFERENCES

ACCURATE = blocks((45, 9, 1), (5, 1, 1), (3, 9, 0), (97, 1, 0))
MARK = "--accept", "sensitivity>=0.7"


def evaluated(work, *options):
    work.run(*forms.lock(work, *options))
    work.run("evaluate", "test.csv")
    return methods(work)


@pytest.mark.parametrize("form", FORMS)
def test_it_is_prose_and_lists_what_it_cites(work, form):
    text = evaluated(work, *FORMS[form])
    assert not re.search(r"--[a-z]|cost_f|rule_(in|out)|diff\.|each\.|None|fewest-", text)
    whole = report(work)
    listed = {source for source, reference in REFERENCES.items() if reference[:45] in whole}
    assert listed and listed == {source for source in REFERENCES if source in text}


def test_the_plain_study(work):
    work.run("lock", "--threshold", 5, *MARK, "--condition", "sepsis", "--unit", "ng/mL")
    work.run("evaluate", work.table("test.csv", ACCURATE))
    text = methods(work)
    assert "given from outside" in text and "for sepsis when score >= 5 ng/mL" in text
    assert "150 subjects (50 with sepsis and 100 without)" in text
    assert "recorded in the study's ledger, so the analysis is confirmatory" in text
    assert "exact binomial method (Clopper and Pearson 1934) for sensitivity" in text
    assert "melding (Fay et al. 2015) for LR+ and LR−" in text
    assert "sensitivity to be at least 0.7, judged on the whole interval. " in text
    assert 'The verdict was "pass".' in text


@pytest.mark.parametrize(
    ("options", "said", "unsaid"),
    [
        (YOUDEN, "the Youden index. The candidates were the observed scores", "normal"),
        ([*YOUDEN, "--method", "binormal"], "a normal distribution fitted", "observed scores"),
        ([*YOUDEN, "--step", 0.5], "multiples of 0.5", "observed scores"),
        ([*YOUDEN, "--round"], "rounded to the shortest decimal", "halfway"),
        ([*YOUDEN, "--per", "sex"], "separately for each value of sex", "marker"),
        ([*YOUDEN, "--weight", "w"], "sampling weights (w)", "prevalence"),
        (FORMS["markers"], "2 markers (score and old)", "confirmatory"),
        (FORMS["markers"], "internal validation, the whole rule, including the choice", "test set"),
        (FORMS["costs"], "the subject's own amount per false negative", "Youden"),
        (FORMS["constrained"], "no guarantee for the population", "Tong"),
        (
            [*FORMS["constrained"], "--guarantee", 0.9],
            "in the population is at most 10%",
            "hold in",
        ),
        (BAND, "rule-out cutoff to maximize specificity with sensitivity at least 0.95", "crossed"),
        (["--rule-out", "tpr>=0.5", "--rule-in", "tnr>=0.5"], "met or crossed", "marker"),
    ],
)
def test_how_the_cutoff_was_chosen(work, options, said, unsaid):
    work.run(*forms.lock(work, *options))
    text = methods(work)
    assert said in text and unsaid not in text and "not evaluated on test data" in text


def test_a_later_failure_is_given_beside_the_pass(work):
    work.run("lock", "--threshold", 5, *MARK)
    work.run("evaluate", work.table("test.csv", ACCURATE))
    worse = work.table("again.csv", blocks((10, 9, 1), (40, 1, 1), (100, 1, 0)))
    work.run("evaluate", worse, "--override", "rescored", code=6)
    opening = report(work).split("─")[0]
    assert "[confirmatory] [pass] [another look: fail]" in opening
    for text in (opening, methods(work)):
        assert "exploratory, with sensitivity 0.200 and specificity 1.000 (verdict: fail)" in text


def test_a_failure_under_another_lock_is_mentioned(work):
    work.run("lock", "--threshold", 5, *MARK)
    work.run("evaluate", work.table("test.csv", ACCURATE))
    assert "also records" not in methods(work)
    work.run("lock", "--threshold", 10, *MARK, "-o", "late.lock")
    work.run("evaluate", "test.csv", "--lock", "late.lock", "--override", "retuned", code=6)
    assert "1 look under other locks (exploratory, fail)" in methods(work)


def test_an_exploratory_result_says_why_it_cannot_pass(work):
    test = work.table("test.csv", ACCURATE)
    work.run("lock", test, *YOUDEN, *MARK)
    work.run("evaluate", test, "--override", "weekly", code=7)
    text = methods(work)
    assert "an exploratory analysis cannot pass" in text and '"weekly"' in text
    assert "confirmatory" not in text and 'was "inconclusive"' in text


def test_a_correction_gives_both_results_and_its_direction(work):
    work.run("lock", "--threshold", 5, "--accept", "sensitivity>=0.9")
    work.run("evaluate", work.table("t.csv", blocks((50, 9, 1), (15, 1, 1), (35, 1, 0))), code=6)
    work.table("t.csv", blocks((50, 9, 1), (50, 1, 0)))
    work.run("evaluate", "t.csv", "--correction", "Read again", code=7)
    for text in (report(work).split("─")[0], methods(work)):
        assert "sensitivity 0.769 and specificity 1.000 (verdict: fail)" in text
        assert "Read again" in text and "inconclusive" in text
    assert "favour the lock: it makes 15 fewer errors" in text and "original ones did not" in text


def test_exclusions_that_withhold_a_pass(work):
    work.run("lock", "--threshold", 5, "--accept", "sensitivity>=0.9")
    test = work.table("test.csv", blocks((40, 9, 1), (60, "", 1), (100, 1, 0)))
    shown = forms.words(work.run("evaluate", test, "--missing", "drop", code=7))
    assert "but not in the worst case for the excluded subjects (0.303 to 0.503)" in shown
    text = methods(work)
    assert "A further 60 had no usable score or label" in text and "in the worst case" in text


def test_subgroups_are_specified_only_if_the_lock_came_first(work):
    assert "The lock specified subgroups by sex." in evaluated(work, *YOUDEN, "--by", "sex")
    text = evaluated(work, *YOUDEN, "--by", "sex", "--by", "w")
    assert "specified subgroups by sex." in text and "by w were added after the look" in text


def test_planned_looks(work):
    work.run("lock", "--threshold", 0.7, "--looks", "120,240")
    work.run("evaluate", forms.table(work, "test", 120))
    assert "this was an interim look, judged at 99.5%" in methods(work)
    assert "[interim]" in report(work)
    work.run("evaluate", forms.table(work, "test", 240))
    text = methods(work)
    assert "the final look, judged at 95.5%" in text and "The 95.5% confidence intervals" in text


def test_sites_and_a_baseline(work):
    work.run(*forms.lock(work, *FORMS["baseline"]))
    work.run("evaluate", "test.csv", forms.table(work, "south"))
    text = methods(work)
    assert "480 subjects" in text and "pooled from 2 files" in text and "χ² test" in text
    assert "a baseline fixed in the lock (old >= 0.7)" in text and "McNemar's exact test" in text


def test_shared_numbers_take_one_sentence_however_many_cohorts(work):
    def numbered(name, first):
        rows = [(first + 3 * n, score, y) for n, (_, score, y) in enumerate(subjects(name))]
        return work.table(f"{name}.csv", rows)

    work.run("lock", numbered("north", 10), *YOUDEN)
    sites = numbered("south", 310), numbered("west", 313)
    work.run("evaluate", *sites, "--cohort", "South", "--cohort", "West")
    text = methods(work)
    assert "Each cohort (South and West) was declared" in text and text.count("ID numbers") == 1


def test_the_baseline_is_given_in_full(work):
    assert "(old >= 0.712345)" in evaluated(work, *YOUDEN, "--baseline", "old>=0.712345")


def test_the_intervals_of_the_zones_are_named(work):
    assert "(Fay et al. 2015) for each zone's likelihood ratio" in evaluated(work, *BAND)


def test_one_cohort_has_its_estimates_and_their_sources(work):
    work.run(*forms.lock(work, *YOUDEN, "--folds", 3, "--repeats", 2))
    assert "These used the exact binomial method (Clopper and Pearson 1934)" in methods(work)
    whole = report(work)
    assert "its uncertainty given Internal validation." in whole
    assert "Clopper-Pearson" not in whole, "the span of two such intervals is not one"
    assert "Cross-validated, with 95% intervals" in work.run("report", "--format", "html").out


def test_a_condition_may_have_an_article(work):
    assert "with a fracture and" in evaluated(work, *YOUDEN, "--condition", "a fracture")
    assert "Fracture No fracture Total" in report(work)


def test_a_gate(work):
    work.run("lock", "--threshold", 5, *MARK)
    work.run("gate", work.table("test.csv", ACCURATE))
    text = methods(work)
    assert "only the verdict was revealed" in text and "at 97.5% in place of 95%" in text
    assert "confirmatory" not in text and "150" not in text.split("(lock ")[1][12:]
