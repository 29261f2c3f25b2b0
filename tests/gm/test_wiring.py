"""Occasions, flags and the game master's effects, wired together with no code."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from game import load_packs
from game.dungeon.build import floor_at
from game.engine import events, harm
from game.gm import chronicle
from game.gm.moves import choosing
from game.packs import goals
from game.packs.occasions import Occasion
from game.play.live_run import LiveRun
from game.rules.npcs import Reaction
from game.text.log.narrate import narrate
from game.text.templates import messages
from game.world.state.creatures import Mood
from game.world.state.floor import HeroAct
from tests.support.stage import Table, hall, village

WIRED = Path(__file__).parents[1] / "support" / "wired.toml"
LEVER = '[terrain.switch]\nextends = "lever"\nswitch = false\nbecomes = "switch-back"\n'
LEVER += 'use = {{ label = "Pull", effects = [{}] }}\n'
LEVER += '[terrain.switch-back]\nextends = "switch"\nbecomes = "switch"\n'


@pytest.fixture
def pack(tmp_path):
    def write(text):
        (path := tmp_path / "mine.toml").write_text(text)
        return path

    return write


def wired(path=WIRED):
    run = LiveRun("wired", mode="wired", quick=True, content=load_packs([path]))
    return Table(run.progress().state, run.content)


def shared(pack):
    """Its entries, on a stage."""
    text = WIRED.read_text()
    return [pack(text[text.index("[terrain.red-lever]") :])]


def test_two_levers_in_a_row_open_their_gates_and_a_timer_waits(deepwick):
    assert deepwick("pack", "check", WIRED, "--json").json() == {"ok": True, "problems": []}
    table = wired()
    table.do("work ne")
    assert (table.tile(6, 2), table.tile(12, 2)) == ("raised-portcullis", "blue-gate")
    table.do(*["step e"] * 6, "work ne")
    assert [event.text for event in table.all(events.Told)] == ["Weights sink."]
    assert table.tile(12, 2) == "blue-gate"
    table.do("wait")
    assert table.tile(12, 2) == "raised-portcullis"


def test_a_lever_turns_a_guard_friendly(pack):
    table = hall("p@.....g", p="pay-lever", g="turnkey", packs=shared(pack))
    table.do("work w")
    assert (table.view.monsters[0].reaction, table.view.fight) == (Reaction.FRIENDLY, None)


def test_an_heirloom_answers_a_theft(pack):
    options = {"gear": ["magpie-pin"], "packs": shared(pack), "mood": Mood.ASLEEP}
    table = hall("@$.......g", g="turnkey", **{"$": "pay-box"}, **options)
    table.world.floor.items[0].hoard, table.hero.stress = table["g"].group, 3
    table.do("step e", f"take {table['$'].id}")
    assert table.hero.stress == 1


def test_a_move_answers_a_shove():
    table = wired()
    [guard] = table.world.monsters
    guard.pos, table.state.gm_clock.filled = (2, 2), 4
    table.do("wait")
    assert table.view.move is None
    table.load(attack=[20], defence=[1]).do(f"shove {guard.id}")
    table.world.floor.monsters.clear()
    table.world.map.set_terrains({(6, 2): "earth", (12, 2): "door"})
    table.do("wait", "wait", "wait")
    [line] = narrate(table.world.content, [table.one(events.MoveForetold)])
    assert "your shoves" in line.text
    assert [monster.kind for monster in table.world.monsters] == ["turnkey"]


@pytest.mark.parametrize(
    ("effect", "happened"),
    [
        ('{ do = "wake" }', lambda table: table["d"].mind.mood is not Mood.ASLEEP),
        ('{ do = "cover", terrain = "moss", tiles = 1 }', lambda table: table.tile(3) == "moss"),
        ('{ do = "snuff", terrain = "dead-lamp" }', lambda t: not t.world.floor.rooms[0].lit),
        ('{ do = "offer" }', lambda table: len(table.view.offer) == 3),
    ],
)
def test_a_lever_does_what_a_move_can(pack, effect, happened):
    options = {"packs": [pack(LEVER.format(effect))], "mood": Mood.ASLEEP}
    table = hall("/@..........d", d="dog", **{"/": "switch"}, **options)
    assert not happened(table)
    table.do("work w")
    assert happened(table)


def test_a_count_is_tested_and_a_floors_flag_stays_on_its_floor(pack):
    effects = '{ do = "flag", flag = "n", by = 1 }, { do = "flag", flag = "ever", run = true }, '
    effects += '{ do = "tell", text = "Twice.", given = ["n = 2", "not never"] }'
    table = hall("/@", **{"/": "switch"}, packs=[pack(LEVER.format(effects))])
    told = [bool(table.do("work w") and table.all(events.Told)) for _ in range(3)]
    assert told == [False, True, False]
    assert (table.world.floor.flags, table.state.story.flags) == ({"n@mine": 3}, {"ever@mine": 1})


def test_a_timer_that_ran_out_on_another_floor_is_found_so(pack):
    text = LEVER.format('{ do = "flag", flag = "late", after = 30 }')
    table = hall("/@>", **{"/": "switch"}, packs=[pack(text)]).dig("<..")
    table.do("work w", "step e", "descend", "search")
    assert table.state.floors[1].flags == table.state.floors[2].flags == {}
    table.do("ascend")
    assert table.world.floor.flags == {"late@mine": 1}


def test_flags_that_set_one_another_off_come_to_a_stop(pack):
    text = LEVER.format('{ do = "flag", flag = "x" }') + '[mode.sprint]\nextends = "sprint"\n'
    cue = '{{ on = "flag", flag = "x", given = ["{}"], '
    cue += 'effects = [{{ do = "flag", flag = "x", {} }}] }}'
    text += f"cues = [{cue.format('x', 'to = 0')}, {cue.format('not x', 'to = 1')}]"
    table = hall("/@.", **{"/": "switch"}, packs=[pack(text)])
    table.do("work w", "step e")
    assert table.hero.pos == (3, 1)


def test_a_cue_that_works_once_does(pack):
    text = (
        '[mode.sprint]\nextends = "sprint"\ncues = [{ on = "death", monster = "rat", once = true,'
    )
    text += ' effects = [{ do = "gold", amount = 7 }] }]'
    table = hall("d.", "@r", "r.", d="dog", r="rat", packs=[pack(text)], mood=Mood.ASLEEP)
    purses = []
    for victim in (table["d"], *table.cast["r"]):
        victim.hd = 0
        table.load(attack=[19]).do(f"strike {victim.id}")
        purses.append(table.hero.gold)
    assert purses == [0, 7, 7]


@pytest.mark.parametrize(
    ("old", "new", "words", "warning"),
    [
        (
            'opens_on = ["red"]',
            'opens_on = ["rad"]',
            "`rad` is never set; did you mean `red`",
            True,
        ),
        ('flag = "paid" }] }\n', 'flag = "bribed" }] }\n', "`bribed` is never read", True),
        ('opens_on = ["red"]', 'opens_on = ["blue"]', "nothing in front of row 3, column 7", False),
        (
            'opens_on = ["red"]',
            'opens_on = ["red >= 2"]',
            "nothing in front of row 3, column 7",
            False,
        ),
        ('given = ["red"]', 'given = ["paid"]', "nothing in front of row 3, column 13", False),
        ('opens_on = ["red"]', 'opens_on = ["red is up"]', "expected a test such as", False),
        ('flag = "blue"\ngiven', "given", "go together", False),
    ],
)
def test_pack_check_follows_the_wiring(pack, deepwick, old, new, words, warning):
    out = deepwick("pack", "check", pack(WIRED.read_text().replace(old, new))).out
    [line] = [line for line in out.splitlines() if words in line]
    assert (": warning: " in line) == warning


def test_a_floor_whose_flag_only_a_spell_sets_is_not_built(pack, deepwick):
    text = (
        WIRED.read_text().replace("#.r...", "#.....").replace('r = { terrain = "red-lever" }', "")
    )
    text += '[spell.open]\nname = "Open"\neffects = [{ do = "flag", flag = "red" }]'
    assert "floor 1 cannot be won" in deepwick("pack", "check", pack(text)).out


def test_plain_levers_in_a_row_each_work_their_own_rooms_gate(pack, deepwick):
    text = WIRED.read_text()
    for colour in ("red", "blue"):
        text = text.replace(f'terrain = "{colour}-lever"', 'terrain = "lever"')
        text = text.replace(f'terrain = "{colour}-gate"', 'terrain = "portcullis"')
    assert deepwick("pack", "check", pack(text)).status == 0
    table = wired(pack(text))
    table.do("work ne", *["step e"] * 6)
    assert table.tile(12, 2) == "portcullis"
    table.do("work ne")
    assert table.tile(12, 2) == "raised-portcullis"


def test_a_goal_is_only_its_terms(pack, monkeypatch):
    terms = replace(goals.TERMS[goals.Goal.SLAY], met_by=Occasion.MEETING)
    monkeypatch.setitem(goals.TERMS, goals.Goal.SLAY, terms)
    text = (
        WIRED.read_text().replace('"escape"', '"slay"\nguardians = ["turnkey"]').replace(">#", ".#")
    )
    table = wired(pack(text))
    [guard] = floor_at(table.world, 1).monsters
    assert not table.view.goal_met
    guard.pos, guard.mind.mood = (4, 2), Mood.IDLE
    table.load(watch=[20]).do("wait")
    assert table.view.goal_met


def test_a_released_packs_words_are_read_as_todays(pack):
    text = '[move.beat]\nextends = "patrol"\nwhen = "Killing"\neffects = [{ do = "stress" }]\n'
    text += '[move.gleam]\nextends = "patrol"\nwhen = "light"\nsend = "none"\nwakes = true\n'
    text += '[persona.scullion]\nname = "the cook"\nlikes = "blood"\nfears = "x"\n'
    content = load_packs([pack(text + 'says = { kills = "Chop.", dying = "Done." }')])
    moves = [content.moves[name] for name in ("beat", "gleam")]
    assert [(x.when, [type(effect).__name__ for effect in x.effects]) for x in moves] == [
        (Occasion.KILL, ["Send", "Stress"]),
        (Occasion.FLAME, ["Wake"]),
    ]
    cook = content.personas["scullion"]
    assert (cook.likes, cook.says) == (Occasion.ROUT, {"kill": "Chop.", "death": "Done."})


def test_every_occasion_is_raised_somewhere_and_has_its_words():
    source = "".join(
        path.read_text("utf-8")
        for layer in ("engine", "gm", "play")
        for path in (WIRED.parents[2] / "game" / layer).rglob("*.py")
    )
    assert [x for x in Occasion if f"Occasion.{x.name}" not in source] == []
    assert list(messages()["occasion"]) == list(Occasion)
    told = {kind: tuple(messages()["story_beat"][kind]) for kind in chronicle.TOLD}
    assert {kind: set(words) for kind, words in told.items()} == {
        kind: set(occasions) for kind, occasions in chronicle.TOLD.items()
    }


def test_talk_an_ability_and_a_move_wait_for_their_flags(pack):
    text = LEVER.format('{ do = "flag", flag = "open" }')
    text += '[monster.knocker]\nextends = "knocker"\n'
    text += 'talk = { asks = "dagger", offers = [{ do = "gold", amount = 1 }], given = ["open"] }\n'
    text += '[item.dagger]\nextends = "dagger"\nabilities = [{ name = "thrift", on = "time", '
    text += 'given = ["open"], target = "self", effects = [{ do = "gold", amount = 5 }] }]\n'
    text += '[move.patrol]\nextends = "patrol"\ngiven = ["open"]'
    table = hall("/@..k", k="knocker", mood=Mood.IDLE, **{"/": "switch"}, packs=[pack(text)])
    table.met("k", "friendly")

    def facts():
        table.do("search")
        deeds = [HeroAct(Occasion.TIME, 1)]
        moves = [move.id for move, _ in choosing._options(table.world, table.world.floor, deeds)]
        return f"talk {table['k'].id} swap" in table.run.legal(), table.hero.gold, "patrol" in moves

    assert facts() == (False, 0, False)
    table.do("work w")
    assert facts() == (True, 5, True)


def cued(pack, *cues):
    return [pack('[mode.sprint]\nextends = "sprint"\ncues = [' + ", ".join(cues) + "]")]


def test_a_cue_tests_each_count_that_a_flag_passes_through(pack):
    counting = '{ on = "death", monster = "rat", effects = [{ do = "flag", flag = "n", by = 1 }] }'
    paying = '{{ on = "flag", flag = "n", given = ["n = {0}"], '
    paying += 'effects = [{{ do = "gold", amount = {0} }}] }}'
    table = hall("@rrr", r="rat", packs=cued(pack, counting, paying.format(2), paying.format(3)))
    table.run.apply_deed(lambda context: [harm.kill(context, rat, "") for rat in table.cast["r"]])
    assert table.hero.gold == 5


def test_a_cue_for_a_monsters_death_is_not_for_its_kill(pack):
    cue = '{ on = "death", monster = "dog", effects = [{ do = "gold", amount = 7 }] }'
    table = hall("@.Fd", d="dog", packs=cued(pack, cue))
    table.run.apply_deed(lambda context: harm.kill(context, table["F"], "dog", table["d"]))
    assert table.hero.gold == 0


def test_flags_at_the_head_of_a_power_are_set_before_the_rest_is_tested(pack):
    effects = '{ do = "flag", flag = "n", by = 1 }, { do = "gold", amount = 7, given = ["n = 1"] }'
    table = hall("/@", **{"/": "switch"}, packs=[pack(LEVER.format(effects))])
    table.do("work w")
    assert table.hero.gold == 7


def test_a_modes_cue_works_in_the_village_and_each_cue_has_its_own_offer(pack):
    hired = '{ on = "hired", effects = [{ do = "flag", flag = "company" }, { do = "wake" }] }'
    table = village(packs=cued(pack, hired))
    table.do(f"hire {table.state.village.candidates[0].id} bearer")
    assert table.state.story.flags == {"company@mine": 1}
    offer = '{ on = "time", effects = [{ do = "offer" }] }'
    table = hall("@", packs=cued(pack, offer, offer))
    table.do("search", "search")
    assert len(table.state.offers) == 2


def test_what_a_power_sends_pays_nothing_and_sends_no_more(pack):
    text = '[monster.dog]\nextends = "dog"\nabilities = [{ name = "howl", on = "round", uses = 1, '
    text += 'target = "self", effects = [{ do = "send", monster = "dog" }] }]'
    table = hall("@d....#" + "." * 9, "......+" + "." * 9, d="dog", packs=[pack(text)])
    table["d"].hd = 30
    table.do("wait")
    sent = table.world.monsters[1:]
    assert sent and all(monster.paid and monster.used for monster in sent)


@pytest.mark.parametrize(
    ("old", "new", "more", "winnable"),
    [
        (
            'flag = "red" }] }',
            'flag = "red", by = 1 }] }\nbecomes = "crank"',
            '[terrain.crank]\nextends = "red-lever"\nbecomes = "red-lever"',
            True,
        ),
        (
            '{ do = "flag", flag = "red" }',
            '{ do = "summon", monster = "imp" }',
            '[monster.imp]\nextends = "rat"\nabilities = [{ name = "pop", on = "death", '
            'target = "self", effects = [{ do = "flag", flag = "red", to = 3 }] }]',
            True,
        ),
        (
            '{ do = "flag", flag = "red" }',
            '{ do = "wake" }',
            '[[vault.cells.cues]]\non = "death"\nmonster = "turnkey"\n'
            'effects = [{ do = "flag", flag = "red", to = 3 }]',
            False,
        ),
    ],
    ids=["a crank", "a summoned key-bearer", "a death behind the door"],
)
def test_the_proof_follows_what_things_become_and_bring(pack, deepwick, old, new, more, winnable):
    text = (
        WIRED.read_text().replace(old, new).replace('opens_on = ["red"]', 'opens_on = ["red > 2"]')
    )
    assert deepwick("pack", "check", pack(text + more)).status == (0 if winnable else 1)


def test_a_modes_cue_that_works_once_does_not_work_again_on_the_next_floor(pack):
    cue = '{ on = "arrival", once = true, effects = [{ do = "gold", amount = 7 }] }'
    table = hall("@>", packs=cued(pack, cue)).dig("<.")
    table.do("step e", "descend")
    assert table.hero.gold == 7
    table.do("ascend")
    assert table.hero.gold == 7
