"""Pages for safe places and the road."""
