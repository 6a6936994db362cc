"""Locked threshold protocols: select, lock, evaluate once, report."""

from typing import TYPE_CHECKING, Any

from threshcli import errors

__version__ = "0.1.0"
__all__ = ["LockedRule", "SelectionResult", "errors", "load_lock", "select"]

if TYPE_CHECKING:
    from threshcli.api.unrecorded import LockedRule, SelectionResult, load_lock, select
else:

    def __getattr__(name: str) -> Any:
        """The API needs NumPy, which most commands must not wait for."""
        if name not in __all__:
            raise AttributeError(f"module 'threshcli' has no attribute {name!r}")
        from threshcli.api import unrecorded as api

        return getattr(api, name)
