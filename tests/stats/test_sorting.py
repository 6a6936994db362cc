import numpy as np
import pytest

from threshcli.stats.arrays import LARGE
from threshcli.stats.sorting import order_of, places_of, ranks_of

RANDOM, SIZE = np.random.default_rng(0), LARGE + 4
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


@pytest.mark.parametrize("length", [0, 1, 2, 7])
def test_a_short_column_is_ordered_too(length):
    keys = KEYS["apart only in the last bits"][:length]
    assert order_of(keys).tolist() == np.argsort(keys, kind="stable").tolist()


@pytest.mark.parametrize("count", [1, 100, 4096, 30_000])
def test_the_places_of_each_code(count):
    codes = np.random.default_rng(count).integers(count, size=SIZE, dtype=np.int16)
    places = places_of(codes, count)
    assert list(map(len, places)) == np.bincount(codes, minlength=count).tolist()
    assert (np.concatenate(places) == np.argsort(codes, kind="stable")).all()
