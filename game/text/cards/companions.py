"""Who a companion is, and what became of each."""

from game.packs.content import Content
from game.packs.definitions import Persona
from game.packs.occasions import Occasion
from game.play.view import FollowerView, View
from game.text.cards.powers import condition_text, tag_words
from game.text.templates import say
from game.world.state.companions import Parting
from game.world.state.run import Fate


def titled(content: Content, name: str, persona: str) -> str:
    if not persona:
        return name
    return say("companion.titled", name=name, persona=content.personas[persona].name)


def persona_facts(content: Content, persona: Persona, *, found: bool = False) -> str:
    fears = tag_words([persona.fears], many=True)
    facts = [say("companion.facts", likes=say(f"occasion.{persona.likes}.noun"), fears=fears)]
    if persona.seeks:
        key = "companion.content" if found else "companion.seeks"
        facts.append(say(key, name=content.items[persona.seeks.item].name))
    return " ".join(facts)


def fates(content: Content, view: View) -> list[str]:
    """Of all who were ever hired, at the end of a run."""
    how = "survived" if view.ending and view.ending.fate is Fate.DIED else "lived"
    told = {gone.name for gone in view.partings}
    lines = [say("fate.fell", name=name) for name in view.tally.fallen if name not in told]
    lines += [_fate(content, gone, gone.how, gone.depth) for gone in view.partings]
    return lines + [_fate(content, f, how, view.depth) for f in view.followers if f.name]


def _fate(content: Content, who: Parting | FollowerView, how: str, depth: int) -> str:
    text = say(f"fate.{how}", name=titled(content, who.name, who.persona), depth=depth)
    persona, dead = content.personas.get(who.persona), how == Occasion.DEATH
    if persona and who.fulfilled and not dead:
        return f"{text} {persona.after}".strip()
    if persona and persona.seeks and not who.fulfilled and dead:
        return f"{text} {say('fate.unfound', item=content.items[persona.seeks.item].name)}"
    return text


def lone_terms(content: Content, trait: str) -> str:
    condition = content.conditions[trait]
    return say("alone.terms", name=condition.name, does=condition_text(content, condition))
