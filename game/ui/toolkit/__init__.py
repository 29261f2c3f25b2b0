"""Cells, colours, text and keys: what every page is drawn with. It knows nothing of a run."""
