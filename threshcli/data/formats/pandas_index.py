"""A pandas index of evenly spaced whole numbers, which Arrow and Parquet keep only as metadata."""

import pyarrow as pa


def stored_ranges(schema: pa.Schema, rows: int) -> dict[str, range]:
    """The named ones. One of another length is left from before the rows were filtered or split."""
    try:
        ranges = {
            str(index["name"]): range(index["start"], index["stop"], index["step"])
            for index in (schema.pandas_metadata or {}).get("index_columns", ())
            if isinstance(index, dict) and index["name"] is not None
        }
        fitting = {name: values for name, values in ranges.items() if len(values) == rows}
    except (ValueError, KeyError, TypeError, AttributeError, OverflowError):
        return {}  # pandas did not write this
    return {name: values for name, values in fitting.items() if name not in schema.names}
