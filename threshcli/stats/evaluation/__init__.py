"""Measuring a fixed threshold on held-out data."""
