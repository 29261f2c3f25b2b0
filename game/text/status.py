"""The party in a few plain words."""

from game.packs.content import Content
from game.play.view import FollowerView, View
from game.text.templates import say
from game.world.state.creatures import Role

_COMPANY = 0xB8FFD8


def follower_glyph(content: Content, follower: FollowerView) -> tuple[str, int]:
    """Followers share one colour. A hireling goes by an initial, since only the hero is an @."""
    glyph = content.monsters[follower.kind].glyph
    initial = follower.name[:1] if follower.name[:1].isascii() else ""
    return (glyph if follower.role is Role.PET else initial or glyph), _COMPANY


def status_lines(content: Content, view: View) -> tuple[str, ...]:
    hero = view.hero
    scores = " ".join(f"{attribute.name} {score}" for attribute, score in hero.scores.items())
    return (
        hero.name,
        f"HD {hero.hd} {scores}",
        say("status.health", armor=hero.armor, full=hero.full_armor, wounds=hero.wounds),
        say("status.slots", stress=hero.stress, free=hero.free_slots),
        say("status.gold", haul=view.tally.haul, loot=hero.loot),
        *(follower.name or content.monsters[follower.kind].name for follower in view.followers),
    )
