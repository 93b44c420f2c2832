"""The traditional names of American openings.

The names are those given by startcheckers.com, Tanner Golden, py-draughts and CheckerBoard.
"""

from collections.abc import Iterable
from functools import cache

from service.draughts import History, Position, Rules, Variant
from service.draughts.catalogue import AMERICAN
from service.engine.record import PlainBoard

NAMED_LINES = {
    "9-13": "Edinburgh",
    "9-13 22-18 6-9": "Dreaded Edinburgh",
    "9-13 22-18 10-14": "Inferno",
    "9-13 22-18 11-15": "Edinburgh Single",
    "9-13 22-18 11-16": "Wilderness I",
    "9-13 23-18 11-16": "Wilderness II",
    "9-13 24-20 11-16": "Twilight Zone",
    "9-13 24-20 12-16": "Dundee Barred",
    "9-14": "Double Corner",
    "9-14 23-18 14x23": "Double Cross",
    "9-14 23-19 10-15": "Rattlesnake",
    "10-14": "Denny",
    "10-14 22-17 9-13": "Black Hole",
    "10-14 22-17 11-16": "Gemini I",
    "10-14 22-18 7-10": "Fraser's Inferno",
    "10-14 22-18 12-16": "White Doctor",
    "10-14 23-19 7-10": "Diabolical Denny",
    "10-15": "Kelso",
    "10-15 21-17 7-10": "Octopus",
    "10-15 21-17 9-13": "Tyne",
    "10-15 22-17 9-14": "Nutcracker",
    "10-15 22-17 15-19": "Skull-Cracker",
    "10-15 23-18": "Kelso Cross",
    "10-15 23-19 11-16": "Gemini II",
    "11-15": "Old Faithful",
    "11-15 21-17": "Switcher",
    "11-15 22-17 8-11 17-13 4-8 25-22": "Douglas",
    "11-15 22-17 8-11 17-13 15-18": "Maid of the Mill",
    "11-15 22-17 8-11 17-14": "White Dyke",
    "11-15 22-17 8-11 25-22": "Pioneer",
    "11-15 22-17 9-13 17-14": "Boston",
    "11-15 22-17 9-13 24-20": "Wagram",
    "11-15 22-17 15-19": "Dyke",
    "11-15 22-18": "Single Corner",
    "11-15 23-18": "Cross",
    "11-15 23-18 8-11 18-14": "Waterloo",
    "11-15 23-18 8-11 27-23 11-16": "Slip Cross",
    "11-15 23-19 7-11 22-17 9-14": "Glasgow-Whilter",
    "11-15 23-19 7-11 22-18": "Whilter-Exchange",
    "11-15 23-19 8-11 22-17 3-8": "Alma",
    "11-15 23-19 8-11 22-17 4-8": "Old Fourteenth",
    "11-15 23-19 8-11 22-17 9-13": "Laird and Lady",
    "11-15 23-19 8-11 22-17 9-13 17-14 10x17 19x10 7x14": "Black Doctor",
    "11-15 23-19 8-11 22-17 9-13 25-22": "Laird and Lady Refused",
    "11-15 23-19 8-11 22-17 11-16": "Glasgow",
    "11-15 23-19 8-11 22-17 15-18": "Centre",
    "11-15 23-19 8-11 22-18": "Tillicoultry",
    "11-15 23-19 8-11 26-23": "Nailor",
    "11-15 23-19 9-13": "Will o' the Wisp",
    "11-15 23-19 9-14 22-17 5-9": "Fife",
    "11-15 23-19 9-14 22-17 6-9": "Souter",
    "11-15 23-19 9-14 22-17 7-11": "Whilter",
    "11-15 23-19 9-14 27-23": "Defiance",
    "11-15 24-19": "Second Double Corner",
    "11-15 24-20": "Ayrshire Lassie",
    "11-16": "Bristol",
    "11-16 21-17 7-11": "Octopus (11-16 order)",
    "11-16 21-17 10-14": "Shark",
    "11-16 22-18 10-15": "Cheetah",
    "11-16 23-18": "Bristol Cross",
    "11-16 23-19 16x23": "Black Widow",
    "11-16 24-19": "Paisley",
    "11-16 24-20 16-19": "Bristol (full line)",
    "12-16": "Dundee",
    "12-16 24-20 10-15": "Skunk",
}


def opening_name(positions: Iterable[Position]) -> str | None:
    """The name of the latest named position among a game's positions, however the game reached it."""
    name, previous = None, None
    for position in positions:
        if names := _names().get((position.rules.variant, position.plain)):
            name = names.get(previous) or names[None]
        previous = position.plain
    return name


@cache
def _names() -> dict[tuple[Variant, PlainBoard], dict[PlainBoard | None, str]]:
    """By the position before, as the Whilter is the Glasgow-Whilter when 9-14 comes last. None is any."""
    start = History.begin(Position.start(Rules.of(AMERICAN)))
    names: dict[tuple[Variant, PlainBoard], dict[PlainBoard | None, str]] = {}
    for line, name in NAMED_LINES.items():
        *earlier, last = line.split()
        before = start.play_all(earlier)
        after = before.play_all([last])
        names.setdefault((AMERICAN, after.position.plain), {}).update(
            {before.position.plain: name, None: name}
        )
    return names
