"""A classifier as a Python module: the text of `standalone`, with its constants filled in."""

import re
from collections.abc import Sequence
from importlib import resources
from pprint import pformat
from typing import Any

from threshcli.protocol import values
from threshcli.protocol.spelling import MISSING, SYSTEM_MISSING, label_key
from threshcli.stats.classifier import Classifier, Head, comparator_of


class _Number(float):
    def __repr__(self) -> str:
        return float.__repr__(self).replace("inf", "math.inf")


def as_python(classifier: Classifier, lock_hash: str, na: Sequence[str], probability: bool) -> str:
    """The user's text goes in only as string literals."""
    codes = [repr(values.threshold(code)) for code in na if values.is_number(code)]
    missing = {label_key(word) for word in (*SYSTEM_MISSING, *na, *codes)} | {
        *map(str.lower, MISSING)
    }
    constants = {
        "LOCK_HASH": lock_hash,
        "PROBABILITY": probability,
        "MISSING": sorted(missing),
        "HEADS": [_described(head) for head in classifier.heads],
    }

    def filled(line: re.Match[str]) -> str:
        literal = pformat(constants[line["name"]], width=80, compact=True, sort_dicts=False)
        return f"{line['start']} = {literal}"

    template = resources.files("threshcli.serving").joinpath("standalone.py").read_text("utf-8")
    return re.sub(
        rf"(?m)^(?P<start>(?P<name>{'|'.join(constants)})\b[^=]*) = .*$", filled, template
    )


def _described(head: Head) -> dict[str, Any]:
    cutoffs: dict[str | None, list[float]] = {}
    for cutoff in head.policy.cutoffs:
        cutoffs.setdefault(cutoff.group, []).append(_Number(cutoff.cut.threshold))
    return {
        "name": head.name,
        "score": head.score,
        "levels": [label_key(level) for level in head.levels],
        "per": head.group_column,
        "comparator": comparator_of(head.policy),
        "cutoffs": cutoffs,
    }
