"""Builds and stocks floors from the seed and the packs."""
