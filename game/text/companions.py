"""Who a companion is, and what became of each."""

from game.packs.content import Content
from game.packs.definitions import Persona
from game.play.view import View
from game.text.powers import condition_text, tag_words
from game.text.templates import say
from game.world.state import Fate, Parting


def titled(content: Content, name: str, persona: str) -> str:
    if not persona:
        return name
    return say("companion.titled", name=name, persona=content.personas[persona].name)


def persona_facts(content: Content, persona: Persona, *, found: bool = False) -> str:
    fears = tag_words([persona.fears], many=True)
    facts = [say("companion.facts", likes=say(f"liking.{persona.likes}"), fears=fears)]
    if persona.seeks:
        key = "companion.content" if found else "companion.seeks"
        facts.append(say(key, name=content.items[persona.seeks.item].name))
    return " ".join(facts)


def fates(content: Content, view: View) -> list[str]:
    """Of all who were ever hired, at the end of a run."""
    how = "survived" if view.ending and view.ending.fate is Fate.DIED else "lived"
    staying = [
        Parting(follower.name, follower.persona, how, view.depth, follower.content)
        for follower in view.followers
        if follower.name
    ]
    told = {gone.name for gone in view.partings}
    unrecorded = [Parting(name, "", "fell", 0) for name in view.tally.fallen if name not in told]
    return [_fate(content, parting) for parting in (*unrecorded, *view.partings, *staying)]


def _fate(content: Content, parting: Parting) -> str:
    name = titled(content, parting.name, parting.persona)
    text = say(f"fate.{parting.how}", name=name, depth=parting.depth)
    persona = content.personas.get(parting.persona)
    if persona and parting.content and parting.how != "died":
        return f"{text} {persona.after}".strip()
    if persona and persona.seeks and not parting.content and parting.how == "died":
        return f"{text} {say('fate.unfound', item=content.items[persona.seeks.item].name)}"
    return text


def lone_terms(content: Content, trait: str) -> str:
    condition = content.conditions[trait]
    return say("alone.terms", name=condition.name, does=condition_text(content, condition))
