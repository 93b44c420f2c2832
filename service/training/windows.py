"""The overlapping windows (n-tuples) whose patterns are a learned evaluation's features."""

from service.bot.weights import Window
from service.draughts import Variant


def windows_of(variant: Variant) -> tuple[Window, ...]:
    """Blocks of eight squares for men. Kings that only step fight close up, so they get blocks too."""
    blocks = _blocks(variant, height=4, row_step=1 if variant.size <= 10 else 2, sees_kings=False)
    if not variant.kings_fly:
        blocks += _blocks(variant, height=3, row_step=2, sees_kings=True)
    chosen: list[Window] = []
    for block in blocks:
        if not any(set(block.squares) == set(w.squares) and block.sees_kings == w.sees_kings for w in chosen):
            chosen += [block, block.rotated(variant)]
    return tuple(chosen)


def uses_embeddings(variant: Variant) -> bool:
    """Whether new weights get embeddings. They take many games to fill, and only American has had enough."""
    return not variant.kings_fly


def _blocks(variant: Variant, height: int, row_step: int, sees_kings: bool) -> list[Window]:
    """Four columns wide, from the top half of the board; turned round, they cover the rest."""
    board = variant.board
    return [
        Window(
            tuple(
                s
                for s in board.squares
                if 0 <= board.row(s) - top < height and 0 <= board.column(s) - left < 4
            ),
            sees_kings,
        )
        for top in range(0, (variant.size - height) // 2 + 1, row_step)
        for left in range(0, variant.size - 3, 2)
    ]
