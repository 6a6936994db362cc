import numpy as np
import pytest

from threshcli.stats.rows import Rows


@pytest.fixture
def cohort():
    """Makes rows whose scores are their true probabilities, rounded if ties are wanted."""

    def make(size=300, seed=0, digits=None):
        rng = np.random.default_rng(seed)
        scores = rng.beta(1.2, 1.8, size)
        labels = rng.random(size) < scores
        return Rows(scores if digits is None else scores.round(digits), labels)

    return make


@pytest.fixture
def from_counts():
    """Makes counted rows that give a table at any threshold between 0.2 and 0.8."""

    def make(*counts):
        held = np.array(counts)
        rows = Rows(np.array([0.8, 0.8, 0.2, 0.2]), np.array([True, False] * 2), held)
        return rows.take(held > 0)

    return make
