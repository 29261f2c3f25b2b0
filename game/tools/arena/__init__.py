"""Staged fights, to compare the exact odds with play."""
