"""The names of tags, and the values that PDN 3.0 allows in them."""

import re

LEADING_TAGS = ("Event", "Site", "Date", "Round", "White", "Black")
DERIVED_TAGS = frozenset(("result", "gametype", "setup", "fen", "houserules"))
"""The writer makes these from the game itself."""
WELL_KNOWN_TAGS = DERIVED_TAGS | {"variant", *(name.lower() for name in LEADING_TAGS)}
ITALIAN_TAGS = {"white": "bianco", "black": "nero", "result": "risultato"}

_SPELLINGS = {name.lower(): name for name in (*LEADING_TAGS, "Opening")}
_NOT_FOR_A_LINE = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")
_PERIOD = r"(?:[0-9]+(?:[/+][0-9]+)?|\*[0-9]+)"
_TIME_CONTROL = re.compile(rf"[?-]?|{_PERIOD}(?::{_PERIOD})*")
_TIME_CONTROL_TAGS = ("TimeControl", "TimeControlWhite", "TimeControlBlack")
_COLOR = re.compile("White|Black")


def one_line(text: str) -> str:
    """With a space for every line break and control character."""
    return (text if text.isprintable() else _NOT_FOR_A_LINE.sub(" ", text)).strip()


def standard_name(name: str) -> str:
    return _SPELLINGS.get(name.lower()) or name[0].upper() + name[1:]


def with_colors_swapped(tags: dict[str, str]) -> dict[str, str]:
    """`White` becomes `Black`, `BlackRating` becomes `WhiteRating`, and so on."""
    return {
        _COLOR.sub(lambda color: "Black" if color[0] == "White" else "White", name): value
        for name, value in tags.items()
    }


def conforming(tags: dict[str, str]) -> dict[str, str]:
    """Without the values that PDN 3.0 forbids.

    A tag with PGN's `-` for no value is left out. A time control that is not in whole seconds, or not in
    the standard's form, moves to a tag of our own.
    """
    kept = {}
    for name, value in tags.items():
        if name in _TIME_CONTROL_TAGS:
            kept[name if _TIME_CONTROL.fullmatch(value) else f"{name}Text"] = value
        elif value != "-":
            kept[name] = value
    return kept
