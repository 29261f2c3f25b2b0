"""The game master: what is decided in play, rather than by the rules alone."""
