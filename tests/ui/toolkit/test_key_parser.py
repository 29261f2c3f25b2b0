"""Bytes from a terminal, as they reach the game."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from textual import events
from textual._xterm_parser import XTermParser

from game.ui.toolkit import key_parser
from game.ui.toolkit.key_parser import KeyParser, PageKeyParser, ParserFault


def read(*chunks, parser=None):
    parser = parser or KeyParser()
    return [m for chunk in chunks for m in parser.feed(chunk.decode("ascii", "surrogateescape"))]


def keys(messages):
    return [message.character for message in messages if isinstance(message, events.Key)]


@pytest.mark.parametrize(
    ("report", "place"),
    [
        (b"\x1b[M l+", (75, 10)),
        (b"\x1b[M \x90+", (111, 10)),
        (b"\x1b[M \xc3\xa9", (162, 136)),  # As text, the last two bytes are one letter.
        (b"\x1b[32;76;11M", (75, 10)),
    ],
)
def test_an_old_mouse_report_is_a_click_however_it_is_split(report, place):
    for cut in range(1, len(report) + 1):
        click, key = read(report[:cut], report[cut:] + b"j")
        assert (type(click), click.button, click.screen_offset) == (events.MouseDown, 1, place)
        assert key.character == "j"


@pytest.mark.parametrize(
    "report", [b"\x1b[M#ll", b"\x1b[MCll", b"\x1b[M \x00l", b"\x1b[M l\x1b[I", b"\x1b[M\x1b[I"]
)
def test_a_release_a_move_and_a_broken_report_are_neither_keys_nor_clicks(report):
    messages = read(report + b"j")
    assert keys(messages) == ["j"]
    assert not any(isinstance(message, events.MouseDown) for message in messages)


def test_the_end_of_a_report_that_a_slow_link_holds_up_is_no_key(monkeypatch):
    parser, later = KeyParser(), key_parser.monotonic() + 1
    read(b"\x1b[M ", parser=parser)
    monkeypatch.setattr(key_parser, "monotonic", lambda: later)
    assert list(parser.tick()) == []
    assert [type(message) for message in read(b"ll", parser=parser)] == [events.MouseDown]


def test_bytes_that_are_not_utf_8_are_skipped_and_a_split_letter_is_whole():
    assert keys(read(b"\xffa\xe9b\x80", b"\xd1", b"\x8e")) == ["a", "b", "ю"]
    (paste,) = read(b"\x1b[200~caf\xc3", b"\xa9\xff!\x1b[201~")
    assert paste.text == "café!"


def test_windows_gives_letters_and_not_bytes():
    assert keys(KeyParser().feed("юé")) == ["ю", "é"]


@pytest.mark.parametrize("nonsense", [b"\x1b[99999999u", b"\x1b[48;0;0;0;0t\x1b[<0;5;5M"])
def test_keys_are_read_after_a_sequence_with_impossible_numbers(nonsense):
    assert keys(read(nonsense, b"j")) == ["j"]


PIECES = [
    b"\x1b",
    b"\x1b[",
    b"\x1b[M",
    b"\x1b[<",
    b"\x1b[200~",
    *b"0 1 99999999 ; : u ~ M t".split(),
]


@given(st.lists(st.sampled_from(PIECES) | st.binary(min_size=1, max_size=3), max_size=30))
def test_no_bytes_are_a_fault(chunks):
    assert not [message.error for message in read(*chunks) if isinstance(message, ParserFault)]


def test_a_fault_in_reading_is_handed_to_the_game(monkeypatch):
    monkeypatch.setattr(XTermParser, "feed", lambda *_: {}["injected"])
    (fault,) = read(b"j")
    assert fault.error.args == ("injected",)


def test_a_lone_esc_from_a_browser_waits_for_nothing():
    assert [key.key for key in read(b"\x1b", b"\x1b[A", parser=PageKeyParser())] == ["escape", "up"]
