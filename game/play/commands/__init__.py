"""Every command that a run accepts. Each reads and prints as a short line, such as ``step ne``."""

from game.play.commands.base import Command, Refused, legal, parse
from game.play.commands.fighting import Order, Shoot, Strike, Throw
from game.play.commands.moving import Ascend, Close, Descend, Search, Step, Wait
from game.play.commands.pack import Drop, Give, Repair, Take, Trade, Use
from game.play.commands.village import Buy, Depart, Dismiss, Hire, Improve, Kit, Name, Rest, Sell

__all__ = [
    "Ascend",
    "Buy",
    "Close",
    "Command",
    "Depart",
    "Descend",
    "Dismiss",
    "Drop",
    "Give",
    "Hire",
    "Improve",
    "Kit",
    "Name",
    "Order",
    "Refused",
    "Repair",
    "Rest",
    "Search",
    "Sell",
    "Shoot",
    "Step",
    "Strike",
    "Take",
    "Throw",
    "Trade",
    "Use",
    "Wait",
    "legal",
    "parse",
]
