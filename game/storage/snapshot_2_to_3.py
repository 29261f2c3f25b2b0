"""A snapshot from format 2 to format 3.

Format 2 had several sets of words for what happened, three kinds of errand, and flat records.
"""

from collections.abc import Iterator
from typing import Any

Document = dict[str, Any]

CAUSES = {"killing": "kill", "light": "flame", "dark": "gloom"}
REASONS = {"hung-back": "hanging-back", "left": "rejoined", "missed": "failed", "blood": "rout"}
LINES = {"kills": "kill"}
PARTINGS = {"died": "death", "ran": "desertion", "dismissed": "dismissal", "quit": "leaves"}
GOALS = {"free": "rescue"}
BEATS = {
    "situation": "situation.deeper",
    "landed": "move.move",
    "rivals.took": "company.take.treasure",
    "rivals.prize": "company.take.prize",
    "rivals.beaten": "company.defeat",
    "rivals.joined": "company.hired",
    "rivals.turned": "company.treachery",
    "rivals.robbed": "company.theft",
    "rivals.paid": "company.payment",
    "fell": "companion.death",
    "deserted": "companion.desertion",
    "slain": "monster.death",
    "yielded": "monster.surrender",
    "robbed": "monster.theft",
    "bargained": "monster.bargain",
    "prize": "item.prize",
    "goal": "mode.prize",
    "inherited": "item.heirloom",
    "keepsake": "companion.done",
}
"""Each as the kind of its subject, its occasion, and any detail."""
STATE_KEYS = {
    "story": "chronicle",
    "candidates": "village.candidates",
    "applicants": "village.applicants",
    "chest": "village.chest",
    "outfits": "village.outfits",
    "renown": "village.renown",
    "curios_bought": "village.curios_bought",
    "winches": "village.winches",
    "rumours_told": "village.rumours_told",
    "scenes_met": "story.scenes_met",
    "standing": "factions.standing",
    "stories": "factions.pretexts",
    "gm_clock": "gm_clock.filled",
    "deeds": "gm_clock.acts",
    "moves_made": "gm_clock.moves_made",
    "partings": "companions.partings",
    "said": "companions.said",
    "last_said": "companions.last_said",
    "shares_due_to_kin": "companions.shares_due_to_kin",
}
"""Where each has gone."""
GROUP_KEYS = {
    **{key: f"nerve.{key}" for key in ("shocks", "shaken", "defiant", "routed", "surrendered")},
    **{x: f"dealings.{x}" for x in ("crowded", "heard", "fooled", "truce", "asking", "baited")},
    **{key: f"once.{key}" for key in ("brawled", "mourned", "slammed")},
    "smelt": "once.hinted_at",
}
_FAVOURS = {"fetch": "gift", "slay": "defeat", "free": "rescue"}
_EVENTS = {
    "clock_filled": ("cause", CAUSES),
    "move_foretold": ("cause", CAUSES),
    "loyalty_moved": ("why", REASONS),
    "favour_asked": ("errand", GOALS),
}


def migrate(snapshot: Document) -> Document:
    state = snapshot["state"]
    floors = list(state.get("floors", {}).values())
    hired = [*state.get("followers", ()), *state.get("candidates", ())]
    hired += [follower for floor in floors for follower in floor.get("waiting", ())]
    monsters = [monster for floor in floors for monster in floor.get("monsters", ())]
    monsters += [x["monster"] for floor in floors for x in floor.get("pursuers", ())]
    for monster in monsters:
        yielded = state["groups"].get(str(monster["group"]), {}).get("surrendered")
        if yielded or monster.get("mind", {}).get("mood") == "fleeing":
            monster["beaten"] = True
            state["goal_met"] = state.get("goal_met") or bool(monster.get("quarry"))
    state["errands"] = [
        *(_favour(favour) for favour in state.pop("favours", ())),
        *_keepsakes(hired, _things(state, [*hired, *monsters])),
        *_goal(state, hired, monsters),
    ]
    for follower in hired:
        reasons = (REASONS.get(why, why) for why in follower.get("moved_by", ()))
        follower["moved_by"] = [f"{state.get('depth', 0)}/{why}" for why in reasons]
    pending = [floor["move"]["deed"] for floor in floors if floor.get("move")]
    for deed in (*state.get("deeds", ()), *pending):
        _rename(deed, "cause", CAUSES)
    for parting in state.get("partings", ()):
        _rename(parting, "how", PARTINGS)
    state["story"] = [_beat(beat, state["mode"]) for beat in state.get("story", ())]
    said = (line.rpartition("/") for line in state.get("said", ()))
    state["said"] = [f"{persona}/{LINES.get(word, word)}" for persona, _, word in said]
    for event in _events(snapshot.get("log")):
        if event.get("type") in tuple(_EVENTS):
            _rename(event, *_EVENTS[event["type"]])
    _regroup(state, hired)
    return snapshot


