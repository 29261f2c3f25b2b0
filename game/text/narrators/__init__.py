"""The events that need more than a template. Importing a module registers its narrators."""

from game.text.narrators import (
    encounters,
    factions,
    fights,
    game_master,
    party,
    places,
    stakes,
    things,
    tricks,
)

__all__ = [
    "encounters",
    "factions",
    "fights",
    "game_master",
    "party",
    "places",
    "stakes",
    "things",
    "tricks",
]
