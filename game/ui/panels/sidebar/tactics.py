"""What a fight offers besides a blow, in a few words: an intent, a shove, and the foes' nerve."""

from game.packs.content import Content
from game.play.odds.forecast import ShoveOption
from game.play.odds.marked_tiles import IntentView
from game.play.view import MonsterView, View
from game.rules.npcs import Shock
from game.text.cards.gists import power_gist
from game.text.cards.powers import power_text
from game.text.templates import percent, say
from game.text.words import the_monster
from game.ui.panels.sidebar.party import Lines
from game.ui.toolkit import theme
from game.ui.toolkit.spans import plain


def alarm_line(content: Content, view: View) -> Lines:
    """For a hero who stands where something will land. Armor may hide that from the risk."""
    coming = [intent for intent in view.intents if view.hero.pos in intent.tiles]
    gists = (power_gist(content, content.windups[x.power][1]) or x.name for x in coming)
    return (
        [plain(f"! Aimed at you: {', '.join(dict.fromkeys(gists))}", theme.WARNING)]
        if coming
        else []
    )


def intent_text(content: Content, intent: IntentView) -> str:
    when = say("intent.due" if intent.due else "intent.later")
    does = power_text(content, content.windups[intent.power][1], user="itself", whom="you")
    answer = f" {say('intent.break')}" if intent.owner else ""
    return f"{say('intent.lands', name=intent.name, when=when)} It {does}.{answer}"


def shove_gain(content: Content, shove: ShoveOption) -> str:
    if shove.into:
        return f"into {content.terrains[shove.into].name}"
    if shove.interrupts:
        return "stops it"
    return "it reels" if shove.slams else "two tiles back"


def shove_line(
    content: Content, view: View, shove: ShoveOption | None, pushes: int, *, glyph: bool = True
) -> Lines:
    """It names the foe by its ``glyph``, or else in words."""
    if not (shove and shove.worthwhile and (foe := view.monster(shove.target))):
        return []
    species, ink = content.monsters[foe.kind], theme.GOOD if shove.into else theme.TEXT
    odds = f": {shove_gain(content, shove)}, {percent(shove.chance(pushes))}"
    whom = species.glyph if glyph else the_monster(species)
    return [
        [
            ("shove " if glyph else "Shove ", theme.TEXT),
            (whom, theme.Ink(species.color, bold=True)),
            (odds, ink),
        ]
    ]


def nerve_line(foe: MonsterView | None) -> Lines:
    if foe and foe.defiant:
        return [plain(say("nerve.defiant"), theme.ALERT)]
    if not (foe and (nerve := foe.nerve)):
        return []
    lone = nerve.shock is Shock.FIRST_WOUND and not nerve.needs
    cause = say("nerve.lone" if lone else f"nerve.{nerve.shock}", n=nerve.needs)
    key = "nerve.yield" if nerve.shock is Shock.LAST_LEGS else "nerve.chance"
    odds = say(key, chance=percent(nerve.chance))
    return [[(odds, theme.GOOD if foe.shaken else theme.FAINT), (cause, theme.TEXT)]]
