"""A warning or a note, as a code and the facts that it states."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any, Self

from msgspec import Struct

from threshcli.messages import evaluation_messages, ledger_messages, selection_messages

_WORDING: Mapping[str, Callable[..., str]] = {
    **selection_messages.WORDING,
    **evaluation_messages.WORDING,
    **ledger_messages.WORDING,
}


class Notice(Struct, frozen=True):
    """`facts` are numbers, text and lists of them, so that they can be stored as they are."""

    code: str
    facts: dict[str, Any] = {}
    text: str | None = None  # format 1 stored the sentence itself

    @classmethod
    def of(cls, code: StrEnum, **facts: Any) -> Self:
        return cls(code.value, facts)

    @property
    def message(self) -> str:
        if self.text is not None:
            return self.text
        if self.code in _WORDING:
            return _WORDING[self.code](**self.facts)
        return "A later release recorded this. Upgrade threshcli to read it."
