"""Between Arrow and NumPy by way of buffers, because Arrow's own bridges import pandas."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from threshcli.errors import InputError, quoted
from threshcli.stats.arrays import Flags, Ints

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


def _packed(mask: Flags) -> Any:
    return pa.py_buffer(np.packbits(mask, bitorder="little"))


def from_numbers(numbers: NDArray[Any], missing: Flags | None = None) -> Array:
    valid = None if missing is None else _packed(~missing)
    buffers = [valid, pa.py_buffer(np.ascontiguousarray(numbers))]
    return pa.Array.from_buffers(pa.from_numpy_dtype(numbers.dtype), len(numbers), buffers)


def from_flags(mask: Flags) -> Array:
    return pa.Array.from_buffers(pa.bool_(), len(mask), [None, _packed(mask)])


def from_strings(strings: Iterable[str]) -> Array:
    pieces: list[Any] = list(strings)
    joined = "".join(pieces)
    if not joined.isascii():  # else each string has as many bytes as characters
        pieces = [piece.encode(errors="replace") for piece in pieces]
    offsets = np.zeros(len(pieces) + 1, np.int32)
    np.cumsum(np.fromiter(map(len, pieces), np.int32, len(pieces)), out=offsets[1:])
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(joined.encode(errors="replace"))]
    return pa.Array.from_buffers(pa.string(), len(pieces), buffers)


def scalar(string: str) -> Any:
    return from_strings([string])[0]


def as_text(array: Array) -> Array:
    """Any column as the strings that a CSV file would hold, with "" for a null."""
    if array.type != pa.string():
        array = _spelled(array)
    return compute("coalesce", array, scalar("")) if array.null_count else array


def _spelled(array: Array) -> Array:
    kind = array.type
    if pa.types.is_dictionary(kind):
        return as_text(array.dictionary).take(array.indices)
    if kind == pa.uuid():
        return _uuids(array.storage)
    try:
        text = array.cast(pa.string())
    except (pa.ArrowNotImplementedError, pa.ArrowInvalid):
        if pa.types.is_timestamp(kind) and kind.tz not in (None, "UTC"):  # a zone such as Z
            return _spelled(array.view(pa.timestamp(kind.unit, "UTC")))
        return _printed(array)
    if pa.types.is_decimal(kind) and b"E" in text_bytes(text)[0]:  # Arrow writes zero as 0E-9
        encoded = text.dictionary_encode()
        plain = from_strings(f"{Decimal(cell):f}" for cell in encoded.dictionary.to_pylist())
        return plain.take(encoded.indices)
    return text


def _printed(array: Array) -> Array:
    """Lists, structures and raw bytes, as Python shows them."""
    try:
        return from_strings("" if cell is None else str(cell) for cell in array.to_pylist())
    except (pa.ArrowException, ValueError, KeyError, OverflowError, RecursionError) as error:
        raise InputError(
            f"A column of type {quoted(array.type)} cannot be read as text: {error}",
            "Leave it out of the data, or store it as text.",
        ) from None


def _uuids(storage: Array) -> Array:
    size = len(storage)
    digits = values(storage, "V16").tobytes().hex().encode()
    rows = np.insert(
        np.frombuffer(digits, np.uint8).reshape(size, 32), [8, 12, 16, 20], ord("-"), 1
    )
    valid = _packed(_bits(storage, 0)) if storage.null_count else None
    offsets = np.arange(size + 1, dtype=np.int32) * 36
    buffers = [valid, pa.py_buffer(offsets), pa.py_buffer(rows.tobytes())]
    return pa.Array.from_buffers(pa.string(), size, buffers)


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
