"""The sidebar's upper part: the hero, the followers and the pack."""

from enum import Enum, auto

from game.packs.content import Content
from game.packs.definitions import Condition, ItemKind
from game.play.view import Figure, FollowerView, HeroView, Member, View
from game.text.cards.entries import item_summary
from game.text.status import follower_glyph
from game.text.templates import percent, say
from game.text.words import item_name
from game.ui.panels.sidebar import gm_clock
from game.ui.toolkit import theme
from game.ui.toolkit.spans import Span, clipped, justified, plain, width_of
from game.world.state.creatures import Duty, Role
from game.world.state.items import Item

Lines = list[list[Span]]
_FEW_TURNS = 5
_NOTABLE = 0.02
_LONGEST_NOTE = 20


class Detail(Enum):
    """How much room there is for the hero."""

    NARROW = auto()
    SHORT = auto()
    FULL = auto()


def hero_lines(content: Content, view: View, width: int, detail: Detail = Detail.FULL) -> Lines:
    """Arms, light and the threat have a line once they matter."""
    hero = view.hero
    hd = [("HD ", theme.FAINT), (f"{hero.hd} ", theme.BRIGHT)]
    armor = [("Armor ", theme.FAINT), *armor_pips(hero)]
    wounds = plain(f"Wounds {hero.wounds}", theme.BAD) if hero.wounds else []
    stress = [
        ("Stress ", theme.FAINT),
        (str(hero.stress), theme.STRESS if hero.stress else theme.FAINT),
    ]
    free = plain(f"{hero.free_slots} free", theme.TEXT if hero.free_slots else theme.ALERT)
    bar = _pack_bar(content, hero)
    if detail is Detail.NARROW:
        pairs = [
            ([*hd, *armor], wounds or _money(view)),
            ([*bar, (" ", theme.TEXT), *free], stress),
        ]
    else:
        label = [("Pack ", theme.FAINT)] if width_of([*bar, *free]) + 7 <= width else []
        named = [(plain(hero.name, theme.BRIGHT), _xp(hero)), ([*hd, *_scores(hero)], [])]
        short = [([*hd, *armor], _xp(hero)[:1]), (wounds, [])]
        pairs = short if detail is Detail.SHORT else [*named, (armor, wounds)]
        pairs += [([*label, *bar], free), (stress, _money(view))]
    pairs += [(_arms(content, hero), _light(view))] if view.chart else []
    lines = [justified(left, right, width - 1) for left, right in pairs if left or right]
    lines += [states] if (states := _states(content, view)) else []
    lines += gm_clock.threat_line(content, view, width) + gm_clock.clock_line(view, width)
    return lines + gm_clock.rivals_line(view, width) + gm_clock.move_lines(content, view, width)


def _xp(hero: HeroView) -> list[Span]:
    pending = f"+{hero.xp_pending}" if hero.xp_pending else ""
    ink = theme.GOOD if hero.can_improve else theme.FAINT
    return [(f"XP {hero.xp}", ink), (f"{pending}/{hero.next_hd}", theme.FAINT)]


def _scores(hero: HeroView) -> list[Span]:
    scores: list[Span] = []
    for attribute, score in hero.scores.items():
        drained = attribute in hero.drained
        figure = (f"{score}↓ ", theme.BAD) if drained else (f"{score} ", theme.BRIGHT)
        scores += [(f"{attribute.name} ", theme.FAINT), figure]
    return scores


def _money(view: View) -> list[Span]:
    """The purse, and beside it the savings where they can be spent, or else the unbanked loot."""
    hero = view.hero
    purse = plain(f"{hero.gold:,} GP", theme.GOLD)
    if view.haven and hero.savings:
        return [*purse, (f" +{hero.savings:,} saved", theme.TEXT)]
    return [*purse, (f" loot {hero.loot:,}", theme.TEXT)] if hero.loot else purse


def _states(content: Content, view: View) -> list[Span]:
    hero = view.hero
    states = (
        plain(f"{content.spells[hero.readied].name} held  ", theme.STORY) if hero.readied else []
    )
    if hero.trait and view.chart:
        states.append((f"{content.conditions[hero.trait].name}  ", theme.STORY))
    for name, rounds in hero.conditions.items():
        condition = content.conditions[name]
        bad = condition.harmful or condition.helpless
        states.append((f"{_counted(condition, rounds, hero)}  ", theme.BAD if bad else theme.STORY))
    return states


def armor_pips(figure: Figure) -> list[Span]:
    if not figure.full_armor:
        return plain("none", theme.FAINT)
    if figure.full_armor > 10:
        return plain(f"{figure.armor}/{figure.full_armor}", theme.STEEL)
    return [
        ("■" * figure.armor, theme.STEEL),
        ("□" * (figure.full_armor - figure.armor), theme.FAINT),
    ]


def _pack_bar(content: Content, hero: HeroView) -> list[Span]:
    loot = sum(content.items[item.kind].slots for item in hero.inventory if item.value)
    gear = hero.slots - hero.free_slots - hero.stress - loot
    return [
        ("▪" * gear, theme.STEEL),
        ("$" * loot, theme.GOLD),
        ("!" * hero.stress, theme.STRESS),
        ("·" * hero.free_slots, theme.FAINT),
    ]


