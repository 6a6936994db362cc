"""Reading bytes as a data file, for the tests of the readers and of validation."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

from threshcli.data.dataset import Pair, Reading
from threshcli.data.reading import selection_reading
from threshcli.data.sample import read_sample, read_samples
from threshcli.data.source import opened
from threshcli.protocol.assemble import as_texts, assemble, convert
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
    return sample.views[0]


def pairs(sample):
    return list(zip(rows(sample).scores.tolist(), rows(sample).labels.tolist(), strict=True))


def procedure(**options):
    """As a protocol file would give it, with Youden's rule unless it has another."""
    if not options.keys() & {"maximize", "minimize", "threshold", "rule_out"}:
        options["maximize"] = "youden"
    converted = {name: convert(name, as_texts(value), name) for name, value in options.items()}
    return assemble(converted).procedure


def samples(folder, content, readings, join=None, name="data.csv", cohort=None, **format):
    """Text is saved in the folder first. Objections are left in the samples."""

    def saved(data, name):
        if not isinstance(data, str):
            return data
        (folder / name).write_text(data)
        return folder / name

    with ExitStack() as stack:
        source = stack.enter_context(opened(saved(content, name), FileFormat(**format)))
        if join is not None:
            join = stack.enter_context(opened(saved(join, "joined.csv"), FileFormat()))
        return read_samples(source, readings, lambda path: path.name, join=join, cohort=cohort)


def selected(folder, content, join=None, decimal=None, **options):
    """The sample that `select` reads with these options."""
    reading = selection_reading(procedure(**options))
    [sample] = samples(folder, content, [reading], join, decimal=decimal)
    if sample.objection:
        raise sample.objection
    return sample
