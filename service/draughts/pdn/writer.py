"""Writing strict PDN 3.0."""

import re
from collections.abc import Sequence

from service.draughts.move import Move
from service.draughts.pdn.game_types import capture_separator, write_house_rules, write_variant_tags
from service.draughts.pdn.quick_replay import Positions
from service.draughts.pdn.record import Comment, Glyph, Record, Variation
from service.draughts.pdn.results import BOTH_LOST, write_result
from service.draughts.pdn.tags import LEADING_TAGS, conforming, one_line
from service.draughts.position import Position

# As many words as fit in 80 columns, or one longer word. A word may hold spaces, so NUL stands between them.
_LINE = re.compile(r"(.{1,80}|[^\0]+)(?:\0|\Z)")
_NAGS = {"!": "$1", "?": "$2", "!!": "$3", "??": "$4", "!?": "$5", "?!": "$6"}


def write_pdn(record: Record) -> str:
    """One game and a blank line, so that games can be joined. No name or comment can break out of its place.

    The standard closes every game with `*`, and keeps the result in its tag.
    """
    return write_header(record, conforming(record.tags)) + write_movetext(record)


def write_header(record: Record, own_tags: dict[str, str]) -> str:
    """`own_tags`, with those that the game itself gives."""
    start, variant = record.start, record.start.rules.variant
    tags = {name: own_tags[name] for name in LEADING_TAGS if name in own_tags}
    tags["Result"] = BOTH_LOST if record.both_lost else write_result(variant, record.outcome)
    tags |= (variant_tags := write_variant_tags(start.rules))
    if house_rules := write_house_rules(start.rules):
        tags["HouseRules"] = house_rules
    if start.plain != variant.start:
        tags |= {"SetUp": "1", "FEN": start.fen}
    tags |= {**own_tags, **variant_tags}
    return "".join([f'[{name} "{_escaped(value)}"]\n' for name, value in tags.items()])


def write_movetext(record: Record) -> str:
    return f"\n{_wrapped([*_words(record, 0), '*'])}\n\n"


def _escaped(value: str) -> str:
    return one_line(value).replace("\\", "\\\\").replace('"', '\\"')


def _words(record: Record, earlier_moves: int) -> list[str]:
    """Of a game or a variation, which begins after `earlier_moves` whole moves."""
    first_half = 2 * earlier_moves + (record.start.turn is not record.start.rules.variant.first)
    moves = _numbered_moves(record, first_half)
    if len(moves) == len(record.movetext):
        return moves
    words: list[str] = []
    ply = 0
    previous: object = None
    for item in record.movetext:
        if isinstance(item, Move):
            words.append(moves[ply])
            ply += 1
        elif isinstance(item, Variation):
            fork = max(ply - 1, 0)
            line = Record(item.setup or record.positions[fork], item.movetext, None)
            words += ["(", f'/FEN "{item.setup.fen}"/'] if item.setup else ["("]
            words += [*_words(line, (first_half + fork) // 2), ")"]
        elif isinstance(item, Comment):
            words.append("{" + one_line(item.text).replace("}", ")") + "}")
        elif isinstance(previous, Move) and not item.text.startswith("$"):
            words[-1] += item.text
        else:
            words.append(_detached(item))
        previous = item
    return words


def _numbered_moves(record: Record, first_half: int) -> list[str]:
    """`first_half` counts the halves of moves before the first: 1 if the line begins with `1...`."""
    variant, positions = record.start.rules.variant, record.positions
    # A capture's own notation will do if it has one jump and PDN's separator.
    most_jumps = int(capture_separator(variant) == variant.capture_separator)
    words = [
        move.notation if len(move.captures) <= most_jumps else _capture(positions, ply, move)
        for ply, move in enumerate(record.moves)
    ]
    full_moves, odd = divmod(first_half, 2)
    words[odd::2] = [f"{number}. {word}" for number, word in enumerate(words[odd::2], full_moves + odd + 1)]
    if odd and words:
        words[0] = f"{full_moves + 1}... {words[0]}"
    return words


def _capture(positions: Sequence[Position], ply: int, move: Move) -> str:
    """Start and end alone, unless another legal move has the same."""
    variant, route = move.variant, move.path
    if len(route) > 2:
        is_alone = isinstance(positions, Positions) and ply not in positions.rival_plies
        if is_alone or len(positions[ply].moves_between(route[0], route[-1])) == 1:
            route = route[0], route[-1]
    return capture_separator(variant).join([variant.square_names[square] for square in route])


def _detached(glyph: Glyph) -> str:
    """A mark such as `!?` must directly follow its move, so elsewhere it needs another form."""
    return glyph.text if glyph.text.startswith("$") else _NAGS.get(glyph.text) or "{" + glyph.text + "}"


def _wrapped(words: list[str]) -> str:
    """A comment is never broken, so no line of one can be taken for a tag."""
    lines = _LINE.findall("\0".join(words))
    return "\n".join(lines).replace("\0", " ")
