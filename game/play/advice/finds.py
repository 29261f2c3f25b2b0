"""What a player would do about a thing that lies on the floor. It goes by the view alone."""

from enum import StrEnum

from game.engine.things.who_carries import is_plain_arms
from game.gm.npcs.reaction import ELBOW_ROOM
from game.packs.content import Content
from game.packs.definitions import Gear, ItemKind, RuleTag
from game.play.commands import Give
from game.play.view import Find, View
from game.world.grid.geometry import Pos, distance
from game.world.porters import WITHIN_CALL, calling_distance
from game.world.state.creatures import Role

SLOTS_KEPT_FREE = 2
"""Exploring picks things up unasked only while this many slots are left for pushing."""
KEEP_OFF = 3
"""Exploring comes no nearer than this to a named foe."""
_SLOTS_FOR_LOOT = 4
"""Small stores are left while the hero has no more free slots than this."""
_A_FORTUNE = 500
"""In GP. It is worth the slots that are otherwise kept free for pushing."""


class FindAdvice(StrEnum):
    TAKE = "take"
    ASK = "ask"
    MAKE_ROOM = "make-room"
    JUNK = "junk"
    # The rest are reasons for leaving something that the player may yet want.
    NO_ROOM = "no-room"
    OWNED = "owned"
    GUARDED = "guarded"
    DROPPED = "dropped"
    PASSED = "passed"


def judge(content: Content, view: View, find: Find) -> FindAdvice:
    gear = content.items[find.item.kind]
    wanted = gear.kind is ItemKind.TREASURE or gear.id in content.asked_for
    precious = wanted or gear.magic or bool(find.item.spell)
    if not (precious or find.choice or _is_useful(content, view, find, gear)):
        return FindAdvice.JUNK
    if find.item.lit and not any(item.lit for m in view.party for item in m.inventory):
        return FindAdvice.TAKE if view.hero.free_slots >= gear.slots else FindAdvice.NO_ROOM
    if find.dropped:
        return FindAdvice.DROPPED if precious else FindAdvice.JUNK
    if find.claimed:
        return FindAdvice.OWNED
    if any(distance(court, find.pos) <= 3 * KEEP_OFF for court in named_foes(content, view)):
        return FindAdvice.GUARDED
    if any(distance(seen.pos, find.pos) <= ELBOW_ROOM for seen in view.sightings):
        return FindAdvice.GUARDED
    if _has_a_catch(view, find, gear):
        if gear.slots > view.hero.free_slots and gear.kind is ItemKind.WEAPON and not find.choice:
            return FindAdvice.NO_ROOM
        return FindAdvice.PASSED if find.visited else FindAdvice.ASK
    spare = 0 if find.item.value >= _A_FORTUNE else SLOTS_KEPT_FREE if precious else _SLOTS_FOR_LOOT
    if _has_room(view, find, gear, spare):
        return FindAdvice.TAKE
    if precious and hand_overs(content, view, find):
        return FindAdvice.TAKE
    if not (precious or is_plain_arms(gear)):
        return FindAdvice.JUNK
    tempting = not find.visited and _is_tempting(content, view, find, gear)
    return FindAdvice.MAKE_ROOM if tempting else FindAdvice.NO_ROOM


def hand_overs(content: Content, view: View, find: Find) -> list[Give]:
    """Those that make room for it at no cost: stores to any hireling, and treasure to a bearer.

    None are given if there is room already, or if they would not make enough.
    """
    gear = content.items[find.item.kind]
    if view.fight or _has_room(view, find, gear, SLOTS_KEPT_FREE):
        return []
    near = [f for f in view.followers if distance(f.pos, view.hero.pos) <= WITHIN_CALL]
    room = {f.id: f.free_slots for f in near if f.role is not Role.PET}
    short, gifts = gear.slots + SLOTS_KEPT_FREE - view.hero.free_slots, []
    for item in view.hero.inventory:
        own = content.items[item.kind]
        stores = own.kind in (ItemKind.SUPPLY, ItemKind.LIGHT) and not (own.magic or item.lit)
        takers = near if stores else view.bearers_of(own) if item.value else []
        taker = next((f.id for f in takers if room.get(f.id, 0) >= own.slots > 0), None)
        if taker and short > 0:
            gifts.append(Give(item.id, taker))
            room[taker] -= own.slots
            short -= own.slots
    return gifts if short <= 0 else []


def named_foes(content: Content, view: View) -> list[Pos]:
    """Where named foes are, who have yet to be dealt with."""
    return [seen.pos for seen in view.sightings if content.monsters[seen.kind].is_named]


def _is_useful(content: Content, view: View, find: Find, gear: Gear) -> bool:
    own = [content.items[item.kind] for item in view.hero.inventory]
    if gear.id in content.keepsakes:
        return True
    if gear.token_of:
        return gear not in own
    if is_plain_arms(gear):
        return not find.outclassed
    if gear.kind is ItemKind.AMMO:
        return any(arm.ammo == (gear.counts_as or gear.id) for arm in own) and own.count(gear) < 2
    if gear.kind is ItemKind.WEAPON:
        return not any(arm.range and arm.damage >= gear.damage for arm in own) and gear not in own
    if gear.is_key or gear.kind in (ItemKind.SUPPLY, ItemKind.LIGHT):
        return True
    return bool(gear.use or gear.grants) and not gear.for_supply


def _has_a_catch(view: View, find: Find, gear: Gear) -> bool:
    """Whether there is more to weigh up about it than its slots."""
    new_style = gear.kind is ItemKind.WEAPON and not is_plain_arms(gear)
    new_style &= bool(gear.range) or not gear.magic
    takes_time = gear.kind is ItemKind.ARMOR and not gear.magic
    noisy = RuleTag.NOISY in gear.tags
    return gear.id == view.prize or find.choice or noisy or new_style or takes_time


def _has_room(view: View, find: Find, gear: Gear, spare: int) -> bool:
    if not gear.slots or view.hero.free_slots - gear.slots >= spare:
        return True
    if gear.kind is ItemKind.TREASURE:
        porters = view.bearers_of(gear)
    elif view.hero.free_slots - gear.slots >= SLOTS_KEPT_FREE or _is_a_second(view, gear):
        porters = [follower for follower in view.followers if follower.role is Role.FIGHTER]
    else:
        porters = []
    reach = calling_distance(in_a_fight=bool(view.fight))
    return any(
        porter.free_slots >= gear.slots and distance(porter.pos, view.hero.pos) <= reach
        for porter in porters
    )


def _is_a_second(view: View, gear: Gear) -> bool:
    stores = gear.kind in (ItemKind.SUPPLY, ItemKind.LIGHT) and not gear.magic
    return stores and any(item.kind == gear.id for item in view.hero.inventory)


def _is_tempting(content: Content, view: View, find: Find, gear: Gear) -> bool:
    """Whether it fits at a pinch, or is better than some treasure that is being carried."""
    if gear.id in content.asked_for:
        return True
    if view.hero.free_slots >= gear.slots:
        return bool(find.item.value or gear.magic or find.item.spell)
    carried = [item for member in view.party for item in member.inventory if item.value]
    worths = [item.value / max(1, content.items[item.kind].slots) for item in carried]
    return find.item.value / gear.slots > min(worths, default=0)
