from game.packs.load import load_packs
from game.play.live_run import LiveRun
from game.rules.npcs import Reaction

PACK = """
[pack]
id = "t"
adventure = "t"
[mode.t]
name = "Test"
village = "deepwick"
goal = "escape"
floor = [{ region = "old-workings", map = "m", treasure = 0 }]
[vault.m]
name = "m"
whole = true
lit = true
map = '''
###################
#<...a......b....>#
#.................#
###################
'''
legend = { a = { monster = "recluse" }, b = { monster = "bully" } }
[monster.recluse]
name = "recluse"
skill = 1
hd = 1
nature = "folk"
reaction = "friendly"
sleeps = 0
[monster.bully]
name = "bully"
skill = 4
hd = 3
nature = "folk"
reaction = "hostile"
sleeps = 0
"""


def test_monsters_drawn_in_one_room_each_keep_their_reaction(tmp_path):
    (tmp_path / "t.toml").write_text(PACK)
    run = LiveRun("a", mode="t", quick=True, content=load_packs([tmp_path / "t.toml"]))
    run.apply("wait")
    reactions = {monster.kind: monster.reaction for monster in run.view().monsters}
    assert reactions == {"recluse": Reaction.FRIENDLY, "bully": Reaction.HOSTILE}