def _regroup(state: Document, hired: list[Document]) -> None:
    for group in state.get("groups", {}).values():
        _move(group, GROUP_KEYS)
    for companion in (*hired, *state.get("partings", ())):
        _move(companion, {"content": "fulfilled"})
    for floor in state.get("floors", {}).values():
        _move(floor.get("move") or {}, {"deed": "act"})
    _move(state.get("rivals") or {}, {"content": "placated"})
    _move(state, STATE_KEYS)


def _move(table: Document, places: dict[str, str]) -> None:
    values = {place: table.pop(key) for key, place in places.items() if key in table}
    for place, value in values.items():
        outer, _, key = place.rpartition(".")
        (table.setdefault(outer, {}) if outer else table)[key] = value


def _events(log: Any) -> Iterator[Document]:
    """No fault in the log may spoil the rest of the file."""
    for news in log if isinstance(log, list) else ():
        yield from (x for x in news if isinstance(x, dict)) if isinstance(news, list) else ()


def _rename(table: Document, key: str, words: dict[str, str]) -> None:
    if isinstance(word := table.get(key), str):
        table[key] = words.get(word, word)


def _beat(beat: Document, mode: str) -> Document:
    kind, occasion, *detail = BEATS.get(beat["what"], f"move.{beat['what']}").split(".")
    subject = mode if kind == "mode" else beat["subject"]
    told = {"occasion": occasion, "kind": kind, "subject": subject, "detail": "".join(detail)}
    return {"depth": beat["depth"], **told}


def _favour(favour: Document) -> Document:
    errand = favour["errand"]
    asked = {
        "name": favour["faction"],
        "goal": GOALS.get(errand, errand),
        "met_by": _FAVOURS[errand],
    }
    kept = {key: favour[key] for key in ("subject", "mark", "depth", "gold")}
    return {"patron": "faction", **asked, **kept}


def _things(state: Document, npcs: list[Document]) -> dict[int, str]:
    """The kind of each item that is still in the run, by its id."""
    items = [item for holder in (state["hero"], *npcs) for item in holder.get("pack", ())]
    items += [*state.get("chest", ()), *(state.get("rivals") or {}).get("sack", ())]
    items += [
        x["item"] for floor in state.get("floors", {}).values() for x in floor.get("items", ())
    ]
    return {item["id"]: item["kind"] for item in items}


def _keepsakes(hired: list[Document], things: dict[int, str]) -> Iterator[Document]:
    """One that has been handed over is gone, and leaves only its seeker's ``content``."""
    for follower in hired:
        mark, depth = follower.pop("keepsake", None) or (0, 0)
        if mark in things:
            sought = {"goal": "fetch", "met_by": "take", "subject": things[mark], "mark": mark}
            yield {"patron": "companion", "name": follower["persona"], **sought, "depth": depth}


def _goal(state: Document, hired: list[Document], monsters: list[Document]) -> Iterator[Document]:
    """There is none until the last floor has been built."""
    depth = max(map(int, state.get("floors", {})), default=0)
    errand = {"patron": "mode", "name": state["mode"], "depth": depth}
    for mark, kind in _things(state, [*hired, *monsters]).items():
        if kind == state["prize"]:
            taken = "done" if "prize" in state["tally"].get("splits", {}) else None
            sought = {"goal": "fetch", "met_by": "take", "subject": kind, "mark": mark}
            yield errand | sought | {"outcome": taken}
    for npc in (npc for npc in (*hired, *monsters) if npc.get("quarry")):
        freed = npc in hired
        goal, met_by = ("rescue", "rescue") if freed or npc.get("captive") else ("slay", "defeat")
        done = "done" if freed or state.get("goal_met") else None
        sought = {"goal": goal, "met_by": met_by, "subject": npc["kind"], "mark": npc["id"]}
        yield errand | sought | {"outcome": done}
