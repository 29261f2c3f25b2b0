"""The places on a floor that a player may want to look at or walk to."""

from game.packs.content import Content
from game.play.view import View
from game.world.geometry import Pos, distance
from game.world.masks import terrain_mask, tiles_of


def points_of_interest(content: Content, view: View) -> list[Pos]:
    """What the hero has come for, and then the rest from the nearest."""
    places = [find.pos for find in view.finds]
    if view.chart:
        barred = view.chart.shut & ~view.chart.passable
        places += tiles_of(barred)
        places += [*view.chart.caches, *filter(None, (view.chart.up, view.chart.down))]
        places += filter(None, [view.chart.winch])
        kinds = [content.terrains.get(name) for name in view.chart.legend]
        places += tiles_of(terrain_mask(kinds, view.chart.terrain, lambda t: t.use or t.trips))
    places.sort(key=lambda pos: distance(pos, view.hero.pos))
    wanted = {view.prize, *content.ransoms}
    quests = [find.pos for find in view.finds if find.item.kind in wanted]
    return list(dict.fromkeys([*quests, *places]))
