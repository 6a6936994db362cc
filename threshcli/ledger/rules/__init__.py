"""What may be recorded, and with which status. Nothing here does any I/O."""
