"""The parts of the playing screen. Each paints from the view and holds no state of play."""
