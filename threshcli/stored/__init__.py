"""The signed formats, and the way from each to the working types."""
