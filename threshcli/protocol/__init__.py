"""The one schema behind flags, protocol files and locks."""
