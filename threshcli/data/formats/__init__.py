"""One reader per kind of file. Each finds the columns and yields batches; none judges a cell."""
