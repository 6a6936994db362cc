"""One view of a result, rendered for the terminal, as Markdown, as HTML and as JSON."""
