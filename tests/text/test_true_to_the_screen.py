"""What is said agrees with what happened, and with what is shown beside it."""

from game.engine import events, inventories
from game.engine.context import Context
from game.gm import awards
from game.play.finds import Verdict, judge
from game.text.narrate import narrate
from tests.support.stage import hall


def test_only_what_the_party_put_down_is_what_you_dropped():
    table = hall("@...e", e="elver")
    context = Context(table.world, table.dice)
    for owner in (table.hero, table["e"]):
        inventories.drop(context, owner, table.give("wand-of-lightning", owner))
    table.do("wait")
    view = table.view
    ours, theirs = (judge(table.run.content, view, find) for find in view.finds)
    assert ours is Verdict.DROPPED
    assert theirs is not Verdict.DROPPED


def test_a_hirelings_new_skill_is_the_one_in_the_sidebar():
    table = hall("@F")
    table["F"].trait = "battle-wise"
    context = Context(table.world, table.dice)
    awards._gain_skill(context, table["F"], 5000)
    [line] = narrate(table.run.content, context.events)
    assert f"now has Skill {table.view.followers[0].skill} " in line.text
    assert table.view.followers[0].skill == table["F"].skill + 2


def test_the_gate_that_opens_is_named():
    table = hall("@l..p", l="lever", p="ice-plug")
    table.do("work e")
    [line] = narrate(table.run.content, table.all(events.Unsealed))
    assert line.text == "Nearby, the plug of ice no longer bars the way."
