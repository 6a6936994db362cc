"""Locked threshold protocols: select, lock, evaluate once, report."""

__version__ = "0.1.0"
