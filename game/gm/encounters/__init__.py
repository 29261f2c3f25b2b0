"""Rooms with stakes, and what they leave for the way home."""
