"""Plain mode: the same pages, read out line by line for screen readers."""
