"""Signed events, the rules that order them, and the folder that holds them."""
