"""The rules' figures that messages quote, as ``${name}``, so that no text can fall out of step."""

from game.gm.encounters import noticing, reaction, talk
from game.gm.travel import digging, stragglers
from game.play.finds import SLOTS_KEPT_FREE
from game.rules.time import ROUND, SECONDS_PER_STEP, TURN_MINUTES
from game.world.porters import WITHIN_CALL

FIGURES = {
    "catching_up": stragglers.CATCHING_UP,
    "dig_stress": digging.STRESS,
    "elbow_room": reaction.ELBOW_ROOM,
    "most_pets": talk.MOST_PETS,
    "round_seconds": ROUND * SECONDS_PER_STEP,
    "slots_kept_free": SLOTS_KEPT_FREE,
    "stir_range": noticing.STIR_RANGE,
    "turn_minutes": TURN_MINUTES,
    "within_call": WITHIN_CALL,
}
