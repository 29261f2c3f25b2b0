"""What the screen keeps about an open run."""
