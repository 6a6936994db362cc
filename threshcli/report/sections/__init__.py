"""The words and tables of a report, a module for each subject."""
