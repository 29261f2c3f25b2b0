"""Powers and their effects: whom they reach, when they work, and what they do."""
