"""A run that is being played and saved, and opening it again."""
