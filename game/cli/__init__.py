"""Argument parsing and printing. The rest of the game is imported only when it is needed."""
