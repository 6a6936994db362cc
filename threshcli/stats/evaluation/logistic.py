"""Logistic recalibration: the slope and intercept of the outcome on the logit of the score."""

import math
from typing import NamedTuple

import numpy as np

from threshcli.stats.arrays import Floats
from threshcli.stats.evaluation.binomial import expit
from threshcli.stats.evaluation.influence import Levels, RankedRows

CLIP = 1e-9  # probabilities of 0 and 1 have no logit
_GRID = 1 << 16


class Coefficient(NamedTuple):
    """An infinite value has a finite `centre`, from padded data, to put its one limit around."""

    value: float
    centre: float
    variance: float


class _Points(NamedTuple):
    logits: Floats
    counts: Floats  # a row of positives and a row of negatives


def logit(probabilities: Floats) -> Floats:
    clipped = np.clip(probabilities, CLIP, 1 - CLIP)
    return np.log(clipped / (1 - clipped))


def coefficient(ranked: RankedRows, prevalence: float | None, slope: bool) -> Coefficient | None:
    """The calibration slope, or else the intercept with the slope fixed at 1."""
    rows = ranked.rows
    points = _pooled(ranked)
    if slope and not (ranked.sizes.all() and np.ptp(points.logits)):
        return None
    weights = ranked.class_weights(prevalence)
    if separation := _separation(points, slope):
        subjects = points.counts / ranked.mean_rows_per_subject
        fit = _Fit(_padded(points.logits, subjects), weights, slope)
        return Coefficient(separation * math.inf, fit.value, fit.model_variance(stratified=False))
    fit = _Fit(points, weights, slope)
    stratified = prevalence is not None
    # The model's variance is the steadier in a small sample, the sandwich right in a wrong model.
    sandwich = _variance(points.counts, fit.influence(points.logits), stratified)
    variance = max(sandwich, fit.model_variance(stratified))
    if (rows.clusters is not None or rows.weights is not None) and sandwich:
        variance *= _design_effect(ranked, fit, sandwich, stratified)
    # A small sample often lacks the confident errors that most of the variance comes from.
    one_more = fit.largest_influence() * ranked.mean_rows_per_subject
    return Coefficient(fit.value, fit.value, variance + one_more**2)


def _design_effect(ranked: RankedRows, fit: "_Fit", sandwich: float, stratified: bool) -> float:
    def terms(at: Levels) -> tuple[Floats, Floats]:
        positive, negative = fit.influence(logit(at.scores))
        return positive, negative

    sums = ranked.sums(terms)
    seen = sums.variance(np.ones(2), sums.means if stratified else np.zeros(2)) / sandwich
    # Few subjects may carry the variance, so they are joined by two whose rows all agree.
    worst = sums.sizes.sum() / sums.subjects.sum()
    shares = fit.influence(fit.points.logits) ** 2 / sandwich
    subjects = 1 / (worst * (fit.points.counts * shares**2).sum())
    return max(1.0, float(np.average([seen, worst], weights=[subjects, 2])))


def _pooled(ranked: RankedRows) -> _Points:
    """Every distinct score, unless there are many: then those within 0.0007 in logit are one."""
    tally = ranked.rows.tally
    if len(tally.scores) <= _GRID:
        cuts = np.arange(len(tally.scores) + 1)
    else:
        edges = expit(np.linspace(math.log(CLIP), -math.log(CLIP), _GRID))
        cuts = np.unique(np.r_[0, tally.scores.searchsorted(edges), len(tally.scores)])
    logits = (logit(tally.scores[cuts[:-1]]) + logit(tally.scores[cuts[1:] - 1])) / 2
    below = np.array([below[cuts] for below in ranked.below], dtype=float)
    return _Points(logits, np.diff(below))


def _separation(points: _Points, slope: bool) -> int:
    """The sign of the coefficient if the likelihood has no finite maximum, else 0."""
    positives, negatives = (points.logits[counts > 0] for counts in points.counts)
    if not slope:
        return bool(len(positives)) - bool(len(negatives))
    return int(positives[0] >= negatives[-1]) - int(positives[-1] <= negatives[0])


