"""Entries of the packs, told from their definitions."""
