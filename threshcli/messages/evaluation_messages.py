"""Remarks about data and the figures measured on them."""

from collections.abc import Callable
from enum import StrEnum


class EvaluationCode(StrEnum):
    pass


WORDING: dict[str, Callable[..., str]] = {}
