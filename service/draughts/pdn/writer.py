"""Writing strict PDN 3.0."""

from collections.abc import Sequence

from service.draughts.move import Move
from service.draughts.pdn.game_types import capture_separator, write_house_rules, write_variant_tags
from service.draughts.pdn.record import Comment, Glyph, Movetext, Record, Variation
from service.draughts.pdn.results import BOTH_LOST, write_result
from service.draughts.pdn.tags import LEADING_TAGS, conforming, one_line
from service.draughts.position import Position

_WIDTH = 80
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
    tags |= own_tags | variant_tags
    return "".join([f'[{name} "{_escaped(value)}"]\n' for name, value in tags.items()])


def write_movetext(record: Record) -> str:
    return f"\n{_wrapped([*_words(record.positions, record.movetext, 0), '*'])}\n\n"


def _escaped(value: str) -> str:
    return one_line(value).replace("\\", "\\\\").replace('"', '\\"')


def _words(positions: Sequence[Position], movetext: Movetext, earlier_moves: int) -> list[str]:
    """`positions` are those of this line, which begins after `earlier_moves` whole moves."""
    variant = positions[0].rules.variant
    first_half = 2 * earlier_moves + (positions[0].turn is not variant.first)
    words: list[str] = []
    ply = 0
    previous: object = None
    for item in movetext:
        if isinstance(item, Move):
            word = _capture(positions[ply], item) if item.captures else item.notation
            half = first_half + ply
            if not half % 2:
                word = f"{half // 2 + 1}. {word}"
            elif not ply:
                word = f"{half // 2 + 1}... {word}"
            words.append(word)
            ply += 1
        elif isinstance(item, Variation):
            fork = max(ply - 1, 0)
            line = Record(item.setup or positions[fork], item.movetext, None)
            words += ["(", f'/FEN "{item.setup.fen}"/'] if item.setup else ["("]
            words += [*_words(line.positions, line.movetext, (first_half + fork) // 2), ")"]
        elif isinstance(item, Comment):
            words.append("{" + one_line(item.text).replace("}", ")") + "}")
        elif isinstance(previous, Move) and not item.text.startswith("$"):
            words[-1] += item.text
        else:
            words.append(_detached(item))
        previous = item
    return words


def _capture(position: Position, move: Move) -> str:
    """Start and end alone, unless another legal move has the same."""
    variant, route = position.rules.variant, move.path
    if len(route) > 2 and len(position.moves_between(move.start, move.end)) == 1:
        route = move.start, move.end
    return capture_separator(variant).join([variant.square_names[square] for square in route])


def _detached(glyph: Glyph) -> str:
    """A strength may only touch its move, so elsewhere it needs another form."""
    return glyph.text if glyph.text.startswith("$") else _NAGS.get(glyph.text) or "{" + glyph.text + "}"


def _wrapped(words: list[str]) -> str:
    """A comment is never broken, so no line of one can be taken for a tag."""
    lines = []
    first = width = 0
    for index, length in enumerate(map(len, words)):
        if width and width + length > _WIDTH:
            lines.append(" ".join(words[first:index]))
            first, width = index, 0
        width += length + 1
    return "\n".join([*lines, " ".join(words[first:])])
