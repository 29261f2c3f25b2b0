"""Tiles, masks and paths. Nothing here knows of a run."""
