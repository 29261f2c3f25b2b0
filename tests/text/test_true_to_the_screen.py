"""What is said agrees with what happened, and with what is shown beside it."""

from game import load_packs
from game.engine import events
from game.engine.context import Context
from game.engine.things import inventories
from game.gm import banking
from game.packs.occasions import Occasion
from game.play.advice.finds import FindAdvice, judge
from game.rules.npcs import Shock
from game.text.log.brief import digest
from game.text.log.narrate import narrate
from game.text.templates import say
from game.ui.panels.sidebar.gm_clock import move_lines
from game.world.state.floor import HeroAct, PendingMove
from tests.support.stage import hall


def test_only_what_the_party_put_down_is_what_you_dropped():
    table = hall("@...e", e="elver")
    context = Context(table.world, table.dice)
    for owner in (table.hero, table["e"]):
        inventories.drop(context, owner, table.give("wand-of-lightning", owner))
    table.do("wait")
    view = table.view
    ours, theirs = (judge(table.run.content, view, find) for find in view.finds)
    assert ours is FindAdvice.DROPPED
    assert theirs is not FindAdvice.DROPPED


def test_a_hirelings_new_skill_is_the_one_in_the_sidebar():
    table = hall("@F")
    table["F"].trait = "battle-wise"
    context = Context(table.world, table.dice)
    banking._gain_skill(context, table["F"], 5000)
    [line] = narrate(table.run.content, context.events)
    assert f"now has Skill {table.view.followers[0].skill} " in line.text
    assert table.view.followers[0].skill == table["F"].skill + 2


def test_the_gate_that_opens_is_named():
    table = hall("@l..p", l="lever", p="ice-plug")
    table.do("work e")
    [line] = narrate(table.run.content, table.all(events.Unsealed))
    assert line.text == "Nearby, the plug of ice no longer bars the way."


def test_the_brief_log_does_not_say_that_one_who_breaks_stands_firm():
    dog, rat = events.Who(2, "dog"), events.Who(3, "rat")
    rolls = [
        events.MoraleRolled(who, shock, (3, 3), 0, 6, broke)
        for who, shock, broke in (
            (dog, Shock.FIRST_WOUND, False),
            (rat, Shock.FIRST_WOUND, False),
            (dog, Shock.OUTMATCHED, True),
        )
    ]
    assert [line.text for line in digest(load_packs(), rolls)] == [
        "The rat stands firm at the first Wound.",
        "The dog's nerve breaks at the odds.",
    ]


def test_the_sidebar_says_that_a_move_is_due():
    table = hall("@.")
    table.world.floor.move = PendingMove(
        move="customs", act=HeroAct(Occasion.TIME, 1), steps=0, origin=table.hero.pos
    )
    line, *_ = move_lines(table.run.content, table.view, 30)
    assert "".join(text for text, _ in line).split() == ["Customs", "post", "is", "due"]


def test_an_intents_name_need_not_be_a_noun():
    assert say("intent.lands", name="no fidgeting", when="soon") == "“No fidgeting” lands soon."
