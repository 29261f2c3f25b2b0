"""Replay files, and the frames by which a run is watched or raced."""
