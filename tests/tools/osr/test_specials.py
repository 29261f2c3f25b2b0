import tomllib

import pytest

from game.tools.osr.convert import import_osr


def monster(attack="bite (1d6)", prose="", move="120' (40')", hd=2):
    text = f"Gloamer: AC 6, HD {hd}, Att 1 x {attack}, MV {move}, ML 8\n{prose}"
    return tomllib.loads(import_osr(text).pack)["monster"]["gloamer"]


@pytest.mark.parametrize(
    ("attack", "ability"),
    [
        ("sting (1d4 + poison)", "venom"),
        ("touch (1d3 + paralysis)", "paralysis"),
        ("touch (1d6 + energy drain)", "draining touch"),
        ("bite (1d6) or breath", "breath"),
    ],
)
def test_a_special_attack_becomes_an_ability(attack, ability):
    assert [power["name"] for power in monster(attack)["abilities"]] == [ability]


def test_what_it_is_proof_against_is_not_taken_for_a_power():
    found = monster(prose="It is immune to poison: and cannot regenerate, unlike the undead.")
    assert found.keys().isdisjoint({"abilities", "traits", "tags"})


def test_its_nature_comes_from_its_prose():
    found = monster(prose="Undead. Only silver or magic weapons harm it. It regenerates.")
    assert (found["tags"], found["traits"]) == (["undead"], ["regrowing", "unearthly"])


def test_speed_flight_and_missiles():
    assert monster(move="60' (20')")["speed"] == "slow"
    assert monster(move="120' (40') / 180' (60') flying")["traits"] == ["winged"]
    archer = monster("short bow (1d6)")
    assert (archer["attacks"][0]["range"] > 1, archer["nature"]) == (True, "folk")


def test_stronger_monsters_live_deeper():
    firsts = [monster(f"bite ({n}d6)", hd=hd)["depth"][0] for n, hd in ((1, 1), (2, 4), (3, 8))]
    assert firsts[0] == 1 < firsts[1] < firsts[2]
