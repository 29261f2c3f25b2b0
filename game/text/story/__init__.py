"""What a run is for, what is afoot in it, and what it came to."""
