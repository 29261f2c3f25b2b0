"""What the screen asks before it sends a command that the player might regret."""

from game.packs.content import Content
from game.play.advice.cautions import cautions
from game.play.advice.deadly_commands import gamble
from game.play.commands import Command, Step
from game.play.view import FollowerView, MonsterView, View
from game.text.templates import capitalised, listed, percent, say
from game.text.words import the_monster


def questions(content: Content, view: View, command: Command, limit: float) -> list[str]:
    """The sentences of one question, or none. ``limit`` is the risk that needs no asking."""
    found = cautions(content, view, command)
    facts = _facts(content, view, command) if found else {}
    texts = [say(f"caution.{caution}", **facts) for caution in found]
    if bet := gamble(view, command, limit):
        safer = say("caution.safer", way=bet.safer, risk=percent(bet.safer_risk))
        texts.append(say("caution.risk", risk=percent(bet.risk), safer=safer if bet.safer else ""))
    return [text.removesuffix(" Go on?") for text in texts[:-1]] + texts[-1:]


def _facts(content: Content, view: View, command: Command) -> dict[str, object]:
    npcs: list[FollowerView | MonsterView] = [*view.followers, *view.monsters]
    names = {npc.id: npc.name or the_monster(content.monsters[npc.kind]) for npc in npcs}
    to = command.direction.of(view.hero.pos) if isinstance(command, Step) else None
    other = next((npc for npc in npcs if npc.pos == to), None)
    underfoot = content.terrains.get(view.chart.terrain_at(view.hero.pos)) if view.chart else None
    return {
        "names": capitalised(listed([names[straggler] for straggler in view.stragglers])),
        "name": other and names[other.id],
        "terrain": underfoot and underfoot.name,
    }
