"""Help for the screen, the walks and the bots. All of it goes by the view alone."""
