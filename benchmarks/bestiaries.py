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
ANY_OF = "(any of)"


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


def osreign(text: str) -> Iterator[Row]:
    for part in re.split(r"(?m)^#+ ", text)[1:]:
        if x := re.search(r"\*\*HD (.+?) \| AC (.+?) \|.*\n(?:Atk )?(.*?) \|.*?Ml ([^ <]+)", part):
            descending = re.sub(r"^\d+", lambda ac: f"{19 - int(ac[0])} []", x[2])
            yield part.partition("\n")[0], descending, x[1], x[4], x[3]


def osric(text: str) -> Iterator[Row]:
    """A column is named by all the capitals above its block, of which a name may use any."""
    labels = "ARMOUR CLASS|HIT DICE|MELEE ATTACKS?|MISSILE ATTACKS?|SENSES|MORALE|LOOT"
    text = re.sub(r"(?m)^(=====.*|.*\| ?(\d+|OSRIC.*)|[A-Z]\.?)\s*\n", "", text.replace("–", "-"))
    text = re.sub(r"ARMOU?R\s+CLASS", "ARMOUR CLASS", text)
    for above, block in re.findall(r"(?ms)((?:^[^a-z\n]+\n)+)^(FREQUENCY.*?)^EXPERIENCE", text):
        x = dict(re.findall(rf"(?s)({labels})(.*?)(?=\n(?:{labels})|$)", block))
        count = len(re.findall(r"(?i)common|rare", re.sub(r" to \w+", "", block.split("\n")[0])))
        blows = " ".join(" ".join(x[key] for key in x if "ATTACK" in key).split())
        bare = {key: " ".join(re.sub(r"\([^)]*\)?", "", value).split()) for key, value in x.items()}
        lists = {
            key: re.findall(value, re.sub(r"(,? or| to|,) \d+( \[\d+\])?", "", bare.get(key, "")))
            for key, value in (
                ("ARMOUR CLASS", r"-?\d+(?: \[\d+\])?"),
                ("HIT DICE", r"(?<!\[)\b\d[\d+d-]*(?: hp| hit p)?"),
                ("MORALE", r"\d+|N/A|Special"),
            )
        }
        each = re.split(r"(?<=\)) (?=[\dA-Z])", blows) if count > 1 else [blows]
        for n in range(max(1, count)):
            ac, hd, morale = ([*values, *[""] * count, ""][n] for values in lists.values())
            twelfths = str(min(12, round(int(morale) * 0.12))) if morale.isdigit() else ""
            name = " ".join(line for line in above.split("\n") if not re.search(r"\d|/DEF", line))
            yield (
                f"{re.sub(r'- +', '', name)} {ANY_OF}",
                ac,
                hd or "0",
                twelfths,
                each[n] if len(each) == count else "",
            )


LAYOUTS = {
    "basic-fantasy.txt": basic_fantasy_text,
    "basic-fantasy.json": basic_fantasy_json,
    "obsidian-statblocks.md": obsidian,
    "old-school-essentials.md": old_school_essentials,
    "osreign.md": osreign,
    "osric-first-half.txt": osric,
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
    rolls = re.findall(r"(\d*)d(\d+)(?: ?([+-]) ?(\d+)(?![\dd]))?(?: × (\d+))?", blows)
    most = max(
        (
            (int(n or 1) * int(d) + int(f"{sign}{by or 0}")) * int(times or 1)
            for n, d, sign, by, times in rolls
        ),
        default=0,
    )
    steps = [result for highest, result in ((3, 2), (6, 3), (8, 4), (11, 5)) if most <= highest]
    damage = (steps[0] if steps else min(12, most // 2)) if most else None
    return min(14, dice + 2), dice, armor, nerve and int(nerve[0]), damage


def words(name: str) -> list[str]:
    name = re.sub(r"(?i), *[\d+]+\** HD.*", "", name)
    return sorted(set(re.findall(r"[^\W_]+", re.sub(r"\([^)]*\)", "", name).lower())) - {"of"})


def is_named(ours: str, theirs: str) -> bool:
    if theirs.endswith(ANY_OF):
        return set(words(ours)) <= set(words(theirs)) and bool(words(ours))
    return words(ours) == words(theirs)


def measure(path: Path, layout: Callable[[str], Iterator[Row]]) -> None:
    text = path.read_text("utf-8-sig")
    pack = import_osr(text).pack
    entries = re.split(r"(?m)^(?=\[monster\.)", pack)[1:]
    made = [(*tomllib.loads(entry)["monster"].values(), "# CHECK" in entry) for entry in entries]
    right = flagged = place = 0
    wanted = list(layout(text))
    for name, *fields in wanted:
        near = made[place : place + 12] if name.endswith(ANY_OF) else made
        found = next((pair for pair in near if is_named(pair[0]["name"], name)), None)
        if found is None:
            print(f"  missing: {name}")
            continue
        made.pop(place := made.index(found))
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
    extra = (
        ", ".join(x["name"] + ("" if doubted else " (no flag)") for x, doubted in made) or "none"
    )
    print(f"{path.name}: {right} of {len(wanted)} right, {flagged} flagged; others found: {extra}")


if __name__ == "__main__":
    for file, its_layout in LAYOUTS.items():
        measure(Path(sys.argv[1]) / file, its_layout)
