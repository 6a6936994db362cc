"""Which figures a report has, with their numbers and captions."""
