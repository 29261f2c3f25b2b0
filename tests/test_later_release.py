"""A copy of the source, with ten new core ids and a raised edition, opens what this one stored."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from game import load_packs
from game.storage import installed_packs
from game.storage.saves.saved_run import SavedRun
from game.versions import EDITION
from tests.support.saves import delve, win

ROOT = Path(__file__).parents[1]
MINE = """
[monster.gloam]
name = "my gloam"
skill = 1
hd = 1
depth = [1, 3]
faction = "wardens"
traits = ["dank"]
spells = ["seep"]
carries = ["bung", "hoard"]
lair = "cellar"
[faction.wardens]
name = "Wardens"
[condition.dank]
name = "dank"
[spell.seep]
name = "Seep"
effects = [{ do = "terrain", terrain = "slick" }]
[item.bung]
name = "bung"
[treasure.hoard]
name = "hoard"
price = 9
[terrain.slick]
name = "slick"
glyph = "§"
[trap.drip]
name = "drip"
sign = "Plink."
depth = [1, 3]
enter = { effects = [{ do = "condition", condition = "dank" }] }
[vault.cellar]
name = "cellar"
map = "#####\\n+.g.#\\n#####"
legend = { g = { monster = "gloam" } }
[mode.damp]
extends = "sprint"
guardians = ["gloam"]
"""
THEIRS = (
    MINE.replace("my gloam", "their gloam")
    .replace("[item.bung]", "[treasure.bung]\nprice = 1")
    .replace("[trap.drip]", "[trap.drop]\nglyph = '^'")
    + '[terrain.drip]\nname = "drip"\nglyph = "§"\nsolid = true'
).replace('glyph = "§"\n[trap', 'glyph = "¶"\n[trap')
LOOK = """
import json
from contextlib import closing
from game import load_packs
from game.storage import installed_packs
from game.storage.records.history import History
from game.storage.saves.saved_run import SavedRun
from game.versions import EDITION

monsters = load_packs(installed_packs.switched_on()).monsters
[open_run] = (save for save in History().saves() if not save.ending)
with closing(SavedRun.resume(open_run.folder)) as saved:
    saved.apply("wait")
    played = [saved.run.commands, saved.run.content.monsters["gloam"].name]
names = [(x.name, x.traits) for name, x in monsters.items() if "gloam" in name]
print(json.dumps([EDITION, names, played]))
"""


def test_it_harms_no_pack_save_record_or_verdict(tmp_path, home, deepwick):
    win()
    (home / "packs").mkdir()
    (home / "packs" / "mine.toml").write_text(MINE, "utf-8")
    installed_packs.switch("mine")
    content = load_packs(installed_packs.switched_on())
    with closing(SavedRun.start("open", content, quick=True)) as saved:
        delve(saved, 10)
    before = [
        deepwick(*call, "--json").json() for call in (["records"], ["board", home / "replays"])
    ]
    assert [board["verified"] for board in before[1]["boards"]] == [True]

    for folder in ("game", "content"):
        shutil.copytree(ROOT / folder, tmp_path / "later" / folder)
    (tmp_path / "later/content/core/more.toml").write_text(THEIRS, "utf-8")
    with (tmp_path / "later/game/versions.py").open("a") as versions:
        versions.write("EDITION += 1\n")

    def later(*args):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "later")}
        done = subprocess.run(
            [sys.executable, *args], cwd=tmp_path / "later", env=environment, capture_output=True
        )
        assert (done.returncode, done.stderr) == (0, b"")
        return json.loads(done.stdout)

    assert later("-m", "game", "records", "--json") == before[0]
    assert later("-m", "game", "board", home / "replays", "--json") == before[1]
    names = [["their gloam", ["dank"]], ["my gloam", ["dank@mine"]]]
    assert later("-c", LOOK) == [EDITION + 1, names, [11, "my gloam"]]
