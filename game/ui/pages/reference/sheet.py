"""The hero sheet."""

from collections.abc import Iterator

from game.packs.content import Content
from game.play.view import View
from game.rules.combat import death_chance
from game.rules.hero import MOST_HD
from game.rules.rolls import success_chance
from game.text.cards.companions import lone_terms
from game.text.cards.entries import gear_card
from game.text.cards.heirlooms import works_with
from game.text.cards.moves import pending_text
from game.text.cards.powers import condition_text
from game.text.cards.rivals import company_card, rivals_in_brief, threat_text
from game.text.story.epitaph_and_feats import favour_text
from game.text.story.goals import goal_text
from game.text.templates import capitalised, percent, say
from game.ui.panels.cards import follower_lines, spell_lines
from game.ui.playing.controller import Controller
from game.ui.toolkit import theme
from game.ui.toolkit.spans import GLUE, Span, plain


def hero_sheet(controller: Controller) -> list[list[Span]]:
    view, content = controller.view, controller.content
    hero, order = view.hero, view.hero.order

    def row(name: str, text: str) -> list[Span]:
        return [(f"{name:10}", theme.FAINT), (text, theme.TEXT)]

    lines = []
    for attribute, score in hero.scores.items():
        saves = (
            f"saves {percent(success_chance(score))}, pushed {percent(success_chance(score, 1))}"
        )
        drained = f", drained by {hero.drained[attribute]}" if attribute in hero.drained else ""
        lines.append(row(attribute.name, f"{score}   {saves}{drained}"))
    deaths = (f"{n}: {percent(death_chance(hero.hd, hero.wounds + n))}" for n in range(1, 7))
    pending = f", and {hero.xp_pending + hero.loot:,} more on reaching safety"
    lines += [
        [],
        row("Hit Dice", f"{hero.hd}d6 against {hero.wounds} Wounds"),
        row("Death by", "more Wounds, " + "  ".join(deaths)),
        row("Armor", f"{hero.armor} of {hero.full_armor}"),
        row("Slots", f"{hero.free_slots} of {hero.slots} free, with {hero.stress} Stress"),
        row("XP", f"{hero.xp:,} of {hero.next_hd:,}{pending * bool(hero.xp_pending + hero.loot)}"),
        row("Gold", f"{hero.gold:,} GP in the purse, {hero.savings:,} kept safe"),
        row("Haul", f"{view.tally.haul:,} GP banked, for a score of {view.tally.score:,}"),
        row(
            "Order",
            f"a defence with over {order.above_percent}% risk of death is pushed {order.pushes}×, "
            f"keeping {order.keep_free} slots free",
        ),
        row("Goal", goal_text(content, view, "aim")),
        row("Seed", view.seed),
    ]
    if hero.hd >= MOST_HD - 2:
        lines.append(row("Retiring", f"at {hero.retires_at:,} XP, which ends the run"))
    lines += [row(title, text) for title, text in _pressures(content, view)]
    known = sorted(view.standing.items(), key=lambda pair: -pair[1])
    if standing := [f"{content.factions[name].name}{GLUE}{n:+}" for name, n in known if n]:
        lines.append(row("Standing", ", ".join(standing)))
    lines += [
        row("Bluff", f"the {content.factions[name].name}, once, with {say(f'story.{story}')}")
        for name, story in view.pretexts.items()
    ]
    lines += [row("Favour", favour_text(content, favour)) for favour in view.favours]
    if hero.trait:
        lines.append(row("Alone", lone_terms(content, hero.trait)))
    for name in hero.conditions:
        condition = content.conditions[name]
        lines.append(row("Now", f"{condition.name}: {condition_text(content, condition)}"))
    for heirloom in (content.heirlooms[name] for name in hero.heirlooms):
        card = [*gear_card(content, heirloom), works_with(content, heirloom, hero.heirlooms)]
        title = (f"{capitalised(heirloom.name)}  ", theme.BRIGHT)
        lines += [[], [title, (" ".join(card), theme.TEXT)]]
    for spell in (content.spells[name] for name in hero.spells):
        lines += [[], [(f"{spell.name}  ", theme.BRIGHT), *spell_lines(content, spell)[0]]]
    for follower in view.followers:
        lines += [[], *follower_lines(content, follower)]
    if view.tally.ledger:
        lines += [[], plain(f"{'Ledger':16}{'wages':>8}{'shares':>8}", theme.TITLE)]
    for name, account in view.tally.ledger.items():
        fate = "  died" if name in view.tally.fallen else ""
        lines.append(plain(f"{name:16}{account.wages:8,}{account.shares:8,}{fate}"))
    return lines


def _pressures(content: Content, view: View) -> Iterator[tuple[str, str]]:
    if view.threat and not view.homeward_bound:
        yield "Threat", threat_text(content, view.threat)
    if view.grudges:
        yield "Way home", say("threat.grudges", n=view.grudges)
    if view.move:
        yield "Coming", pending_text(content, view.move)
    if rivals := view.rivals:
        company = content.companies[rivals.company]
        where = f"The {company.name}: {rivals_in_brief(view, rivals)}, {rivals.sack:,} GP bagged."
        yield "Rivals", " ".join([where, *company_card(content, company)[1:]])
