"""The map, and the pages that open only over it."""
