"""What happened, as far as the hero could tell. ``text.log.narrate`` puts these into words."""

# ruff: noqa: F403
from game.engine.events.base import *
from game.engine.events.encounters import *
from game.engine.events.fights import *
from game.engine.events.game_master import *
from game.engine.events.journeys import *
from game.engine.events.magic import *
from game.engine.events.meetings import *
from game.engine.events.party import *
from game.engine.events.things import *
