"""Remarks about a choice of threshold."""

from collections.abc import Callable
from enum import StrEnum


class SelectionCode(StrEnum):
    pass


WORDING: dict[str, Callable[..., str]] = {}
