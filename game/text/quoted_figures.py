"""The rules' figures that messages quote, as ``${name}``, so that no text can fall out of step."""

from game.engine import weapons
from game.gm import descriptions, gm_clock
from game.gm.ai import closing_in, fleeing, monster_actions
from game.gm.moves import landing
from game.gm.npcs import hunting, light_reactions, noticing, reaction, truces
from game.gm.rivals import progress
from game.gm.talk import recruiting, rival_deals
from game.gm.travel import digging_out, stragglers
from game.play.advice.finds import SLOTS_KEPT_FREE
from game.rules import combat, hero, npcs
from game.rules.heirloom_styles import MOST_HEIRLOOMS
from game.rules.time import ROUND, SECONDS_PER_STEP, TURN_MINUTES
from game.world.porters import WITHIN_CALL

FIGURES = {
    "bulk": combat.BULK,
    "catching_up": stragglers.CATCHING_UP,
    "clock_for_a_rest": gm_clock.FOR_A_REST,
    "cowed_by": light_reactions.COWED_BY,
    "draws_from": light_reactions.DRAWS_FROM,
    "far_enough": landing.FAR_ENOUGH,
    "for_the_prize": rival_deals.FOR_THE_PRIZE,
    "head_start": progress.HEAD_START,
    "climbing_turns": progress.CLIMBING_TURNS,
    "loud_round": gm_clock.LOUD_ROUND,
    "next_door": descriptions.NEXT_DOOR,
    "death_money": hero.DEATH_MONEY,
    "devoted_at": npcs.DEVOTED_AT,
    "heirloom_favour": weapons.HEIRLOOM_FAVOUR,
    "most_heirlooms": MOST_HEIRLOOMS,
    "most_loyalty": npcs.MOST_LOYALTY,
    "prey_damage": combat.PREY_DAMAGE,
    "stressed_at": hero.STRESSED_AT,
    "dig_stress": digging_out.STRESS,
    "elbow_room": reaction.ELBOW_ROOM,
    "hanging_back": npcs.HANGING_BACK,
    "most_intents": monster_actions.MOST_INTENTS,
    "most_pets": recruiting.MOST_PETS,
    "most_shaken": npcs.MOST_SHAKEN,
    "outright": npcs.OUTRIGHT,
    "round_seconds": ROUND * SECONDS_PER_STEP,
    "shove_tiles": combat.SHOVE_TILES,
    "slots_kept_free": SLOTS_KEPT_FREE,
    "slow_chase": hunting.SLOW_CHASE,
    "stir_range": noticing.STIR_RANGE,
    "turn_minutes": TURN_MINUTES,
    "truce_rounds": truces.ROUNDS,
    "warns_on": fleeing.WARNS_ON,
    "way_round": closing_in.LONGEST_WAY_ROUND,
    "within_call": WITHIN_CALL,
}
