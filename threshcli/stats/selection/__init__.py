"""Choosing a threshold on selection data, and judging how far to trust the choice."""
