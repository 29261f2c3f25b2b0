"""Faults that show only when keys or entries are read together."""
