"""Remarks about the ledger, models and overlap between files."""

from collections.abc import Callable
from enum import StrEnum


class LedgerCode(StrEnum):
    pass


WORDING: dict[str, Callable[..., str]] = {}
