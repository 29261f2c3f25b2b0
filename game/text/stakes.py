"""Stakes in words."""

from game.packs.content import Content
from game.packs.definitions import Stake
from game.packs.occasions import Occasion
from game.play.stakes import EncounterView, StakeView
from game.text.templates import capitalised, say


def stake_name(content: Content, stake: Stake) -> str:
    return stake.name or content.items[stake.item or ""].name


def names(content: Content, scene: EncounterView) -> list[str]:
    return [stake_name(content, stake) for stake in content.encounters[scene.encounter].stakes]


def fuse(stake: StakeView) -> str:
    if stake.outcome:
        return say("stakes.lost" if stake.outcome is Occasion.FAILED else "stakes.won")
    return say("stakes.goes", n=stake.goes) if stake.goes else say("stakes.loose")


def worth(content: Content, scene: EncounterView, number: int) -> str:
    """What it is to win it."""
    stake, means = scene.stakes[number], content.encounters[scene.encounter].stakes[number].means
    value = say("stakes.value", gold=stake.value, slots=stake.slots) + "." if stake.value else ""
    fragile = say("stakes.fragile") if stake.fragile and stake.bearer else ""
    return " ".join(filter(None, (value, means, fragile)))


def summary(content: Content, scene: EncounterView, number: int) -> str:
    facts = f"{fuse(scene.stakes[number])}. {worth(content, scene, number)}".strip()
    return say("stakes.summary", name=capitalised(names(content, scene)[number]), facts=facts)


def terms(content: Content, scene: EncounterView, *, bluff: bool) -> str:
    """What a deal costs, and what it buys."""
    if bluff:
        cost = say("stakes.about.bluff")
    else:
        cost = say("stakes.about.wants", wants=say(f"stakes.wants.{scene.wants}"))
    if scene.sells is None:
        return f"{cost} {say('stakes.about.leaves')}"
    cut = f" {say('stakes.about.cut', cut=scene.cut)}" if scene.cut else ""
    return f"{cost} {say('stakes.about.sells', name=names(content, scene)[scene.sells])}{cut}"
