"""Putting a lock to work. Nothing here imports selection or evaluation."""
