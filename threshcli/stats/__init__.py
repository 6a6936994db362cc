"""Arrays in, frozen results out. Nothing here knows a file, a key or a terminal."""
