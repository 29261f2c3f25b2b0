"""Stakes in words."""

from game.packs.content import Content
from game.packs.definitions import Want
from game.packs.occasions import Occasion
from game.play.stakes import EncounterView, StakeView
from game.text.templates import capitalised, say


def names(content: Content, scene: EncounterView) -> list[str]:
    return [content.stake_name(scene.encounter, n, x.subject) for n, x in enumerate(scene.stakes)]


def fuse(stake: StakeView) -> str:
    if stake.outcome:
        return say("stakes.lost" if stake.outcome is Occasion.FAILED else "stakes.won")
    return say("stakes.goes", n=stake.goes) if stake.goes else say("stakes.loose")


def meaning(content: Content, scene: EncounterView, number: int) -> str:
    """What it is to win it, besides its price."""
    stake, written = scene.stakes[number], content.encounters[scene.encounter].stakes[number]
    facts = [
        say("stakes.ransom") if stake.subject in content.ransoms else written.means,
        say("stakes.sought", name=stake.sought_by) if stake.sought_by else "",
        say("stakes.fragile") if stake.fragile and stake.bearer else "",
    ]
    return " ".join(filter(None, facts))


def summary(content: Content, scene: EncounterView, number: int) -> str:
    stake = scene.stakes[number]
    figures = [fuse(stake), *([say("stakes.value", gold=stake.value)] if stake.value else [])]
    figures += [say("stakes.slots", n=stake.slots)] if stake.slots else []
    facts = f"{', '.join(figures)}. {meaning(content, scene, number)}".strip()
    return say("stakes.summary", name=capitalised(names(content, scene)[number]), facts=facts)


def terms(content: Content, scene: EncounterView, *, bluff: bool) -> str:
    """What a deal costs, and what it buys."""
    if scene.wants is Want.RANSOM:
        return say("stakes.about.ransom")
    cost = say("stakes.about.bluff" if bluff else "stakes.about.paid")
    if scene.sells is None:
        return f"{say('stakes.about.leaves')} {cost}"
    cut = f" {say('stakes.about.cut', cut=scene.cut)}" if scene.cut else ""
    return f"{say('stakes.about.sells', name=names(content, scene)[scene.sells])}{cut} {cost}"
