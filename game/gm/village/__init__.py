"""Business in safe places: hiring, rest, the shop and the scribe."""
