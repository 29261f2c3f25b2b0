"""The sidebar's upper part: the hero, the followers and the pack."""

from game.packs.content import Content
from game.packs.definitions import Condition, ItemKind
from game.play.view import Figure, FollowerView, HeroView, Member, View
from game.text.cards import item_summary
from game.text.status import follower_glyph
from game.text.templates import capitalised, percent
from game.text.words import item_name
from game.ui.panels import pressure
from game.ui.toolkit import theme
from game.ui.toolkit.spans import Span, clipped, justified, plain
from game.world.creatures import Duty, Role
from game.world.items import Item

Lines = list[list[Span]]
_FEW_TURNS = 5
_NOTABLE = 0.02
_LONGEST_NOTE = 20


def hero_lines(content: Content, view: View, width: int, *, brief: bool = False) -> Lines:
    """In ``brief``, the name, XP and money are left out, and only the pack's bar shows Stress."""
    hero = view.hero
    pending = plain(f"+{hero.xp_pending}", theme.FAINT) if hero.xp_pending else []
    xp = [(f"XP {hero.xp}", theme.GOOD if hero.can_improve else theme.FAINT), *pending]
    scores: list[Span] = []
    for attribute, score in hero.scores.items():
        drained = attribute in hero.drained
        figure = (f"{score}↓ ", theme.BAD) if drained else (f"{score} ", theme.BRIGHT)
        scores += [(f"{attribute.name} ", theme.FAINT), figure]
    wounds = plain(f"Wounds {hero.wounds}", theme.BAD if hero.wounds else theme.FAINT)
    used = f"{hero.free_slots} free"
    lines = [
        justified([("HD ", theme.FAINT), (f"{hero.hd} ", theme.BRIGHT), *scores], [], width - 1),
        justified([("Armor ", theme.FAINT), *armor_pips(hero)], wounds, width - 1),
        justified(
            [
                ("Pack " if hero.slots + len(used) + 7 <= width else "", theme.FAINT),
                *_pack_bar(content, hero),
            ],
            plain(used, theme.TEXT if hero.free_slots else theme.ALERT),
            width - 1,
        ),
    ]
    if not brief:
        xp.append((f"/{hero.next_hd}", theme.FAINT))
        stress = (str(hero.stress), theme.STRESS if hero.stress else theme.FAINT)
        lines.insert(0, justified([(hero.name, theme.BRIGHT)], xp, width - 1))
        lines.append(justified([("Stress ", theme.FAINT), stress], _money(view), width - 1))
    if view.chart:
        lines.append(justified(_in_hand(content, hero), _light(content, view), width - 1))
    if states := _states(content, view):
        lines.append(states)
    if view.pursuit or not brief:
        lines += pressure.threat_line(content, view, width)
    if not brief:
        lines += pressure.clock_line(view, width) + pressure.rivals_line(view, width)
    return lines + pressure.move_lines(content, view, width, brief=brief)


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


def _in_hand(content: Content, hero: HeroView) -> list[Span]:
    """With only a light in hand, the weapons that the hero would draw."""
    held = [item for item in hero.inventory if item.id in hero.held and not item.lit]
    held = held or [i for i in hero.inventory if content.items[i.kind].kind is ItemKind.WEAPON]
    names = [("worn " if item.worn else "") + content.items[item.kind].name for item in held]
    ink = theme.ALERT if any(item.worn for item in held) else theme.TEXT
    return plain(capitalised(", ".join(names) or "no weapon"), ink)


def _light(content: Content, view: View) -> list[Span]:
    """The turns that the flame has left, and then those of the spares."""
    flames = [item for member in view.party for item in member.inventory if item.lit]
    left, spare = view.light
    spares = (f"+{spare} turns", theme.FAINT if spare > _FEW_TURNS else theme.BAD)
    if not flames:
        return [("dark ", theme.STRESS), spares]
    return [(f"{content.items[flames[0].kind].glyph}{left}", theme.ALERT), spares]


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


def follower_line(content: Content, follower: FollowerView, width: int) -> list[Span]:
    glyph, color = follower_glyph(content, follower)
    name = follower.name or content.monsters[follower.kind].name
    role = f" Skill {follower.skill}"
    if follower.role is Role.BEARER:
        role = f" bearer, {follower.free_slots} free"
    if follower.duty is not Duty.FOLLOW:
        role = f" ({follower.duty.replace('-', ' ')})"
    if follower.shrinks:
        role = " (afraid)"
    if follower.stands_back and follower.role is not Role.BEARER:
        role = " (stands back)"
    mark = theme.Ink(color, bold=True, underline=True)
    left = [(glyph, mark), (f" {name}", theme.TEXT), (role, theme.FAINT)]
    risk = plain(f" dies {percent(follower.risk)}", theme.BAD) if follower.risk >= _NOTABLE else []
    left = left[:2] if risk and follower.duty is Duty.FOLLOW else left
    return justified(left, [*health(content, follower), *risk], width - 1)


def followers_in_brief(content: Content, followers: tuple[FollowerView, ...]) -> list[Span]:
    """All on one line."""
    line: list[Span] = []
    for follower in followers:
        glyph, color = follower_glyph(content, follower)
        state = plain(f"{follower.wounds}W", theme.BAD) if follower.wounds else []
        state = health(content, follower)[:1] if follower.conditions else state
        state = state or (
            plain(f"■{follower.armor}", theme.STEEL) if follower.armor else plain("ok", theme.FAINT)
        )
        line += [
            (glyph, theme.Ink(color, bold=True, underline=True)),
            (" ", theme.TEXT),
            *state,
            ("  ", theme.TEXT),
        ]
    return line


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
        plainly_sound = not (item.value or item.worn or item.dents or item.last_shot)
        note = [] if plainly_sound else item_note(content, item)
        lines.append(justified(item_label(content, member, item), note, width - 1))
    return lines


def in_order(content: Content, items: tuple[Item, ...]) -> list[Item]:
    kinds = list(ItemKind)

    def place(item: Item) -> tuple[bool, int, str]:
        kind = content.items[item.kind].kind
        return item.kind not in content.heirlooms, kinds.index(kind), item.kind

    return sorted(items, key=place)
