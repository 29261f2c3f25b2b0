"""Rival companies (RIVAL-1)."""

from typing import Annotated

from msgspec import Meta, Struct

from game.packs.definitions.base import Definition
from game.packs.fields import ConditionId, MonsterId, MoveId, Name, Positive, Prose, Small
from game.rules.npcs import Reaction


class CompanyMember(Struct, frozen=True, kw_only=True):
    monster: MonsterId
    name: Name


class Company(Definition, frozen=True, kw_only=True):
    """Its name reads after "the". Its first member leads it."""

    members: Annotated[tuple[CompanyMember, ...], Meta(min_length=1, max_length=6)]
    reaction: Reaction = Reaction.INDIFFERENT
    turns: Positive = 4
    price: Small = 40
    jumps_claims: bool = False
    ruthless: bool = False
    seasoning: tuple[ConditionId, ...] = ()
    moves: tuple[MoveId, ...] = ()
    boast: Prose = ""
    gloat: Prose = ""
    sees_the_prize: Prose = ""
    farewell: Prose = ""
