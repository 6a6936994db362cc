"""Between Arrow and NumPy by way of buffers, because Arrow's own bridges import pandas."""

from collections.abc import Iterable
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from threshcli.stats.arrays import Flags, Floats, Ints

Array = Any  # pyarrow has no type annotations


def compute(function: str, *arguments: Any, **options: Any) -> Array:
    """Arrow's compute module is slow to import, and clean files never need it."""
    import pyarrow.compute

    return getattr(pyarrow.compute, function)(*arguments, **options)


def values(array: Array, dtype: Any) -> NDArray[Any]:
    """A view of fixed-width values. Those at nulls are arbitrary."""
    if not len(array):
        return np.empty(0, dtype)
    return np.frombuffer(array.buffers()[1], dtype, array.offset + len(array))[array.offset :]


def _bits(array: Array, buffer: int) -> Flags:
    packed = np.frombuffer(array.buffers()[buffer] or b"", np.uint8)
    bits = np.unpackbits(packed, count=array.offset + len(array), bitorder="little")
    return bits[array.offset :].view(bool)


def flags(array: Array) -> Flags:
    return _bits(array, 1)


def filled(array: Array, dtype: Any, null: float) -> NDArray[Any]:
    found = values(array, dtype)
    return np.where(_bits(array, 0), found, null) if array.null_count else found


def text_bytes(text: Array) -> tuple[bytes, Ints]:
    """A string array's characters, and each string's offset among them."""
    if not len(text):
        return b"", np.zeros(1, np.int32)
    _, ends, characters = text.buffers()
    offsets = np.frombuffer(ends, np.int32, text.offset + len(text) + 1)[text.offset :]
    content = memoryview(characters or b"")[offsets[0] : offsets[-1]]
    return bytes(content), offsets - offsets[0]


def from_numbers(numbers: Floats | Ints) -> Array:
    buffers = [None, pa.py_buffer(np.ascontiguousarray(numbers))]
    return pa.Array.from_buffers(pa.from_numpy_dtype(numbers.dtype), len(numbers), buffers)


def from_flags(mask: Flags) -> Array:
    packed = pa.py_buffer(np.packbits(mask, bitorder="little"))
    return pa.Array.from_buffers(pa.bool_(), len(mask), [None, packed])


def from_strings(strings: Iterable[str]) -> Array:
    encoded = [string.encode(errors="replace") for string in strings]
    offsets = np.fromiter([0, *map(len, encoded)], np.int32).cumsum(dtype=np.int32)
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(b"".join(encoded))]
    return pa.Array.from_buffers(pa.string(), len(encoded), buffers)


def scalar(string: str) -> Any:
    return from_strings([string])[0]


def as_text(array: Array) -> Array:
    """Any column as strings, with "" for a null."""
    if array.type != pa.string():
        try:
            array = array.cast(pa.string())
        except (pa.ArrowNotImplementedError, pa.ArrowInvalid):  # lists, structs and raw bytes
            return from_strings("" if cell is None else str(cell) for cell in array.to_pylist())
    return compute("coalesce", array, scalar("")) if array.null_count else array


def matches(text: Array, pattern: str) -> Flags:
    return flags(compute("match_substring_regex", text, pattern=f"^(?:{pattern})$"))


def replaced(text: Array, where: Flags, replacement: Array) -> Array:
    """`replacement` is a scalar, or has one value for each true flag."""
    return compute("replace_with_mask", text, from_flags(where), replacement)


def kept(array: Array, where: Flags) -> Array:
    return array.filter(from_flags(where))


def contains(text: Array, character: str) -> Flags:
    """Which strings hold this ASCII character."""
    content, offsets = text_bytes(text)
    found = np.zeros(len(text), dtype=bool)
    places = np.flatnonzero(np.frombuffer(content, np.uint8) == ord(character))
    found[offsets.searchsorted(places, side="right") - 1] = True
    return found


def whole(column: Array) -> Array:
    """A column in one piece, copied only if it is in several."""
    if not isinstance(column, pa.ChunkedArray):
        return column
    return column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()
