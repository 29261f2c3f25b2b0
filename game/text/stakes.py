"""Stakes in words."""

from collections import Counter
from collections.abc import Sequence

from game.gm.travel.keeper_bait import goes_for
from game.packs.content import Content
from game.packs.definitions import Want
from game.packs.occasions import Occasion
from game.play.encounter_view import EncounterView, StakeView
from game.text.templates import capitalised, listed, say, sentence
from game.text.words import item_name, the_monster
from game.world.state.items import Item


def names(content: Content, scene: EncounterView) -> list[str]:
    return [content.stake_name(scene.encounter, n, x.subject) for n, x in enumerate(scene.stakes)]


def fuse(stake: StakeView) -> str:
    if stake.outcome:
        return say("stakes.lost" if stake.outcome is Occasion.FAILED else "stakes.won")
    return say("stakes.goes", n=stake.goes) if stake.goes else say("stakes.loose")


def meaning(content: Content, scene: EncounterView, number: int) -> str:
    """What it is to win it, besides its price."""
    offered = ", ".join(content.items[kind].name for kind in scene.stakes[number].heirlooms)
    choice = say("stakes.heirlooms", names=offered) if offered else ""
    return f"{_facts(content, scene, number)} {choice}".strip()


def worth(stake: StakeView) -> str:
    if stake.heirlooms:
        return say("stakes.heirloom")
    return say("stakes.value", gold=stake.value) if stake.value else ""


def _facts(content: Content, scene: EncounterView, number: int) -> str:
    stake, written = scene.stakes[number], content.encounters[scene.encounter].stakes[number]
    facts = [
        _who_wants(content, stake.subject) or written.means,
        say("stakes.hit-die") if stake.hit_die else "",
        say("stakes.bait", n=goes_for(stake.value))
        if content.encounters[scene.encounter].is_last and stake.goes and stake.value
        else "",
        say("stakes.sought", name=stake.sought_by) if stake.sought_by else "",
        say("stakes.fragile") if stake.fragile and stake.bearer else "",
    ]
    return " ".join(filter(None, facts))


def _who_wants(content: Content, kind: str) -> str:
    wanting = [x for x in content.monsters.values() if x.bargain and x.bargain.wants == kind]
    if any(x.id in mode.guardians for x in wanting for mode in content.modes.values()):
        return say("stakes.ransom.keeper")
    return sentence("stakes.ransom.foe", foe=the_monster(wanting[0])) if wanting else ""


def summary(content: Content, scene: EncounterView, number: int) -> str:
    """Any heirlooms that it offers are to follow it."""
    stake = scene.stakes[number]
    figures = [fuse(stake), *([say("stakes.slots", n=stake.slots)] if stake.slots else [])]
    choice = say("stakes.choice") if stake.heirlooms else ""
    facts = " ".join(
        filter(None, [f"{', '.join(figures)}.", _facts(content, scene, number), choice])
    )
    return say("stakes.summary", name=capitalised(names(content, scene)[number]), facts=facts)


def margin(short: int | None) -> str:
    """``short`` is the steps that the hero lacks, or None if there is no way in time."""
    if short is None:
        return say("stakes.margin.never")
    return say(
        f"stakes.margin.{'short' if short > 0 else 'spare' if short else 'just'}", n=abs(short)
    )


def things(content: Content, items: Sequence[Item]) -> str:
    counts = Counter(item_name(content, item) for item in items)
    return listed([f"{name} x{n}" if n > 1 else name for name, n in counts.items()])


def _wanted(content: Content, scene: EncounterView) -> str:
    foes = (content.monsters[one.kind].bargain for one in scene.cast)
    if scene.wants is Want.RANSOM and (terms := next(filter(None, foes), None)):
        return say("words.the", name=content.items[terms.wants].name)
    return say(f"stakes.wants.{scene.wants}", gold=scene.least)


def deal(content: Content, scene: EncounterView, *, bluff: bool) -> str:
    """What is given, and for what."""
    price = things(content, scene.price) or _wanted(content, scene)
    price += f" ({gold} GP)" if (gold := sum(item.value for item in scene.price)) else ""
    bought = (
        say("stakes.way.sold", name=names(content, scene)[scene.sells])
        if scene.sells is not None
        else say("stakes.way.unhindered")
    )
    cut = say("stakes.way.cut", gold=_after_the_cut(scene)) if scene.cut else ""
    return say("stakes.way.bluff" if bluff else "stakes.way.pay", price=price) + bought + cut


def _after_the_cut(scene: EncounterView) -> int:
    worth = 0 if scene.sells is None else scene.stakes[scene.sells].value
    return worth - worth * scene.cut // 100


def terms(content: Content, scene: EncounterView, *, bluff: bool) -> str:
    """What a deal costs, and what it buys."""
    if scene.wants is Want.RANSOM:
        last = content.encounters[scene.encounter].is_last
        return say("stakes.about.ransom" if last else "stakes.about.terms")
    if not scene.open:
        return say("stakes.about.toll")
    cost = say("stakes.about.bluff" if bluff else "stakes.about.paid")
    if scene.sells is None:
        return f"{say('stakes.about.leaves')} {cost}"
    sells = say("stakes.about.sells", name=names(content, scene)[scene.sells])
    cut = say("stakes.about.cut", cut=scene.cut, gold=_after_the_cut(scene)) if scene.cut else ""
    return " ".join(filter(None, (sells, cut, cost)))
