"""Programs that play whole runs. They know the cards and the view, as a player does, and no more."""
