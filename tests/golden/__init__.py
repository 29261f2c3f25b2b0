"""Committed seeds and replays, which must give the same on every machine and release."""
