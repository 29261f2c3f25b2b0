"""The keys that are most worth showing in the mine just now."""

from game.packs.definitions import ItemKind
from game.play.assist import engage
from game.play.commands import Command
from game.play.commands.base import verb_of
from game.ui.pages.actions import above_deepest, quarry
from game.ui.pages.talk import listeners
from game.ui.seat import Seat


def suggestions(seat: Seat) -> list[tuple[str, str]]:
    """Actions, each with a word or two, and the best first."""
    view, chart = seat.view, seat.view.chart
    if chart is None:
        return []
    here, hints = view.hero.pos, [("conjure", "call up"), ("reload", "reload")] * seat.shell.sandbox
    cache = chart.terrain_at(here) == seat.content.regions[chart.region].cache
    if view.underfoot:
        hints.append(("take", "pick up"))
    if here in (chart.up, chart.down) or seat.content.terrains[chart.terrain_at(here)].descends:
        hints.append(("ascend", "go up") if here == chart.up else ("descend", "go down"))
    hints += [("ascend", "winch")] * bool(view.at_winch)
    hints += [("talk", "talk")] * bool(listeners(seat))
    hints += [("cast", "cast")] * bool(view.hero.spells and view.monsters)
    if (foe := quarry(seat)) and not view.haven:
        hints += [("fight", _verb(engage(view, foe))), ("push", "push")]
    elif view.fight:
        hints.append(("fight", "wait for it"))
    if view.fight:
        weapons = (seat.content.items[item.kind] for item in view.hero.pack)
        shoots = any(gear.kind is ItemKind.WEAPON and gear.range for gear in weapons)
        hints += [
            ("wait", "wait"),
            ("flee", "flee"),
            ("fire", "fire" if shoots else "throw"),
            ("look", "look"),
        ]
        return [*hints, ("next-foe", "next foe"), ("danger", "danger"), ("use", "use")]
    hints += [("search", "search")] * cache
    laden = not seat.mode.hoists and (view.hero.free_slots < 3 or view.hero.wounds)
    if view.has_prize or laden:
        hints.append(("homeward", "walk home"))
    if above_deepest(seat) and not view.has_prize:
        hints.append(("deepest", f"to floor {view.tally.deepest}"))
    hints += [
        ("explore", "explore"),
        *[("light", "light")] * (not view.has_light),
    ]
    if chart.down and here != chart.down and not view.has_prize:
        hints.append(("descend", "to the stairs"))
    return [
        *hints,
        ("look", "look"),
        ("pack", "pack"),
        ("log", "log"),
    ]


def _verb(command: Command) -> str:
    return verb_of(type(command)) if hasattr(command, "push") else "close in"
