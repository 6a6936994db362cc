"""Progress bars, which appear only once a command has run for a second."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from threshcli.errors import printable
from threshcli.progress import Advance

_PATIENCE = 1.0


@dataclass
class _Task:
    description: str
    total: float | None
    done: float = 0

    def advance(self, amount: float) -> None:
        self.done += amount


class Bars:
    """Shows the innermost task. A run that ends in time never imports rich."""

    def __init__(self) -> None:
        self.due = time.monotonic() + _PATIENCE
        self.tasks: list[_Task] = []

    @contextmanager
    def task(self, description: str, total: float | None) -> Iterator[Advance]:
        self.tasks.append(task := _Task(printable(description)[:40], total))
        finished, painter = threading.Event(), None
        if len(self.tasks) == 1:
            painter = threading.Thread(target=self._paint, args=[finished], daemon=True)
            painter.start()
        try:
            yield task.advance
        finally:
            finished.set()
            if painter:
                painter.join()
            self.tasks.pop()

    def _paint(self, finished: threading.Event) -> None:
        if finished.wait(max(self.due - time.monotonic(), 0.05)):
            return
        from rich.console import Console
        from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

        columns = (
            TextColumn("{task.description}", markup=False),
            BarColumn(30),
            TaskProgressColumn(),
        )
        shown: dict[int, Any] = {}
        with Progress(*columns, console=Console(stderr=True), transient=True) as bars:
            while True:
                task = self.tasks[-1]
                if id(task) not in shown:
                    for old in shown.values():
                        bars.remove_task(old)
                    shown = {id(task): bars.add_task(task.description, total=task.total)}
                bars.update(shown[id(task)], completed=task.done)
                if finished.wait(0.1):
                    return
