import json

import pytest

from game.packs.load import load_packs
from game.tools.maps.adventure import adventure
from game.tools.maps.drawing import Drawing
from game.tools.maps.one_page import MapError, read
from game.tools.simulation import sim


def rect(x, y, w=1, h=1, **more):
    return {"x": x, "y": y, "w": w, "h": h, **more}


def note(x, y, text):
    return {"text": text, "ref": "1", "pos": {"x": x + 0.5, "y": y + 0.5}}


DOORS = {(0, 0): 3, (4, 0): 1, (10, 0): 5, (14, 0): 8, (2, 2): 6, (7, -3): 4}
MAP = {
    "title": 'Pantry of the "Late" Cook',
    "story": "It is\u0007 overrun\nwith {mice}.",
    "rects": [
        *(rect(*tile) for tile in DOORS),
        rect(1, -1, 3, 3),
        rect(5, -2, 5, 5, rotunda=True),
        rect(11, -1, 3, 3, ending=True),
        rect(1, 3, 2, 2),
        rect(6, -6, 3, 3),
    ],
    "doors": [{"x": x, "y": y, "dir": {"x": 1, "y": 0}, "type": n} for (x, y), n in DOORS.items()],
    "notes": [note(7, 0, "A jar with a key."), note(1, 4, "Some gold. ''' [x]")],
    "water": [{"x": 2, "y": 0}],
    "columns": [],
}


def drawn(changes=None, sanctuary=False):
    page = read(json.dumps(MAP | (changes or {})))
    return page, Drawing(page, sanctuary=sanctuary)


def test_rooms_doors_stairs_water_and_notes_keep_their_places():
    _, drawing = drawn()
    rows = [row.translate(str.maketrans("m$^&", "....")) for row in drawing.rows]
    assert rows[4:10] == [
        "########=########",
        "#######...#######",
        "##...#.....#...##",
        "#<.,.+..a..]...>#",
        "##...#.....#...##",
        "###%###...#######",
    ]
    assert drawing.legend["a"] == {"text": "A jar with a key.", "item": "brass-key"}
    assert drawing.legend["b"]["loot"] == "treasure"


def test_a_key_behind_the_great_door_does_not_seal_it():
    _, drawing = drawn({"notes": [note(12, 0, "A key.")]})
    assert drawing.legend["|"] == {"terrain": "locked-door"}


def test_two_maps_make_an_adventure_that_checks_and_can_be_won(pack):
    path = pack(adventure([drawn(sanctuary=True), drawn()], load_packs()))
    content = load_packs([path])
    mode = content.modes["pantry-of-the-late-cook"]
    assert (mode.floors, mode.description) == (2, "It is overrun with {mice}.")
    assert any(sim.play("careful", mode.id, content, seed).ending == "won" for seed in "abcd")


def test_rooms_that_cannot_be_reached_are_reported():
    _, drawing = drawn({"rects": [*MAP["rects"], rect(30, 0, 2, 2)]})
    assert drawing.doubts == ["4 tiles cannot be reached from the way in, and are left out"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("<svg>", "not the JSON"),
        ("{}", "`rects`"),
        ('{"rects": []}', "must have a room"),
        ('{"rects": [{"x": 0, "y": 0, "w": "3", "h": 3}]}', r"rects\[0\].w"),
        (json.dumps({"rects": [rect(0, 0, 10**9, 10**9)]}), "at most 160 by 160"),
        ("[" * 100_000, "not the JSON"),
    ],
    ids=range(6),
)
def test_a_bad_file_is_refused_with_its_cause(text, words):
    with pytest.raises(MapError, match=words):
        read(text)
