"""Which game a record is of, and under what rules."""

import re

from service.draughts.catalogue import INTERNATIONAL
from service.draughts.pdn.parser import GameText
from service.draughts.pdn.record import BadGame
from service.draughts.rules import Rules
from service.draughts.variant import VARIANTS, Draws, Variant
from service.refusals import Invalid, quoted

_BY_NUMBER = {variant.game_type: variant for variant in VARIANTS.values()}
_BY_WORD = {name: variant for variant in VARIANTS.values() for name in (variant.name, *variant.other_names)}
_BY_WORD["standard"] = INTERNATIONAL  # as lidraughts calls it
_OTHER_GAMES = {
    0: "chess",
    22: "Italian draughts",
    23: "Pool checkers",
    24: "Spanish draughts",
    28: "Portuguese draughts",
    29: "Czech draughts",
    30: "Turkish draughts",
    31: "Thai draughts",
    40: "Frisian draughts",
    41: "Spantsiretti",
}
_EMPTY_WORDS = {"draughts", "x", "from", "position"}
_NUMBER = re.compile(r"([0-9]{1,4})(?![0-9x])")


def tagged_variant(game: GameText) -> Variant | None:
    """What the `GameType` tag says, else the `Variant` tag. Raises `BadGame` for a game not played here."""
    if found := _NUMBER.match(game.tag("gametype")):
        number = int(found[1])
        if number not in _BY_NUMBER:
            name = _OTHER_GAMES.get(number, "an unknown game")
            raise _not_played(game, "gametype", f"GameType {number} is {name}")
        return _BY_NUMBER[number]
    for tag in ("gametype", "variant"):
        words = set(re.findall(r"[^\W\d_]+", game.tag(tag).lower())) - _EMPTY_WORDS
        if len(words) > 1:
            words.discard("checkers")
        named = {_BY_WORD.get(word) for word in words}
        if None in named or len(named) > 1:
            raise _not_played(game, tag, f"This is a game of {quoted(game.tag(tag))}")
        if named:
            return named.pop()
    return None


def _not_played(game: GameText, tag: str, what: str) -> BadGame:
    detail = f"{what}, which is not played here. The variants are {', '.join(VARIANTS)}."
    return BadGame(game.tags[tag].offset, "unsupported_variant", detail)


def write_game_type(variant: Variant) -> str:
    """With the place of the first square as its starter sees it: a1, or else square 1."""
    notation = "A0" if variant.algebraic else "N2" if variant.first == "white" else "N1"
    return f"{variant.game_type},{variant.first[0].upper()},{variant.size},{variant.size},{notation},0"


def tagged_rules(game: GameText, variant: Variant) -> Rules:
    """Players go on after a draw that nobody claimed, so a record has no draw rules unless it names them."""
    house = {"capture": "mandatory", "draws": "none"}
    try:
        for part in game.tag("houserules").lower().replace(",", " ").split():
            rule, _, choice = part.partition("=")
            if rule not in house or not choice:
                raise Invalid("unknown_rule", f"{quoted(part)} is not a house rule. One is capture=huff.")
            house[rule] = choice
        return Rules.of(variant, **house)
    except Invalid as refusal:
        raise BadGame(game.tags["houserules"].offset, refusal.code, refusal.detail) from None


def write_house_rules(rules: Rules) -> str | None:
    if rules is Rules.of(rules.variant, draws=Draws.NONE):
        return None
    return f"capture={rules.capture} draws={rules.draws}"
