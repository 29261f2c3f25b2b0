"""The events that need more than a template. Importing a module registers its narrators."""

from game.text.log.narrators import (
    encounters,
    factions,
    fights,
    game_master,
    intents_and_shoves,
    meetings,
    party,
    places,
    things,
)

__all__ = [
    "encounters",
    "factions",
    "fights",
    "game_master",
    "intents_and_shoves",
    "meetings",
    "party",
    "places",
    "things",
]
