"""Keeping the turning points of a run, for the account of it."""

from game.engine import events
from game.engine.context import Context
from game.rules.npcs import Ruse, Topic
from game.world.state import Beat


def record(context: Context) -> None:
    state = context.state
    for event in context.events:
        if (told := _of_the_mine(context, event) or _of_rivals(context, event)) and (
            beat := Beat(state.depth, *told)
        ) not in state.story:
            state.story.append(beat)


def _of_the_mine(context: Context, event: events.Event) -> tuple[str, str] | None:
    monsters = context.world.content.monsters

    def is_named(who: events.Who) -> bool:
        return bool(who.kind and monsters[who.kind].bargain)

    match event:
        case events.SituationMet(situation=situation):
            return "situation", situation
        case events.MoveLanded(move=move):
            return "landed", move
        case events.MoveAverted(move=move, answer=answer):
            return f"averted.{answer or 'paid'}", move
        case events.Died(who=who) | events.Deserted(who=who) if (
            who.friend and who.name and not who.hero
        ):
            return "fell" if isinstance(event, events.Died) else "deserted", who.name
        case events.Died(who=who) | events.Surrendered(who=who) if is_named(who):
            return "slain" if isinstance(event, events.Died) else "yielded", who.kind
        case events.Outwitted(who=who, ruse=Ruse.ROBBED) if is_named(who):
            return "robbed", who.kind
        case events.Inherited(what=what):
            return "inherited", what.kind
        case events.KeepsakeFound(who=who):
            return "keepsake", who.name
        case events.Bargained(monster=monster):
            return "bargained", monster
        case events.Roused() if not any(b.what in ("prize", "goal") for b in context.state.story):
            return "prize" if context.state.prize else "goal", context.state.prize
    return None


def _of_rivals(context: Context, event: events.Event) -> tuple[str, str] | None:
    rivals = context.state.rivals
    match event:
        case events.RivalsTook(company=company, prize=prize):
            return "rivals.prize" if prize else "rivals.took", company
        case events.RivalsBeaten(company=company):
            return "rivals.beaten", company
        case events.RivalsJoined(company=company):
            return "rivals.joined", company
        case events.RivalsTurned(company=company):
            return "rivals.turned", company
        case events.Lifted(company=company, what=what) if what:
            return "rivals.robbed", company
        case events.Talked(who=who, topic=Topic.TOLL) if rivals and who.name:
            return "rivals.paid", rivals.company
    return None
