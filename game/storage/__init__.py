"""Runs on disk: the journal, snapshots, and the list of saves."""
