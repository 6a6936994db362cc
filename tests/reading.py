"""Reading bytes as a data file, for the tests of the readers."""

import tempfile
from pathlib import Path

from threshcli.data.dataset import Pair, Reading
from threshcli.data.sample import read_sample
from threshcli.data.source import opened
from threshcli.protocol.schema import FileFormat


def _taken(options, kind):
    return {name: options.pop(name) for name in kind.__struct_fields__ if name in options}


def read(content, **options):
    """Text, bytes, a Path or a frame. Options are those of Pair, Reading and FileFormat."""
    format = FileFormat(**_taken(options, FileFormat))
    pair = Pair(**{"score": "score", "label": "label"} | _taken(options, Pair))
    if isinstance(options.get("positive"), str):
        options["positive"] = (options["positive"],)
    reading = Reading(**{"pairs": (pair,), "optional": ("id",)} | options)
    with tempfile.TemporaryDirectory() as folder:
        if isinstance(content, str | bytes):
            path = Path(folder, "data")
            path.write_bytes(content.encode() if isinstance(content, str) else content)
            content = path
        with opened(content, format) as source:
            sample = read_sample(source, reading, str)
    if sample.objection:
        raise sample.objection
    return sample


def rows(sample):
    """The first score against the first label."""
    first = sample.dataset.reading.pairs[0]
    return sample.frame.rows(first.score, first.label)


def pairs(sample):
    return list(zip(rows(sample).scores.tolist(), rows(sample).labels.tolist(), strict=True))
