"""Programs that play whole runs. They know what a player does: the cards and the view."""