def _padded(logits: Floats, counts: Floats) -> _Points:
    """With half a subject of the other class at each class's mean."""
    present = counts.sum(axis=1) > 0
    means = counts[present] @ logits / counts[present].sum(axis=1)
    return _Points(np.append(logits, means), np.hstack([counts, (1 - np.eye(2)[:, present]) / 2]))


def _variance(counts: Floats, influence: Floats, stratified: bool) -> float:
    if stratified:
        influence = influence - np.average(influence, 1, counts, keepdims=True)
    return float((counts * influence**2).sum())


class _Fit:
    """Maximum likelihood, by Newton's method with its steps halved until they gain."""

    def __init__(self, points: _Points, weights: Floats, slope: bool) -> None:
        self.points, self.weights, self.slope = points, weights[:, None], slope
        self.counts = points.counts * self.weights
        both = self.counts.sum(axis=0)
        self.middle = np.average(points.logits, weights=both)
        self.unit = math.sqrt(np.average((points.logits - self.middle) ** 2, weights=both))
        base_rate = math.log(self.counts[0].sum() / self.counts[1].sum())
        self.beta = np.array([base_rate, 0.0] if slope else [base_rate - self.middle])
        design = self._design(points.logits)
        for _ in range(200):
            missed, expected = self._chances(points.logits)
            information = np.einsum("in,jn->ij", design * (both * expected * missed), design)
            self.inverse = np.linalg.pinv(information, hermitian=True)
            residuals = self.counts[0] * missed - self.counts[1] * expected
            if not self._advance(self.inverse @ (design * residuals).sum(axis=1)):
                break
        self.scale = 1 / self.unit if slope else 1.0
        self.value = float(self.beta[-1] * self.scale)

    def influence(self, logits: Floats) -> Floats:
        """How far one more positive, and one more negative, at each logit would move the value."""
        leverage = self.scale * np.einsum("i,in", self.inverse[-1], self._design(logits))
        moves: Floats = self.weights * [[1], [-1]] * self._chances(logits) * leverage
        return moves

    def largest_influence(self) -> float:
        """Of one more row of either class, with any of these scores."""
        return float(np.abs(self.influence(self.points.logits)).max())

    def model_variance(self, stratified: bool) -> float:
        """The sandwich with each point's classes as the fit expects, not as they fell."""
        odds = self._chances(self.points.logits)[::-1] / self.weights
        expected = self.points.counts.sum(axis=0) * odds / odds.sum(axis=0)
        return _variance(expected, self.influence(self.points.logits), stratified)

    def _design(self, logits: Floats) -> Floats:
        ones = np.ones(len(logits))
        return np.array([ones, (logits - self.middle) / self.unit] if self.slope else [ones])

    def _linear(self, logits: Floats, beta: Floats) -> Floats:
        rest = beta[1] / self.unit * (logits - self.middle) if self.slope else logits
        linear: Floats = beta[0] + rest
        return linear

    def _chances(self, logits: Floats) -> Floats:
        """The fitted chance of a negative and of a positive, each precise when it is tiny."""
        linear = np.clip(self._linear(logits, self.beta), -700, 700)
        chances: Floats = expit(np.array([-linear, linear]))
        return chances

    def _loss(self, beta: Floats) -> float:
        linear = self._linear(self.points.logits, beta)
        return float((self.counts * np.logaddexp(0, [-linear, linear])).sum())

    def _advance(self, step: Floats) -> bool:
        loss = self._loss(self.beta)
        # A long step can gain and yet land where the likelihood is too flat to steer by.
        step = step / max(1, np.abs(step).max() / (2 + np.abs(self.beta).max()))
        while np.abs(step).max() > 1e-9:
            if self._loss(self.beta + step) < loss:
                self.beta = self.beta + step
                return True
            step = step / 2
        return False
