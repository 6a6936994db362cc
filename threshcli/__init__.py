"""Locked threshold protocols: select, lock, evaluate once, report."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from threshcli import errors

__version__ = "0.2.0"
__all__ = [
    "Choice",
    "LockedRule",
    "Look",
    "Result",
    "SelectionResult",
    "Study",
    "errors",
    "load_lock",
    "select",
]

if TYPE_CHECKING:
    from threshcli.api.locked_rule import LockedRule, load_lock
    from threshcli.api.study import Study
    from threshcli.api.study_results import Choice, Look, Result
    from threshcli.api.unrecorded import SelectionResult, select
else:
    _MODULES = {
        "locked_rule": ("LockedRule", "load_lock"),
        "study_results": ("Choice", "Look", "Result"),
        "study": ("Study",),
        "unrecorded": ("SelectionResult", "select"),
    }

    def __getattr__(name: str) -> Any:
        """Each name loads its libraries on first use, so that no command waits for another's."""
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"threshcli.api.{module}"), name)
        raise AttributeError(f"module 'threshcli' has no attribute {name!r}")
