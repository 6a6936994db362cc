"""Charts laid out as shapes and labels, or as characters, for the renderers to write."""
