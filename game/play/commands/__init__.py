"""Every command that a run accepts. Each reads and prints as a short line, such as ``step ne``."""

from game.play.commands.base import Command, Refused, legal, parse
from game.play.commands.doors import Force, Pick
from game.play.commands.fighting import Shoot, Shove, Strike, Throw
from game.play.commands.fixtures import Work
from game.play.commands.inventory import Drop, Give, Repair, Take, Trade
from game.play.commands.last_resorts import Abandon, Dig
from game.play.commands.magic import Cast, Prepare, Ritual
from game.play.commands.moving import Ascend, Close, Descend, Search, Step, Wait
from game.play.commands.pace import Go
from game.play.commands.paying_off_moves import Pay
from game.play.commands.room_lamps import Lamp
from game.play.commands.scenes_and_topics import Ask, Choose
from game.play.commands.services import Gossip, Map, Mend, Research
from game.play.commands.stakes import Creep, Dash, Forgo, Rush
from game.play.commands.standing_order import Order
from game.play.commands.talking import Barter, Talk, Tell
from game.play.commands.using import Test, Toss, Use
from game.play.commands.village import (
    Buy,
    Depart,
    Dismiss,
    Hire,
    Improve,
    Inherit,
    Inscribe,
    Kit,
    Learn,
    Name,
    Rest,
    Restock,
    Scroll,
    Sell,
)

__all__ = [
    "Abandon",
    "Ascend",
    "Ask",
    "Barter",
    "Buy",
    "Cast",
    "Choose",
    "Close",
    "Command",
    "Creep",
    "Dash",
    "Depart",
    "Descend",
    "Dig",
    "Dismiss",
    "Drop",
    "Force",
    "Forgo",
    "Give",
    "Go",
    "Gossip",
    "Hire",
    "Improve",
    "Inherit",
    "Inscribe",
    "Kit",
    "Lamp",
    "Learn",
    "Map",
    "Mend",
    "Name",
    "Order",
    "Pay",
    "Pick",
    "Prepare",
    "Refused",
    "Repair",
    "Research",
    "Rest",
    "Restock",
    "Ritual",
    "Rush",
    "Scroll",
    "Search",
    "Sell",
    "Shoot",
    "Shove",
    "Step",
    "Strike",
    "Take",
    "Talk",
    "Tell",
    "Test",
    "Throw",
    "Toss",
    "Trade",
    "Use",
    "Wait",
    "Work",
    "legal",
    "parse",
]