def _arms(content: Content, hero: HeroView) -> list[Span]:
    """Only if there is something wrong with them."""
    arms = [item for item in hero.inventory if content.items[item.kind].kind is ItemKind.WEAPON]
    worn = [content.items[item.kind].name for item in arms if item.worn]
    wrong = f"Worn {', '.join(worn)}" if worn else "" if arms else "No weapon"
    return plain(wrong, theme.ALERT) if wrong else []


def _light(view: View) -> list[Span]:
    """Only in the dark, or when the party's lights are nearly used up."""
    if not view.has_light:
        return plain("In the dark", theme.STRESS)
    turns = sum(view.light)
    return plain(say("words.light-left", n=turns), theme.BAD) if turns <= _FEW_TURNS else []


def _counted(condition: Condition, left: int, figure: Figure) -> str:
    """With how many times over it is had, and its rounds or days."""
    more = figure.stacks.get(condition.id)
    return (
        f"{condition.name}{f' ×{more + 1}' if more else ''} {left}{'d' if condition.rests else ''}"
    )


def condition_words(content: Content, figure: Figure) -> str:
    return ", ".join(
        _counted(content.conditions[c], n, figure) for c, n in figure.conditions.items()
    )


def health(content: Content, figure: Figure) -> list[Span]:
    """Armor left and Wounds taken, in few cells."""
    state = armor_pips(figure) if figure.full_armor else []
    if figure.conditions:
        state = plain(content.conditions[next(iter(figure.conditions))].name, theme.ALERT)
    return [*state, (f" {figure.wounds}W", theme.BAD)] if figure.wounds else state


def follower_lines(
    content: Content, followers: tuple[FollowerView, ...], width: int, room: int
) -> Lines:
    """Each who is in trouble has a line, as ``room`` allows, and the rest share one."""
    notable = sorted(filter(_is_notable, followers), key=lambda follower: -follower.risk)
    notable = notable if len(notable) == len(followers) <= room else notable[: max(0, room - 1)]
    lines = [_follower_line(content, follower, width) for follower in notable]
    rest = [follower for follower in followers if follower not in notable]
    named = [span for x in rest for span in (*_named(content, x), ("  ", theme.TEXT))]
    if width_of(named) > width + 1:
        named = [span for x in rest for span in (_named(content, x)[0], (" ", theme.TEXT))]
    return [*lines, named] if rest and room > 0 else lines


def _is_notable(follower: FollowerView) -> bool:
    hurt = follower.wounds or follower.conditions or follower.armor < follower.full_armor
    apart = follower.shrinks or follower.duty is not Duty.FOLLOW or _stands_back(follower)
    return bool(hurt or apart or follower.risk >= _NOTABLE)


def _stands_back(follower: FollowerView) -> bool:
    return follower.stands_back and follower.role is not Role.BEARER


def _named(content: Content, follower: FollowerView) -> list[Span]:
    glyph, color = follower_glyph(content, follower)
    name = follower.name or content.monsters[follower.kind].name
    return [(glyph, theme.Ink(color, bold=True, underline=True)), (f" {name}", theme.TEXT)]


def _follower_line(content: Content, follower: FollowerView, width: int) -> list[Span]:
    duty = "" if follower.duty is Duty.FOLLOW else follower.duty.replace("-", " ")
    duty = "stands back" if _stands_back(follower) else "afraid" if follower.shrinks else duty
    left = [*_named(content, follower), (f" ({duty})" if duty else "", theme.FAINT)]
    risk = plain(f" a hit kills {percent(follower.risk)}", theme.BAD)
    return justified(
        left, risk if follower.risk >= _NOTABLE else health(content, follower), width - 1
    )


def item_label(content: Content, owner: Member | None, item: Item) -> list[Span]:
    gear = content.items[item.kind]
    label = [(f"{gear.glyph} ", theme.Ink(gear.color)), (item_name(content, item), theme.TEXT)]
    if gear.slots > 1:
        label.append((f" ({gear.slots})", theme.FAINT))
    if item.loaded:
        label.append((" loaded", theme.GOOD))
    if item.lit or (owner and item.id == owner.wearing):
        label.append((" lit" if item.lit else " on", theme.GOOD))
    return label


def item_note(content: Content, item: Item) -> list[Span]:
    damaged = item.worn or item.dents or item.last_shot
    ink = theme.ALERT if damaged else theme.FAINT
    if item.value:
        ink = theme.GOLD
    return clipped(plain(item_summary(content, item), ink), _LONGEST_NOTE)


def pack_lines(content: Content, member: Member, width: int) -> Lines:
    lines = []
    for item in in_order(content, member.inventory):
        if item.value:
            note = plain(say("stakes.value", gold=item.value), theme.GOLD)
        else:
            note = item_note(content, item) if item.worn or item.dents or item.last_shot else []
        lines.append(justified(item_label(content, member, item), note, width - 1))
    return lines


def in_order(content: Content, items: tuple[Item, ...]) -> list[Item]:
    kinds = list(ItemKind)

    def place(item: Item) -> tuple[bool, int, str]:
        kind = content.items[item.kind].kind
        return item.kind not in content.heirlooms, kinds.index(kind), item.kind

    return sorted(items, key=place)
