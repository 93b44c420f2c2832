"""The game of draughts: variants, positions, moves, histories and their notation. It knows no framework."""

from service.draughts.catalogue import AMERICAN
from service.draughts.color import Color
from service.draughts.effort import EffortExceeded, effort_limit
from service.draughts.errors import (
    IllegalMove,
    InvalidFen,
    InvalidHistory,
    InvalidMove,
    MoveFault,
    PositionTooComplex,
)
from service.draughts.fen import read_fen
from service.draughts.history import History, played_move, read_history, restore_history
from service.draughts.move import Move
from service.draughts.outcome import Outcome, Reason, Result
from service.draughts.position import Position
from service.draughts.rules import Capture, Rules
from service.draughts.switches import SWITCHES, read_switches
from service.draughts.variant import (
    VARIANTS,
    Draws,
    Variant,
    register_variant,
    unregister_variant,
    variant_named,
)
from service.engine.record import Goal

__all__ = [
    "AMERICAN",
    "SWITCHES",
    "VARIANTS",
    "Capture",
    "Color",
    "Draws",
    "EffortExceeded",
    "Goal",
    "History",
    "IllegalMove",
    "InvalidFen",
    "InvalidHistory",
    "InvalidMove",
    "Move",
    "MoveFault",
    "Outcome",
    "Position",
    "PositionTooComplex",
    "Reason",
    "Result",
    "Rules",
    "Variant",
    "effort_limit",
    "played_move",
    "read_fen",
    "read_history",
    "read_switches",
    "register_variant",
    "restore_history",
    "unregister_variant",
    "variant_named",
]
