"""The game master's own moves: choosing one, and carrying it out (CLOCK-2)."""
