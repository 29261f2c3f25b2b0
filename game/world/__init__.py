"""Plain state, and sight, light and paths over it."""
