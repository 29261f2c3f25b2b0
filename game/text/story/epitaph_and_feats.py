"""The story of a run: what is asked of the hero, and what it all came to."""

from collections import Counter

from game.packs.content import Content
from game.packs.definitions import RuleTag
from game.play.view import View
from game.text.story.goals import goal_text, object_of
from game.text.templates import listed, say, sentence
from game.text.words import being, date, errand_subject, item_name, some, some_monster
from game.world.state.errands import Errand
from game.world.state.items import Item
from game.world.state.run import FAILED, GAVE_UP, Ending, Fate


def cause(content: Content, ending: Ending) -> str:
    if ending.cause in content.monsters:
        return some_monster(content.monsters[ending.cause])
    if ending.cause in content.items:
        return some(content.items[ending.cause].name)
    for named in (content.terrains, content.spells, content.moves):
        if ending.cause in named:
            return say("words.the", name=named[ending.cause].name)
    if ending.cause in content.conditions:
        return being(content.conditions[ending.cause])
    return say("account.misadventure")


def epitaph(content: Content, view: View) -> str:
    hero, day = view.hero, date(view.clock)
    it = object_of(content, view.goal, view.prize, view.quarry)
    if view.ending is None or view.ending.fate is Fate.WON:
        return goal_text(content, view, "won", name=hero.name, date=day)
    if view.ending.fate is Fate.RETIRED or view.ending.cause in (GAVE_UP, FAILED):
        key = "retired" if view.ending.fate is Fate.RETIRED else view.ending.cause.replace("-", "_")
        undone = say(f"goal.{view.goal}.undone", it=it)
        return sentence(f"account.{key}", name=hero.name, undone=undone, it=it, date=day)
    if view.chart is None:
        return sentence("account.died_on_the_road", name=hero.name, date=day)
    return sentence(
        "account.died_with_prize" if view.homeward_bound else "account.died",
        name=hero.name,
        cause=cause(content, view.ending),
        place=content.regions[view.chart.region].name,
        depth=view.depth,
        date=day,
        so_near=say(f"goal.{view.goal}.so_near", it=it),
    )


def feats(content: Content, view: View) -> list[str]:
    tally, hero = view.tally, view.hero
    lines = [say("account.figures", hd=hero.hd, pushes=tally.pushes, rests=tally.rests)]
    if tally.stakes:
        gold = f"{tally.staked:,}"
        lines.append(say("account.stakes", won=tally.stakes_won, stakes=tally.stakes, gold=gold))
    for key, counts in (("defeated", tally.defeated), ("outwitted", tally.outwitted)):
        ranked = sorted(counts, key=lambda kind: -content.monsters[kind].hd)
        if foes := [some_monster(content.monsters[kind], counts[kind]) for kind in ranked]:
            lines.append(say(f"account.{key}", foes=listed(foes)))
    if hero.loot:
        lines.append(say("account.lost", gold=hero.loot))
    return lines


def build_text(content: Content, view: View) -> str:
    names = [content.items[name].name for name in view.hero.heirlooms]
    return say("account.build", names=listed(names)) if names else ""


def to_hand(content: Content, view: View) -> str:
    """What the hero might yet have tried."""
    hero = view.hero

    def usable(item: Item) -> bool:
        gear = content.items[item.kind]
        charged = gear.use and not (gear.uses and item.used >= gear.uses)
        return bool(charged or item.spell or gear.mysterious or RuleTag.FOOD in gear.tags)

    counts = Counter(item_name(content, item) for item in hero.inventory if usable(item))
    things = [name + (f" ×{count}" if count > 1 else "") for name, count in counts.items()]
    if hero.free_slots > 0:
        things += [say("account.spell", name=content.spells[name].name) for name in hero.spells]
        things.append(say("account.slots_to_push", n=hero.free_slots))
    return (
        say("account.to_hand", things=listed(things)) if things else say("account.nothing_to_hand")
    )


def favour_text(content: Content, favour: Errand) -> str:
    return say(
        f"favour.{favour.goal}",
        faction=content.factions[favour.name].name,
        subject=errand_subject(content, favour.goal, favour.subject),
        depth=favour.depth,
        gold=favour.gold,
    )
