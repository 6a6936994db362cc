"""Builders for the tests of the statistics."""

import numpy as np

from threshcli.stats.evaluation.analysis import Analysis
from threshcli.stats.expression import Objective, parse, parse_inequality
from threshcli.stats.metrics import Setting
from threshcli.stats.rows import Rows
from threshcli.stats.selection.problem import Problem, ScoreColumn
from threshcli.stats.selection.rule import Resampling, Rule
from threshcli.stats.selection.select import select


def rows_of(positives, negatives, **more):
    scores = np.array([*positives, *negatives], dtype=float)
    return Rows(scores, np.arange(len(scores)) < len(positives), **more)


def normal_rows(size, separation=1.5, prevalence=0.4, decimals=None, seed=0, **more):
    random = np.random.default_rng(seed)
    labels = random.random(size) < prevalence
    scores = random.normal(separation * labels)
    return Rows(scores if decimals is None else scores.round(decimals) + 0.0, labels, **more)


def rule_of(objective, maximize=True, constraints=(), costs=(1, 3), prevalence=None, **more):
    return Rule(
        Objective(parse(objective), maximize),
        constraints=tuple(parse_inequality("".join(parts)) for parts in constraints),
        setting=Setting(*costs, prevalence),
        **more,
    )


def band_of(rule_out, rule_in, **more):
    band = Objective("specificity"), Objective("sensitivity")
    return rule_of("youden", constraints=[rule_out, rule_in], band=band, **more)


def selected(rows, rule, resamples=0, per=None, probability=False, **plan):
    """The whole selection on one column."""
    problem = Problem((ScoreColumn("score", rows, rule),), per)
    analysis = Analysis(rule.setting, probability=probability)
    return select(problem, Resampling(resamples, **plan), analysis)
