"""Explore, travel, run and flee. Each sees only the view, and says why when it stops."""
