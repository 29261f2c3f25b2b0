"""A run as plain, saveable state."""
