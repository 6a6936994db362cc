"""Any source becomes Arrow batches, which one validation turns into a Sample."""
