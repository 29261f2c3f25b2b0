from game.rules.npcs import Reaction
from game.world.state.creatures import Duty, Mood
from game.world.state.run import Road
from tests.support.screen import Screen
from tests.support.stage import stage, village

ROOM = """
    ##########
    #........#
    #F@...d..#
    #........#
    ##########
"""


def test_casting_shows_its_odds_and_then_aims_at_the_foe():
    table = stage(ROOM, d="dog").load(cast=[18], death=[1])
    table.hero.spells = ["bolt"]
    screen = Screen.at(table).press("z")
    assert "35%, pushed 53%" in screen.text  # 14 or more on a d20, with WIL 2
    screen.press("a", "enter")
    assert table["d"].dead


def test_an_area_is_previewed_and_warns_of_friends_in_it():
    table = stage(ROOM, d="dog")
    table.hero.spells = ["firedamp"]
    screen = Screen.at(table).press("z", "a")
    assert "In the area" not in screen.text
    assert "In the area: Ilse" in screen.press(*"hhh").text


def test_talk_lists_what_fits_with_odds():
    table = stage(ROOM, d="claim-jumper", mood=Mood.IDLE)
    table.world.group(table["d"]).reaction = Reaction.UNFRIENDLY
    text = Screen.at(table).press("t").text
    assert "Pay a toll 10 GP" in text
    assert " f Feed" not in text


def test_orders_are_two_keys_away():
    table = stage(ROOM, d="shadow")
    Screen.at(table).press("t", "h")
    assert table["F"].duty is Duty.HOLD


def test_a_locked_door_offers_the_supply_trade_on_the_spot():
    table = stage("#####\n#@L.#\n#####", L="locked-door", gear=["supply"]).load(pick=[20])
    screen = Screen.at(table).press("l")
    assert "Use a Supply as a crowbar" in screen.text
    screen.click("Use a Supply as a set of lockpicks")
    assert table.world.floor.terrain_at((2, 1)) == "open-door"


def test_a_trap_is_never_stepped_on_unasked_and_can_be_poled():
    table = stage("#####\n#@^.#\n#####", gear=["supply"], **{"^": "deadfall"})
    screen = Screen.at(table).press("l", "l", "l")
    assert table.hero.pos == (1, 1)
    screen.click("Use a Supply as a ten-foot pole").press("l")
    assert (table.hero.pos, table.hero.wounds) == ((2, 1), 0)


def test_the_full_log_opens_the_rule_behind_a_roll():
    table = stage("#####\n#@d.#\n#####", d="dog", hero={"hd": 9})
    screen = Screen.at(table).press("l", "m", "home")
    assert "d20 10+2 = 12" in screen.text
    assert screen.press("enter").text.split("\n")[1].startswith("│ FIGHT-2 B: Melee is")


def test_a_road_scene_waits_for_a_choice():
    table = village()
    table.state.road = Road("cart", to=1)
    screen = Screen.at(table).press("escape")
    assert "load is in the ditch" in screen.prose
    assert screen.click("Walk on").run.view().depth == 1
