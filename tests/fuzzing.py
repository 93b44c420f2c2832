"""What each reader must do with any bytes at all: give a value that survives being written, or refuse.

Each `try_` function says whether its input was read. `benchmarks.fuzz` runs them under atheris, and
`tests/draughts/test_any_input.py` on good inputs and damaged ones.
"""

import base64
import random
from contextlib import suppress

from service.draughts import VARIANTS, Capture, Draws, Position, Rules, read_fen, read_history
from service.draughts.history_string import read_token
from service.draughts.notation import split_moves
from service.draughts.pdn import Collection, Record, decode, write_pdn
from service.refusals import Refusal
from tests.positions import history_of, random_game, random_rules

_DICE = random.Random(1)
RULES = [
    rules
    for variant in VARIANTS
    for rules in (Rules.of(variant), Rules.of(variant, **random_rules(variant, _DICE) | {"draws": "none"}))
] + [Rules.of("american", capture, draws) for draws in Draws for capture in Capture]


def _rules_and_text(data):
    """The first byte picks the rules."""
    return RULES[sum(data[:1]) % len(RULES)], data[1:].decode(errors="surrogateescape")


def _unless_refused(read):
    try:
        return read()
    except Refusal as refusal:
        refusal.detail.encode()  # it must be text that can be sent
        return None


def try_fen(data):
    rules, text = _rules_and_text(data)
    if position := _unless_refused(lambda: read_fen(rules, text)):
        assert read_fen(rules, position.fen) == position
        _unless_refused(lambda: position.legal_moves)
    return position is not None


def try_moves(data):
    """A FEN on the first line, and moves after it."""
    rules, text = _rules_and_text(data)
    fen, _, moves = text.partition("\n")
    start = _unless_refused(lambda: _begin(rules, fen))
    played, before = start and _unless_refused(lambda: list(start.replay(split_moves(moves)))), start
    for move, after in played or ():
        assert before.read_move(move.notation) == move
        before = after
    return played is not None


def try_history(data):
    """The string is tried as it stands, and as bytes behind a version, which mutate to more purpose."""
    rules, text = _rules_and_text(data)
    is_read = False
    body = base64.urlsafe_b64encode(data[1:]).decode().rstrip("=")
    for token in (text, "1" + body, "2" + body):
        if (read := _unless_refused(lambda token=token: read_token(rules, token))) is None:
            continue
        position, moves = read
        with suppress(Refusal, StopIteration):
            for wanted in moves:
                position = position.play(next(m for m in position.legal_moves if m.plain[:3] == wanted))
        if history := _unless_refused(lambda token=token, end=position: read_history(end, token)):
            assert read_history(position, history.token).counts == history.counts
            is_read = True
    return is_read


def try_pdn(data):
    collection = _unless_refused(lambda: Collection(decode(data)[0]))
    games = [game for _, game in collection.games()] if collection else []
    for game in games:
        if isinstance(game, Record):
            text = write_pdn(game)
            (again,) = [copy for _, copy in Collection(text.encode().decode()).games()]
            assert (again.start, again.moves, again.outcome) == (game.start, game.moves, game.outcome)
            assert write_pdn(again) == text
        else:
            assert game.line >= 1
            game.detail.encode()
    return bool(games) and all(isinstance(game, Record) for game in games)


def _begin(rules, fen):
    return history_of(rules.variant, fen, capture=rules.capture, draws=rules.draws, **rules.switches)


def seeds(target):
    """Good inputs to start from."""
    for number, rules in enumerate(RULES):
        start = _begin(rules, None)
        played, end = random_game(start, 2 * number, number)
        moves = tuple(move for move, _ in start.replay(played[:4]))
        yield {
            "fen": bytes([number]) + end.position.fen.encode(),
            "moves": bytes([number]) + f"{end.position.fen}\n{' '.join(random_game(end, 3, 0)[0])}".encode(),
            "history": bytes([number]) + base64.urlsafe_b64decode(end.token[1:] + "==="),
            "pdn": write_pdn(Record(Position.start(rules), moves, None, {"White": "Ann"})).encode(),
        }[target]
    if target == "pdn":
        yield b'[Result "0-0"] % c\n1. 11-15! {a} (9-13 $2 22-18 (21-17?)) 1... 22-18* 2. 15x22 1-0'
        yield b'[Variant "American/English"][P1 "\xc8\xe2\xe0\xed"][FEN "B:W15,23:B11"] c3xe5 e5xc7 0-1'
        yield b'[FEN "W:WK47:B14,19,29,31,42"] 47x36 14-20word'
        yield b"[GameType 21,W,8,8,A0,0]\nword\n[White Ann]\n1. cd4 (1... fg5) de5 2. bc3 -"
        yield b'/FEN "?:W22:B9"/ 22-18 (/FEN "B:W21:B1"/ 1-5) 9-13 *'


TARGETS = {"fen": try_fen, "moves": try_moves, "history": try_history, "pdn": try_pdn}
