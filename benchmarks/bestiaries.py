"""How many monsters of some public bestiaries the importer names and converts rightly.

    python -m benchmarks.bestiaries FOLDER

Each file is read here by a few lines that know its one layout and share nothing with the importer.
The files are other people's, so they are not in the project: ``docs/figures.md`` names them.
"""

import json
import re
import sys
import tomllib
from collections.abc import Callable, Iterator
from pathlib import Path

from game.tools.osr.convert import import_osr

Row = tuple[str, str, str, str, str]
"""Name, AC, Hit Dice, Morale and damage, as the book gives them."""


def basic_fantasy_text(text: str) -> Iterator[Row]:
    for name, lines in re.findall(r"(?m)^(.+)\n(Armor Class:.*(?:\n.+)+)", text):
        x = dict(re.findall(r"(?m)^([\w. ]+):\s*(.*)$", lines)[::-1])
        yield name, x["Armor Class"], x["Hit Dice"], x["Morale"], x["Damage"]


def basic_fantasy_json(text: str) -> Iterator[Row]:
    for x in json.loads(re.sub(r",\s*\]\s*$", "]", text)):
        yield x["name"], x["armorclass"], x["hitdice"], x["morale"], x["damage"]


def obsidian(text: str) -> Iterator[Row]:
    for part in re.findall(r"(?s)```statblock\n(.*?)```", text):
        x = dict(re.findall(r'(?m)^(\w+): "?(.*?)"?$', part))
        blows = x["damage"] if re.search(r"\d", x["damage"]) else x["attack"]
        yield x["name"], x["ac"], x["hit_dice"], x["moral"], blows


def old_school_essentials(text: str) -> Iterator[Row]:
    for part in re.split(r"(?m)^#+ ", text)[1:]:
        x = dict(re.findall(r"(?m)^\| ([\w ]+) \| (.*) \|$", part))
        if "Hit Dice" in x:
            blows = re.sub(r" / \d+d\d+", "", x["Attacks"])  # Of three sizes, the least is used.
            yield part.partition("\n")[0], x["Armour Class"], x["Hit Dice"], x["Morale"], blows


LAYOUTS = {
    "basic-fantasy.txt": basic_fantasy_text,
    "basic-fantasy.json": basic_fantasy_json,
    "obsidian-statblocks.md": obsidian,
    "old-school-essentials.md": old_school_essentials,
}


def by_the_rule(ac: str, hd: str, morale: str, blows: str) -> tuple[int | None, ...]:
    """Skill, HD, Armor, Morale and damage, by NPC-5. None stands for a figure that is not given."""
    under_one = re.match(r"(?i)½|1/2|1d\d|\d+ ?(hp|hit point)", hd)
    dice = 0 if under_one else min(30, int(re.match(r"\d+", hd)[0]))
    armor = None
    if figure := re.match(r"-?\d+", ac):
        descending = int(figure[0]) if "[" in ac or int(figure[0]) < 10 else 19 - int(figure[0])
        armor = 0 if descending >= 8 else 3 if descending >= 6 else 5 if descending >= 4 else 7
    nerve = re.match(r"\d+", morale)
    blows = re.sub(r"\d+d\d+ (dragon )?breath|breath \(\d+d\d+\)", "", blows)
    rolls = re.findall(r"(\d+)d(\d+)(?: ?([+-]) ?(\d+)(?![\dd]))?(?: × (\d+))?", blows)
    most = max(
        (
            (int(n) * int(d) + int(f"{sign}{by or 0}")) * int(times or 1)
            for n, d, sign, by, times in rolls
        ),
        default=0,
    )
    steps = [result for highest, result in ((3, 2), (6, 3), (8, 4), (11, 5)) if most <= highest]
    damage = (steps[0] if steps else min(12, most // 2)) if most else None
    return min(14, dice + 2), dice, armor, nerve and int(nerve[0]), damage


def words(name: str) -> list[str]:
    name = re.sub(r"(?i), *[\d+]+\** HD.*", "", name)
    return sorted(set(re.findall(r"[^\W_]+", re.sub(r"\(.*\)", "", name).lower())) - {"of"})


def measure(path: Path, layout: Callable[[str], Iterator[Row]]) -> None:
    text = path.read_text("utf-8-sig")
    pack = import_osr(text).pack
    entries = re.split(r"(?m)^(?=\[monster\.)", pack)[1:]
    made = [(*tomllib.loads(entry)["monster"].values(), "# CHECK" in entry) for entry in entries]
    right = flagged = 0
    wanted = list(layout(text))
    for name, *fields in wanted:
        found = next((pair for pair in made if words(pair[0]["name"]) == words(name)), None)
        if found is None:
            print(f"  missing: {name}")
            continue
        made.remove(found)
        monster, doubted = found
        damage = max(attack["damage"] for attack in monster["attacks"])
        got = monster["skill"], monster["hd"], monster["armor"], monster.get("morale"), damage
        rule = by_the_rule(*fields)
        agree = all(
            a == b or (b is None and n != 3) for n, (a, b) in enumerate(zip(got, rule, strict=True))
        )
        right += agree
        flagged += doubted
        if not agree:
            print(f"  {'flagged' if doubted else 'MISREAD'}: {name} {fields}: {got}, not {rule}")
    extra = ", ".join(monster["name"] for monster, _ in made) or "none"
    print(f"{path.name}: {right} of {len(wanted)} right, {flagged} flagged; others found: {extra}")


if __name__ == "__main__":
    for file, its_layout in LAYOUTS.items():
        measure(Path(sys.argv[1]) / file, its_layout)
