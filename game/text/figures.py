"""The rules' figures that messages quote, as ``${name}``, so that no text can fall out of step."""

from game.gm.ai import closing_in, fleeing, monster_actions
from game.gm.encounters import noticing, reaction, recruiting, truces
from game.gm.travel import digging, stragglers
from game.play.finds import SLOTS_KEPT_FREE
from game.rules import combat, npcs
from game.rules.time import ROUND, SECONDS_PER_STEP, TURN_MINUTES
from game.world.porters import WITHIN_CALL

FIGURES = {
    "bulk": combat.BULK,
    "catching_up": stragglers.CATCHING_UP,
    "dig_stress": digging.STRESS,
    "elbow_room": reaction.ELBOW_ROOM,
    "hanging_back": npcs.HANGING_BACK,
    "most_intents": monster_actions.MOST_INTENTS,
    "most_pets": recruiting.MOST_PETS,
    "most_shaken": npcs.MOST_SHAKEN,
    "outright": npcs.OUTRIGHT,
    "round_seconds": ROUND * SECONDS_PER_STEP,
    "shove_tiles": combat.SHOVE_TILES,
    "slots_kept_free": SLOTS_KEPT_FREE,
    "stir_range": noticing.STIR_RANGE,
    "turn_minutes": TURN_MINUTES,
    "truce_rounds": truces.ROUNDS,
    "warns_on": fleeing.WARNS_ON,
    "way_round": closing_in.LONGEST_WAY_ROUND,
    "within_call": WITHIN_CALL,
}
