import pytest

from game import Refused, load_packs
from game.gm.rivals import members
from game.play.live_run import LiveRun
from game.tools.bot_protocol import answer_lines
from game.world.state.creatures import Mood
from tests.support.stage import stage

BEHIND_A_DOOR = """
    ####################
    #@..+..........{}#
    ####################
"""
IN_THE_DARK = BEHIND_A_DOOR.replace("+", ".")


def told(table):
    """All that a player is given: the view, the odds, the legal commands and the text."""
    reply = next(answer_lines(table.run, []))
    forecast = table.view.forecast
    return (
        reply,
        table.view.chart.light.tolist(),
        forecast.options,
        forecast.danger,
        forecast.not_counted,
    )


@pytest.mark.parametrize(("drawing", "lit"), [(BEHIND_A_DOOR, True), (IN_THE_DARK, False)])
@pytest.mark.parametrize("secret", ["..d.", "..s.", ".#..", "..+."])
def test_what_is_out_of_sight_makes_no_difference(drawing, lit, secret):
    empty, full = (
        stage(drawing.format(there), lit=lit, mood=Mood.IDLE, d="dog", s="sword")
        for there in ("....", secret)
    )
    assert told(full) == told(empty)


def test_the_same_things_are_told_once_they_are_in_sight():
    view = stage(IN_THE_DARK.format(".sd>"), mood=Mood.ASLEEP, d="dog", s="sword").view
    assert ([m.kind for m in view.monsters], [f.item.kind for f in view.finds]) == (
        ["dog"],
        ["sword"],
    )
    assert view.chart.down == (18, 1)


def test_unseen_stairs_are_not_on_the_chart():
    assert stage(BEHIND_A_DOOR.format("...>")).view.chart.down is None


def test_aiming_at_an_unseen_monster_is_like_aiming_at_none():
    table = stage(BEHIND_A_DOOR.format("..d."), mood=Mood.IDLE, d="dog", gear=["sling"])
    for target in (table["d"].id, 999):
        with pytest.raises(Refused, match="no-such-target"):
            table.do(f"shoot {target}")


def test_a_thing_taken_out_of_sight_is_remembered_where_it_was():
    table = stage("#######\n#@'..s#\n#######", s="sword")
    table.do("close e")
    table.world.floor.items.clear()
    table.do("wait")
    assert [find.item.kind for find in table.view.finds] == ["sword"]


@pytest.mark.parametrize("seed", "abc")
def test_a_new_floor_is_mostly_unknown_and_nothing_buried_shows(seed):
    run = LiveRun(seed, quick=True)
    view, floor = run.view(), run.world.floor
    assert (view.chart.terrain > 0).mean() < 0.5
    rumours = {note.item.id for note in floor.noted if note.hearsay}
    seen = [*view.monsters, *(find for find in view.finds if find.item.id not in rumours)]
    assert all(view.chart.visible[thing.pos] for thing in seen)
    assert not view.chart.light[~view.chart.visible].any()
    assert not {lying.item.id for lying in floor.hidden} & {find.item.id for find in view.finds}


def test_a_view_stays_as_it_was():
    table = stage("######\n#@d..#\n######", d="dog", gear=["light-armor"])
    view = table.view
    before = repr(view)
    table.load(attack=[2], defence=[19]).do("step e")
    assert repr(view) == before != repr(table.view)


def test_the_warning_about_rivals_does_not_give_away_an_unseen_guard():
    table = stage(
        "##########\n#@$+....d#\n##########", mood=Mood.IDLE, d="dog", **{"$": "silver-ingot"}
    )
    table.world.floor.items[0].hoard, table["d"].mind.met = table["d"].group, False
    table.world.floor.up = table.hero.pos
    members.set_out(table.world)
    table.do("wait")
    assert len(table.view.at_stake) == 1


def test_the_warning_about_rivals_does_not_give_away_a_foe_who_wants_the_treasure():
    foe = next(m for m in load_packs().monsters.values() if m.bargain and m.bargain.wants)
    drawing = "##########\n#@$+....f#\n##########"
    table = stage(drawing, mood=Mood.IDLE, f=foe.id, **{"$": foe.bargain.wants})
    table.world.floor.items[0].item.value = 100
    table.world.floor.up = table.hero.pos
    members.set_out(table.world)
    table.do("wait")
    assert len(table.view.at_stake) == 1
