"""Options and exit codes. This is the only code that prints."""
