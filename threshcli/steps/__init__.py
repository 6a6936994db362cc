"""The steps of a study, a module each. They read and write files, and never print."""
