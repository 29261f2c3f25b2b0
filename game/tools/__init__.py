"""Ways to use the game without its screen."""
