"""What a pack can define. Field names are the TOML keys.

Each key is described once, in ``text/messages/keys.toml``, from which the reference is made.
"""

# ruff: noqa: F403
from game.packs.bands_and_places import Band as Band
from game.packs.bands_and_places import Where as Where
from game.packs.definitions.base import *
from game.packs.definitions.companies import *
from game.packs.definitions.conditions import *
from game.packs.definitions.encounters import *
from game.packs.definitions.heirlooms import *
from game.packs.definitions.items import *
from game.packs.definitions.modes import *
from game.packs.definitions.monsters import *
from game.packs.definitions.moves import *
from game.packs.definitions.personas import *
from game.packs.definitions.regions import *
from game.packs.definitions.situations import *
from game.packs.definitions.spells import *
from game.packs.definitions.stories import *
from game.packs.definitions.terrain import *
