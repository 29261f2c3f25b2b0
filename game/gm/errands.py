"""Settling errands, whoever's they are. What then follows is up to each one's patron."""

from game.engine.context import Context
from game.engine.happenings import Happening
from game.packs.goals import TERMS
from game.packs.occasions import Occasion
from game.world.creatures import Monster
from game.world.errands import Errand, Patron
from game.world.world import World


def hear(context: Context, happening: Happening) -> None:
    for errand in context.state.errands:
        if errand.outcome is Occasion.FAILED or errand.mark not in _marks(happening):
            continue
        if TERMS[errand.goal].failed_by in happening.words:
            _settle(context, errand, Occasion.FAILED, happening)
        elif not errand.outcome and _meets(context.world, errand, happening):
            _settle(context, errand, Occasion.DONE, happening)


def settled(happening: Happening, patron: Patron, outcome: Occasion) -> Errand | None:
    """The errand of this patron's that has just come to that, if that is what happened."""
    errand = happening.about
    ours = isinstance(errand, Errand) and errand.patron is patron
    return errand if isinstance(errand, Errand) and ours and happening.occasion is outcome else None


def _marks(happening: Happening) -> tuple[int | None, ...]:
    subject, item = happening.subject, happening.item
    group = subject.group if isinstance(subject, Monster) else None
    return item.id if item else None, subject.id if subject else None, group


def _meets(world: World, errand: Errand, happening: Happening) -> bool:
    if errand.met_by not in happening.words:
        return False
    if errand.met_by is not Occasion.DEFEAT:
        return happening.who in world.party
    floors = world.state.floors.values()
    about = (m for floor in floors for m in (*floor.monsters, *(p.monster for p in floor.pursuers)))
    return all(monster.beaten for monster in about if monster.group == errand.mark)


def _settle(context: Context, errand: Errand, outcome: Occasion, happening: Happening) -> None:
    errand.outcome = outcome
    context.occur(outcome, context.world.hero, happening.subject, item=happening.item, about=errand)
