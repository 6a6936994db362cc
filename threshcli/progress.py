"""Long work announces itself here, and whoever owns the terminal may listen."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar

Advance = Callable[[float], None]
Listener = Callable[[str, float | None], AbstractContextManager[Advance]]


@contextmanager
def _silent(description: str, total: float | None) -> Iterator[Advance]:
    yield lambda amount: None


listener: ContextVar[Listener] = ContextVar("listener", default=_silent)
notified: ContextVar[Callable[[str], None]] = ContextVar("notified", default=lambda message: None)


def task(description: str, total: float | None = None) -> AbstractContextManager[Advance]:
    return listener.get()(description, total)


def notify(message: str) -> None:
    """Say something that is no result and no warning, such as that a ledger was started."""
    notified.get()(message)
