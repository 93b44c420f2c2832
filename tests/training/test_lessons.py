import random

import pytest

from service.bot.tables import tables_for
from service.draughts import VARIANTS, Position
from service.training.lessons import known_chance, lessons_from
from tests.positions import history_of, random_game


def chance_at(fen):
    position = history_of("american", fen).position
    return known_chance(tables_for(position.rules), position)


def test_a_near_win_counts_for_more_than_a_far_one_and_a_draw_for_half():
    at_once, first_position = chance_at("W:WK18:BK14"), chance_at("W:WK19,K23:B12,K28")
    assert 1 > at_once > first_position > 0.9
    assert chance_at("B:WK29,K30:BK1") < 0.1
    assert chance_at("W:WK32:BK1") == 0.5
    assert chance_at(None) is None


@pytest.mark.parametrize("variant", VARIANTS)
def test_any_game_gives_quiet_lessons_that_the_tables_hold(variant):
    dice, chances = random.Random(1), set()
    for seed in range(20):
        end = random_game(history_of(variant), 6 * seed, seed)[1].position
        tables = tables_for(end.rules)
        for board, chance in lessons_from(tables, end, dice):
            position = Position(end.rules, board)
            assert history_of(variant, position.fen).position == position
            assert position.piece_count <= tables.pieces
            assert not any(move.captures for move in position.legal_moves)
            chances.add(round(2 * chance))
    assert chances == {0, 1, 2}
