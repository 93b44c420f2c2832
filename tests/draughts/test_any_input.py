"""The checks that `benchmarks.fuzz` makes, on a few hundred inputs. Add whatever it finds to these."""

import random

import pytest

from tests.fuzzing import TARGETS, seeds

PIECES = [bytes([byte]) for byte in b'0123456789abKxW-:,.!*"\\[]{}()$%\n \x00\xff'] + [b"", b"1-0", b"1."]


@pytest.mark.parametrize("target", TARGETS)
def test_a_good_input_is_read_and_a_damaged_one_is_refused_or_read_into_what_can_be_written(target):
    dice, verdicts = random.Random(1), set()
    for seed in seeds(target):
        assert TARGETS[target](seed), seed
        for _ in range(8):
            place = dice.randrange(len(seed) // 2, len(seed))
            damaged = seed[:place] + dice.choice(PIECES) + seed[place + dice.randrange(3) :]
            verdicts.add(TARGETS[target](damaged))
    assert verdicts == {True, False}
