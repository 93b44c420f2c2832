"""python -m benchmarks.review FILE"""

import random
import time
from collections import Counter
from pathlib import Path
from statistics import median

import click

from service.bot import LEVELS, choose_move
from service.bot.review import FlawCode, Judgement, review_game
from service.draughts import Color, History
from service.draughts.pdn import Collection, Record, decode

PROOF_PLIES = 6
TIMED_GAMES, TIMED_PLIES = 5, 60
LOSSES = FlawCode.LOSES_PIECE, FlawCode.WALKS_INTO_SHOT, FlawCode.PIECE_TRAPPED


def lead_of(position):
    """In pieces, for the side to move."""
    black, white, _, white_to_move, _ = position.plain
    return (white.bit_count() - black.bit_count()) * (1 if white_to_move else -1)


def can_lead_by(position, pieces, plies):
    """Whether the side to move can be this far ahead after so many plies and any captures then due.

    It counts pieces and knows nothing else, so it shares no judgement with the review.
    """
    moves = position.legal_moves
    if plies <= 0 and moves and not moves[0].captures:
        return lead_of(position) >= pieces
    return any(not can_lead_by(position.play(move), 1 - pieces, plies - 1) for move in moves)


def planted_error(record, dice):
    """A level position of the game, and a move that loses a man by force where the one played did not."""
    turns = list(zip(record.positions, record.moves, strict=False))
    for position, played in dice.sample(turns, len(turns)):
        if lead_of(position) or played.captures or can_lead_by(position.play(played), 1, PROOF_PLIES):
            continue
        for move in dice.sample(position.legal_moves, len(position.legal_moves)):
            if can_lead_by(position.play(move), 1, PROOF_PLIES):
                return position, move
    return None


def judge_master(records, player):
    counts = Counter()
    for record in records:
        color = next(color for color in Color if player in (record.name_of(color) or ""))
        counts.update(review_game(History.begin(record.start), record.moves).counts(color))
    choices = counts.total() - counts[Judgement.FORCED]
    listed = ", ".join(f"{counts[judgement]} {judgement}" for judgement in Judgement)
    click.echo(f"{player} in {len(records)} games: {listed}.")
    click.echo(f"Blunders: {counts[Judgement.BLUNDER] / choices:.2%} of his {choices:,} choices.")


def judge_planted(records, dice):
    errors = {error for record in records for _ in range(4) if (error := planted_error(record, dice))}
    reviewed = [review_game(History.begin(position), [move]).moves[0] for position, move in errors]
    counts = Counter(move.judgement for move in reviewed)
    named = sum(bool(move.flaw and move.flaw.code in LOSSES) for move in reviewed)
    listed = ", ".join(f"{counts[judgement]} {judgement}" for judgement in Judgement if counts[judgement])
    click.echo(f"{len(reviewed)} planted losses of a man: {listed}; the reason names the loss in {named}.")


def time_reviews(records):
    ratios = []
    for record in [record for record in records if len(record.moves) >= TIMED_PLIES][:TIMED_GAMES]:
        started = time.process_time()
        review = review_game(History.begin(record.start), record.moves[:TIMED_PLIES])
        _ = [move.flaw for move in review.moves]
        reviewing, searches = time.process_time() - started, []
        for position in record.positions[10:TIMED_PLIES:8]:
            started = time.process_time()
            if choose_move(History.begin(position), LEVELS["grandmaster"], 1).search.source == "search":
                searches.append(time.process_time() - started)
        ratios.append(reviewing / median(searches))
    spread = f"{min(ratios):.1f} to {max(ratios):.1f}"
    click.echo(f"{TIMED_PLIES} plies take {median(ratios):.1f} grandmaster moves ({spread}).")


@click.command()
@click.argument("file", type=click.Path(exists=True, path_type=Path))
@click.option("--player", default="Tinsley", show_default=True, help="Part of the master's name.")
@click.option("--games", default=50, show_default=True)
@click.option("--only", type=click.Choice(["master", "planted", "time"]))
def main(file, player, games, only):
    """How the review judges a master's moves in games from FILE, and errors planted in them; its time."""
    his = [
        record
        for _, record in Collection(decode(file.read_bytes())[0]).games()
        if isinstance(record, Record) and any(player in (record.name_of(color) or "") for color in Color)
    ]
    records = random.Random(1).sample(his, games)
    if only in (None, "planted"):
        judge_planted(records, random.Random(1))
    if only in (None, "master"):
        judge_master(records, player)
    if only in (None, "time"):
        time_reviews(his)


if __name__ == "__main__":
    main()
