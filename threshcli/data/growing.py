"""An array that is filled piece by piece."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


class Growing:
    """Unlike joining a list at the end, this never holds the data twice, if the guess is good."""

    def __init__(self, first: NDArray[Any], expected: int) -> None:
        # Room that is never written to costs no memory.
        self._room, self._length = np.empty(max(expected, len(first)), first.dtype), 0

    def extend(self, values: NDArray[Any]) -> None:
        end = self._length + len(values)
        if end > len(self._room):
            held, self._room = self.array, np.empty(2 * end, self._room.dtype)
            self._room[: len(held)] = held
        self._room[self._length : end], self._length = values, end

    @property
    def array(self) -> NDArray[Any]:
        return self._room[: self._length]
