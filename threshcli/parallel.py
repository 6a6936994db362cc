"""Threads for work that NumPy, Arrow and hashlib do outside the interpreter's lock."""

import os
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

WORKERS = min(8, os.cpu_count() or 1)


def in_order(work: Callable[[T], R], items: Iterable[T]) -> Generator[R, None, None]:
    """Like `map`, on threads, holding only a few items at a time."""
    with ThreadPoolExecutor(WORKERS) as pool:
        running: deque[Future[R]] = deque()
        for item in items:
            running.append(pool.submit(work, item))
            if len(running) > WORKERS:
                yield running.popleft().result()
        while running:
            yield running.popleft().result()


def meanwhile(work: Callable[[], R]) -> Future[R]:
    pool = ThreadPoolExecutor(1)
    future = pool.submit(work)
    pool.shutdown(wait=False)
    return future
