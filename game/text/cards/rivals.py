"""The rival company, in words."""

from game.packs.content import Content
from game.packs.definitions import Company
from game.play.view import RivalsView, ThreatView, View
from game.text.templates import listed, say
from game.world.state.rivals import RivalStage


def company_card(content: Content, company: Company) -> list[str]:
    members = [f"{x.name} the {content.monsters[x.monster].name}" for x in company.members]
    facts = [say("company.members", names=listed(members))]
    facts += [say("company.pace", n=company.turns, gold=company.price)]
    facts += [say("company.jumps_claims")] if company.jumps_claims else []
    return facts + ([say("company.ruthless")] if company.ruthless else [])


def rivals_in_brief(view: View, rivals: RivalsView) -> str:
    if rivals.stage is RivalStage.PARTNERS:
        return say("rivals.partners")
    place = "here" if rivals.depth == view.depth else say("rivals.floor", depth=rivals.depth)
    if rivals.has_prize:
        return say("rivals.with_prize", place=place)
    if rivals.prize_in is not None:
        return say("rivals.prize_in", n=rivals.prize_in)
    return say("rivals.camped") if rivals.stage is RivalStage.CAMPED else place


def next_move_text(content: Content, threat: ThreatView) -> str:
    return content.moves[threat.move].warning if threat.move else say("threat.hires")


def threat_text(content: Content, threat: ThreatView) -> str:
    company, move = content.companies[threat.company].name, next_move_text(content, threat)
    return say("threat.next", company=company, move=move, n=threat.at_the_exit)
