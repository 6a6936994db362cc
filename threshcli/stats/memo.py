"""Work on columns that several heads or locks share, done once."""

from collections.abc import Callable
from threading import Lock
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

R = TypeVar("R")
A = TypeVar("A", bound=NDArray[Any])


class Memo:
    """Results by function and by the identity of its arguments. Safe on any thread."""

    def __init__(self) -> None:
        self._turns: dict[tuple[Any, ...], Lock] = {}
        self._results: dict[tuple[Any, ...], tuple[Any, tuple[Any, ...]]] = {}
        self._arrays: list[Any] = []

    def __call__(self, function: Callable[..., R], *arguments: Any) -> R:
        """`function(*arguments)`, computed the first time. A lambda is never the same twice."""
        key = (function, *map(id, arguments))
        with self._turns.setdefault(key, Lock()):
            if key not in self._results:
                # Holding the arguments keeps their identities from being reused.
                self._results[key] = function(*arguments), arguments
        result: R = self._results[key][0]
        return result

    def shared(self, array: A) -> A:
        """An equal array that was passed before, or else this one. Work on it is then shared."""
        other: A
        for other in self._arrays:
            alike = other.dtype == array.dtype and np.array_equal(other[:256], array[:256])
            if alike and np.array_equal(other, array):
                return other
        self._arrays.append(array)
        return array
