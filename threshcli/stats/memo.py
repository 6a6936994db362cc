"""Work on columns that several heads or locks share, done once."""

from collections.abc import Callable
from threading import Lock
from typing import Any, TypeVar

R = TypeVar("R")


class Memo:
    """Results by function and by the identity of its arguments. Safe on any thread."""

    def __init__(self) -> None:
        self._turns: dict[tuple[Any, ...], Lock] = {}
        self._results: dict[tuple[Any, ...], tuple[Any, tuple[Any, ...]]] = {}

    def __call__(self, function: Callable[..., R], *arguments: Any) -> R:
        """`function(*arguments)`, computed the first time. A lambda is never the same twice."""
        key = (function, *map(id, arguments))
        with self._turns.setdefault(key, Lock()):
            if key not in self._results:
                # Holding the arguments keeps their identities from being reused.
                self._results[key] = function(*arguments), arguments
        result: R = self._results[key][0]
        return result
