"""What is on a tile and where it lies, in words. It goes by the view alone."""

from game.engine.context import what
from game.packs.content import Content
from game.play.view import MonsterView, Suspect, View
from game.text.log.lines import Line
from game.text.log.tones import Rank, Tone
from game.text.templates import listed, say
from game.text.words import a_thing, terrain_name
from game.world.grid.geometry import Direction, Pos, bearing, distance
from game.world.state.creatures import Mood
from game.world.state.items import Item


def attitude(monster: MonsterView) -> str:
    """A key under ``[attitude]`` in the messages."""
    if monster.captive:
        return "captive"
    if monster.mood in (Mood.ASLEEP, Mood.HUNTING, Mood.FLEEING):
        return monster.mood.value
    return monster.reaction.value if monster.reaction else "unaware"


def suspect_looks(suspect: Suspect) -> tuple[str, int, str]:
    """Its glyph, colour and name."""
    if looks := suspect.looks:
        return looks.glyph, looks.color, looks.name
    return "?", 0xFFFFFF, say("words.something")


def direction_name(direction: Direction) -> str:
    return say(f"direction.{direction}")


def whereabouts(view: View, pos: Pos) -> str:
    (x, y), here = pos, view.hero.pos
    if distance(pos, here) <= 1:
        way = direction_name(bearing(here, pos))
        return "here" if pos == here else f"beside you to the {way}"
    legs = (
        (abs(y - here[1]), Direction.S if y > here[1] else Direction.N),
        (abs(x - here[0]), Direction.E if x > here[0] else Direction.W),
    )
    return listed(
        [f"{far} {direction_name(way)}" for far, way in sorted(legs, reverse=True) if far]
    )


def with_slots(content: Content, item: Item) -> str:
    """As in "a silver ingot (140 GP, 2 slots)"."""
    name, slots = a_thing(content, what(item)), content.items[item.kind].slots
    if not slots:
        return name
    size = say("words.slots", n=slots)
    return f"{name[:-1]}, {size})" if item.value else f"{name} ({size})"


def lying_at(content: Content, view: View, pos: Pos) -> str:
    """The things there, or else the ground."""
    if suspect := next((suspect for suspect in view.suspects if suspect.pos == pos), None):
        return say("words.odd", name=suspect_looks(suspect)[2])
    things = [
        with_slots(content, find.item) + (" (it has an owner)" if find.claimed else "")
        for find in view.finds
        if find.pos == pos
    ]
    terrain = content.terrains.get(view.chart.terrain_at(pos)) if view.chart else None
    return listed(things) or (terrain_name(terrain) if terrain else "the unknown")


def discoveries(content: Content, before: View, view: View) -> list[Line]:
    """The stairs down and the prize, when the hero first learns where they are."""
    if not (before.chart and view.chart) or before.depth != view.depth:
        return []
    found = {}
    if view.chart.down and not before.chart.down:
        found[say("words.stairs_down")] = view.chart.down
    if view.prize and not (
        before.homeward_bound or any(find.item.kind == view.prize for find in before.finds)
    ):
        name = say("words.the", name=content.items[view.prize].name)
        for find in view.finds:
            if find.item.kind == view.prize:
                found[name] = find.pos
    return [
        Line(
            say("words.found", what=what, where=whereabouts(view, pos)), Tone.GOLD, rank=Rank.MAJOR
        )
        for what, pos in found.items()
    ]
