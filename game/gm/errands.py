"""Settling errands, whoever's they are. What then follows is up to each one's patron."""

from game.engine.context import Context
from game.engine.happenings import Happening
from game.packs.goals import TERMS
from game.packs.occasions import Occasion
from game.world.state.creatures import Monster
from game.world.state.encounters import Phase
from game.world.state.errands import Errand, Patron
from game.world.world import World


def hear(context: Context, happening: Happening) -> None:
    world = context.world
    if happening.occasion is Occasion.ROUND:  # The commonest by far, and it settles none.
        return
    stagings = world.floor.stagings if world.underground else ()
    staked = [wager.errand for x in stagings if x.phase is not Phase.UNMET for wager in x.wagers]
    for errand in (*staked, *context.state.errands):
        if errand.outcome is Occasion.FAILED or not _concerns(errand, happening):
            continue
        # A mode's captive must live to the end. A stake stays won.
        at_risk = not errand.outcome or errand.patron is Patron.MODE
        if at_risk and TERMS[errand.goal].failed_by in happening.words:
            settle(context, errand, Occasion.FAILED, happening)
        elif not errand.outcome and _meets(world, errand, happening):
            settle(context, errand, Occasion.DONE, happening)


def settled(happening: Happening, patron: Patron, outcome: Occasion) -> Errand | None:
    """The errand of this patron's that has just come to that, if that is what happened."""
    errand = happening.about
    ours = isinstance(errand, Errand) and errand.patron is patron
    return errand if isinstance(errand, Errand) and ours and happening.occasion is outcome else None


def _concerns(errand: Errand, happening: Happening) -> bool:
    if happening.occasion is Occasion.FLAG:
        return happening.detail == errand.subject
    subject, item = happening.subject, happening.item
    group = subject.group if isinstance(subject, Monster) else None
    return errand.mark in (item.id if item else None, subject.id if subject else None, group)


def _meets(world: World, errand: Errand, happening: Happening) -> bool:
    if errand.met_by not in happening.words:
        return False
    if errand.met_by is not Occasion.DEFEAT:
        return happening.who in world.party
    floors = world.state.floors.values()
    about = (m for floor in floors for m in (*floor.monsters, *(p.monster for p in floor.pursuers)))
    return all(monster.beaten for monster in about if monster.group == errand.mark)


def settle(
    context: Context,
    errand: Errand,
    outcome: Occasion,
    cause: Happening | None = None,
    *,
    quietly: bool = False,
) -> None:
    """It is ``quietly`` done if the player has been told in other words."""
    errand.outcome = outcome
    other, item = (cause.subject, cause.item) if cause else (None, None)
    detail = "quietly" if quietly else ""
    context.occur(outcome, context.world.hero, other, item=item, about=errand, detail=detail)
