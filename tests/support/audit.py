"""What must hold of any run between any two commands."""

from typing import NamedTuple

import msgspec

from game.engine import events
from game.gm.npcs import favours
from game.rules.gear import HANDS
from game.rules.hero import XP_PER_MONSTER_HD, next_hd_cost
from game.tools.bot_protocol import answer_lines
from game.world.state.creatures import Mood
from tests.support.saves import restored

PAYMENTS = (
    events.MoveAverted
    | events.Bought
    | events.Gossiped
    | events.Hired
    | events.Inscribed
    | events.Mapped
    | events.Researched
    | events.SharePaid
    | events.WagesPaid
    | events.WinchMended
    | events.Worked
)


def check(world):
    """Slots, hands, and one creature to a tile."""
    if world.state.ending:
        return
    for member in world.party:
        assert world.free_slots(member) >= 0, f"{member.name}'s pack is overfilled"
        held = [member.item(item) for item in member.held]
        assert None not in held, f"{member.name} holds something that is not in the pack"
        assert sum(world.gear(item).hands for item in held) <= HANDS, f"{member.name} holds {held}"
    creatures = [*world.party, *world.monsters]
    assert not any(creature.dead for creature in creatures), "the dead are still about"
    assert not any(c.wounds < 0 or world.armor(c) < 0 for c in creatures), "a count is below 0"
    assert min(world.hero.gold, world.hero.savings) >= 0, "the purse is overdrawn"
    if world.underground:
        places = [creature.pos for creature in creatures]
        assert len(set(places)) == len(places), f"two creatures share a tile: {places}"
        assert not any(world.map.terrain(pos).solid for pos in places), "someone is in a wall"


class Books(NamedTuple):
    """``coin`` is the part of the wealth that has yet to be banked."""

    wealth: int
    coin: int
    haul: int
    xp: int
    pending: int
    beaten_hd: int

    @classmethod
    def of(cls, world):
        hero, tally = world.hero, world.state.tally
        beaten = (*tally.defeated.items(), *tally.outwitted.items())
        return cls(
            hero.wealth,
            hero.coin,
            tally.haul,
            sum(map(next_hd_cost, range(hero.hd))) + hero.xp,
            hero.xp_pending,
            sum(world.content.monsters[kind].hd * count for kind, count in beaten),
        )


def check_books(world, before, news):
    """Every GP and XP that has come or gone is in the news."""
    change = Books(*(new - old for new, old in zip(Books.of(world), before, strict=True)))
    banked = [event for event in news if isinstance(event, events.Banked)]
    assert change.haul == sum(event.gold for event in banked), "the haul is not what was banked"
    assert change.xp == sum(event.xp for event in banked), "XP has come from nowhere"
    earned = change.pending + sum(event.monster_xp for event in banked)
    assert earned == XP_PER_MONSTER_HD * change.beaten_hd, "monsters have paid the wrong XP"
    income = sum(_income(world.content, event) for event in news)
    if banked:
        income += change.haul - before.coin
    assert change.wealth == income, f"{change.wealth:+} GP, but {income:+} in {news}"


def _income(content, event):
    match event:
        case events.Sold(gold=gold) | events.Gifted(gold=gold):
            return gold
        case events.GoldChanged(gold, lost):
            return -gold if lost else gold
        case events.Talked(gold=gold, agreed=True, outright=True):
            return -gold
        case events.RoadChosen(scene, choice):
            return -content.scenes[scene].choices[choice - 1].price
        case events.Asked(person, topic, choice) if choice:
            asked = next(x for x in content.persons[person].topics if x.id == topic)
            return -asked.choices[choice - 1].price
        case events.PickedUp(who, what) | events.Gained(who, what) if who.friend:
            return 0 if content.items[what.kind].slots else what.value
    return -event.gold if isinstance(event, PAYMENTS) else 0


def check_secrets(run):
    """A copy of the run, in which what the hero has never met is different, looks the same.

    One thing is told on purpose: that a creature within earshot has a favour to ask. So what that
    favour is about stays as it is.
    """
    honest, altered = restored(run), restored(run)
    world, chart = altered.world, honest.view().chart
    if chart is None:
        return
    floor, sensed = world.floor, {sighting.pos for sighting in honest.view().sightings}

    askers = [m for m in floor.monsters if chart.visible[m.pos] or honest.view().monster(m.id)]
    errands = {need[0].mark for m in askers if (need := favours.favour_wanted(world, m))}

    def unmet(monster):
        alone = not any(m.mind.met for m in floor.monsters if m.group == monster.group)
        dark = not (
            world.content.monsters[monster.kind].light or any(i.lit for i in monster.inventory)
        )
        quiet = monster.mind.mood is not Mood.HUNTING and monster.pos not in sensed
        return alone and dark and quiet and monster not in askers and monster.group not in errands

    floor.monsters = [monster for monster in floor.monsters if not unmet(monster)]
    floor.items = [
        x for x in floor.items if chart.terrain[x.pos] or x.item.lit or x.item.id in errands
    ]
    floor.wanderers.clear()
    for cache in floor.hidden:
        cache.item.value += 1
    altered._adopt(altered.progress(), run.content)
    told, told_otherwise = (next(answer_lines(copy, [])) for copy in (honest, altered))
    for reply in (told, told_otherwise):
        reply |= reply.pop("view")
    leaks = [key for key in told if told[key] != told_otherwise[key]]
    assert not leaks, f"the view gives away something unseen, in {leaks}"
    assert b'"secret"' not in msgspec.json.encode(told), "an item's true nature shows"
