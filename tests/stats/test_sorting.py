import numpy as np
import pytest

from threshcli.stats.sorting import order_of, ranks_of

RANDOM, SIZE = np.random.default_rng(0), 50_000
KEYS = {
    "signed": RANDOM.normal(size=SIZE),
    "tied": RANDOM.normal(size=SIZE).round(1) + 0.0,
    "apart only in the last bits": RANDOM.choice([-1, 1, 7], SIZE) + RANDOM.random(SIZE) * 1e-11,
    "digests": RANDOM.integers(2**64, size=SIZE // 3, dtype=np.uint64).repeat(3),
    "small integers": RANDOM.integers(200_000, size=SIZE, dtype=np.uint64),
}


@pytest.mark.parametrize("name", KEYS)
def test_it_agrees_with_numpy(name):
    keys = KEYS[name]
    order = order_of(keys)
    assert (order == np.argsort(keys, kind="stable")).all()
    assert (ranks_of(keys) == np.unique(keys, return_inverse=True)[1]).all()
