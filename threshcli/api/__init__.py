"""The Python interface. The command line is one of its clients."""
