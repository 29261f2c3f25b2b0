"""What can be said to a monster, and what comes of it."""
