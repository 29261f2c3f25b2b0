"""Verifying replays, and ranking them."""
