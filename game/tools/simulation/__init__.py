"""Bots playing many runs, and the figures that come of them."""
