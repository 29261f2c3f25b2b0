from game.rules.npcs import Reaction
from game.storage import settings
from game.text.templates import messages
from game.ui import tips
from game.ui.keymap import Keymap
from game.world.state.creatures import Mood
from tests.support.screen import Screen
from tests.support.stage import stage

HALL = "#########\n#@......#\n#########"
RANGE = "#########\n#@.....d#\n#########"


def test_a_tip_is_shown_once_and_takes_no_key():
    screen = Screen.at(stage(HALL))
    assert "Tip: You are the @" in screen.prose
    assert screen.press("l").run.view().hero.pos == (2, 1)
    assert "You are the @" not in screen.press("escape").prose
    assert "You are the @" not in Screen.at(stage(HALL)).prose


def test_a_tip_that_was_pushed_aside_unread_comes_back():
    now, calm, fight = [0.0], stage(HALL), stage(RANGE, d="dog")
    guide, shown = tips.Tips(lambda: now[0]), []
    for seconds, table in ((0, calm), (1, fight), (9, calm), (9, calm)):
        now[0] += seconds
        guide.follow(table.view, table.run.content)
        shown.append(guide.current)
    assert shown[:3] == ["walk", "fight", "walk"]
    assert {"walk", "fight"} == guide.seen


def test_tips_can_be_turned_off():
    settings.change(tips=False)
    assert "Tip" not in Screen.at(stage(HALL)).text


def test_every_tip_has_an_occasion_and_names_real_actions():
    texts = messages("help")["tips"]
    assert texts.keys() == tips._OCCASIONS.keys()
    assert all(len(Keymap({}).fill(text)) <= 135 for text in texts.values())


def test_the_help_is_searched_across_keys_topics_and_rules():
    found = Screen(size=(120, 40)).press("?", *"push").prose
    assert all(part in found for part in ("Pushing.", "push the next roll", "ROLL-5"))
    assert "The goal" not in found
    assert "Nothing in the help" in Screen().press("?", *"zzz").prose


def laden(value):
    table = stage("#####\n#@t.#\n#####", t="silver-ingot", hero={"str": 0})
    table.world.floor.items[0].item.value = value
    for worth in range(200, 20, -20):
        if table.world.free_slots(table.world.hero):
            table.give("silver-ingot").value = worth
    table.run._view = None
    return table, Screen.at(table).press("l", "g")


def test_a_full_pack_offers_the_best_swap():
    table, screen = laden(500)
    cheapest = min(item.value for item in table.world.hero.inventory if item.value)
    assert "▸ Drop a silver ingot" in screen.prose
    values = [item.value for item in screen.press("enter").run.view().hero.inventory]
    assert 500 in values
    assert cheapest not in values


def test_a_poor_swap_is_not_the_first_choice():
    assert "▸ Leave it" in laden(10)[1].prose


def shooting():
    table = stage(RANGE, d="dog", gear=["bow", "ammo"], mood=Mood.ASLEEP)
    return Screen.at(table.load(attack=[2], defence=[19])).press("escape", "tab")


def test_a_shot_flies_and_the_next_key_does_not_wait_for_it():
    screen = shooting()
    controller, frame = screen.shell.controller, screen.frame()
    controller.animation.paint(frame, controller.camera, controller.uncovered, 0.1)
    assert "-" in next(row for row in frame.text().split("\n") if "@" in row).split("│")[0]
    assert 0 < controller.animation.seconds < 0.5
    assert screen.press(".").run.commands == 2


def test_animations_can_be_turned_off():
    settings.change(animations=False)
    assert shooting().shell.controller.animation is None


def test_a_spell_bursts_where_it_was_aimed():
    table = stage(RANGE, d="dog").knowing("bolt").load(cast=[20])
    screen = Screen.at(table).press("escape", "z", "enter", "enter")
    controller, frame = screen.shell.controller, screen.frame()
    controller.animation.paint(frame, controller.camera, controller.uncovered, 0.05)
    assert "*" in frame.text()


def test_the_death_roll_is_shown_and_then_what_was_still_to_hand():
    table = stage("####\n#@d#\n####", d="dog", gear=["dagger", "tonic-of-health"]).knowing("bolt")
    screen = Screen.at(table.load(attack=[2], defence=[19], death=[1])).press("l", "enter")
    controller, frame = screen.shell.controller, screen.frame()
    controller.animation.paint(frame, controller.camera, controller.uncovered, 0.5)
    assert "│ 1 │ You die." in frame.text()
    assert "1, and it must beat 3" in frame.text()
    last = screen.press("enter").prose
    assert "d20 2" in last
    assert "Death roll" in last
    assert "Still to hand: Tonic of Health, the spell Bolt and 10 free slots to push with." in last


def test_armour_that_is_swapped_for_is_offered_for_wearing():
    table = stage("####\n#@a#\n####", a="light-armor", gear=["dagger"] * 12)
    assert "Spend 10 minutes" in Screen.at(table).press("l", "g").click("Drop a dagger").prose


def test_a_warning_outlasts_the_menu_whose_command_caused_it():
    screen = Screen.at(stage(HALL)).press("i", "enter")
    screen.shell.controller.session.notices.append("The disk is full.")
    assert "The disk is full." in screen.press("d").text


def test_an_owner_is_mentioned_before_anything_is_dropped():
    table = stage(
        "######\n#@t.d#\n######", t="silver-ingot", d="dog", mood=Mood.IDLE, gear=["dagger"] * 12
    )
    table.met("d", Reaction.INDIFFERENT)
    table.world.floor.items[0].hoard = table["d"].group
    screen = Screen.at(table).press("l", "g")
    assert "has an owner" in screen.prose
    assert len(screen.press("escape").run.view().hero.inventory) == 12


def test_the_top_of_the_menu_leaves_sleepers_alone():
    screen = Screen.at(stage(RANGE, d="dog", mood=Mood.ASLEEP)).press("enter")
    assert "▸ Explore" in screen.prose


def test_deep_water_asks_only_at_its_edge():
    table = stage("######\n#@ww.#\n######", w="deep-water", gear=["torch"])
    table.item("torch").lit = True
    screen = Screen.at(table).press("l")
    assert screen.click("Step on it").press("l").run.view().hero.pos == (3, 1)


def test_a_harmful_spell_on_someone_peaceful_asks_first():
    table = stage(RANGE, d="dog", mood=Mood.IDLE).knowing("bolt")
    table.met("d", Reaction.FRIENDLY)
    screen = Screen.at(table).press("z", "a", "c", "enter")
    assert (screen.run.commands, "Enter yes" in screen.text) == (0, True)
    assert screen.press("enter").run.commands == 1
