"""What talk rests on: a story for a bluff, and an edge for a threat (WITS-4)."""

from game.engine import events
from game.engine.context import Context
from game.packs.definitions import Nature, RuleTag, System
from game.rules.npcs import Pretext, Topic
from game.world.state.creatures import Creature, Monster
from game.world.state.items import Item
from game.world.world import World

_FAR_STRONGER = 3
"""Times their HD."""
_EASILY_COWED = 2


def story(world: World, monster: Monster) -> Pretext | None:
    """The one that the hero would use. What costs nothing comes first."""
    if RuleTag.DISGUISE in world.traits(world.hero).tags:
        return Pretext.DISGUISE
    known = world.state.factions.pretexts.get(world.species(monster).faction or "")
    return known or (Pretext.TOKEN if _token(world, monster) else None)


def _has_stories(world: World) -> bool:
    return System.STORIES in world.mode.systems


def _token(world: World, monster: Monster) -> tuple[Creature, Item] | None:
    faction = world.species(monster).faction
    for member in world.party if faction and _has_stories(world) else ():
        for item in member.inventory:
            if world.gear(item).token_of == faction:
                return member, item
    return None


def use_story(context: Context, monster: Monster, *, believed: bool) -> None:
    """What was learnt serves once. A token serves until it is seen through, and is then taken."""
    world = context.world
    used = story(world, monster)
    if used in (Pretext.NAME, Pretext.OVERHEARD):
        del context.state.factions.pretexts[world.species(monster).faction or ""]
    elif used is Pretext.TOKEN and not believed and (token := _token(world, monster)):
        token[0].remove(token[1])
        monster.inventory.append(token[1])


def learn(context: Context, monster: Monster, what: Pretext) -> None:
    """From one of the folk, about its own faction."""
    species = context.world.species(monster)
    faction = species.faction if species.nature is Nature.FOLK else None
    if faction and faction not in context.state.factions.pretexts and _has_stories(context.world):
        context.state.factions.pretexts[faction] = what
        context.emit(events.StoryLearnt(faction, what))


def edges(world: World, monster: Monster) -> list[str]:
    """The reasons that they have to fear the party."""
    group, members = world.group(monster), world.members(monster.group)
    theirs = sum(max(1, member.hd) for member in members)
    reasons = {
        "shaken": group.nerve.shaken,
        "fearsome": RuleTag.FEARSOME in world.traits(world.hero).tags,
        "losses": group.bloodied and len(members) < group.size,
        "bleeding": group.bloodied and world.speaker(monster).wounds,
        "numbers": sum(member.hd for member in world.party) >= _FAR_STRONGER * theirs,
    }
    return [reason for reason, holds in reasons.items() if holds]


def threat_bonus(world: World, monster: Monster) -> int:
    """What a threat adds to their morale roll, besides how shaken they are."""
    cowed = Topic.THREATEN in world.species(world.speaker(monster)).talk.swayed_by
    return sum(edge != "shaken" for edge in edges(world, monster)) + _EASILY_COWED * cowed
