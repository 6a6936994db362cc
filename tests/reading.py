"""Reading bytes as a data file, for the tests of the readers."""

import tempfile
from pathlib import Path

from threshcli.data.dataset import Reading
from threshcli.data.sample import read_sample
from threshcli.data.source import opened
from threshcli.protocol.schema import FileFormat


def read(content, known=(), **options):
    """Options are those of Reading and FileFormat."""
    format = {name: options.pop(name) for name in FileFormat.__struct_fields__ if name in options}
    reading = Reading(**{"score": "score", "label": "label"} | options)
    with tempfile.TemporaryDirectory() as folder:
        path = content if isinstance(content, Path) else Path(folder, "data")
        if path is not content:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        with opened(str(path), FileFormat(**format)) as source:
            return read_sample(source, reading, str, default_id=True, known=known)


def pairs(sample):
    return list(zip(sample.rows.scores.tolist(), sample.rows.labels.tolist(), strict=True))
