"""What the evaluation is fitted to: quiet positions, each with the mover's chance of winning."""

import numpy as np
from numpy.typing import NDArray

from service.draughts import Variant
from service.engine.record import PlainBoard

Samples = NDArray[np.void]


def sample_type(variant: Variant) -> np.dtype[np.void]:
    """A bit for each piece as `weights.pattern_digits` numbers them, and the mover's chance of winning."""
    return np.dtype([("pieces", np.uint8, len(variant.board.squares) // 2), ("chance", np.float16)])


def samples_of(variant: Variant, labelled: list[tuple[PlainBoard, float]]) -> Samples:
    count = len(variant.board.squares)
    raw = b"".join(
        squares.to_bytes(10, "little")
        for board, _ in labelled
        for squares in (board.black, board.white, board.kings)
    )
    bits = np.unpackbits(np.frombuffer(raw, np.uint8).reshape(-1, 3, 10), axis=2, bitorder="little")
    black, white, kings = bits[:, :, 1 : count + 1].transpose(1, 0, 2)
    blacks = np.hstack([black & ~kings, black & kings])
    whites = np.hstack([(white & ~kings)[:, ::-1], (white & kings)[:, ::-1]])
    white_to_move = np.array([[board.white_to_move] for board, _ in labelled])
    pieces = np.where(white_to_move, np.hstack([whites, blacks]), np.hstack([blacks, whites]))
    samples = np.empty(len(labelled), sample_type(variant))
    samples["pieces"], samples["chance"] = np.packbits(pieces, axis=1), [chance for _, chance in labelled]
    return samples


def distinct(samples: Samples) -> Samples:
    """Each position once, with its mean chance. Otherwise the model overfits the common lines."""
    boards = np.ascontiguousarray(samples["pieces"])
    _, firsts, places, visits = np.unique(
        boards.view(f"V{boards.shape[1]}").ravel(), return_index=True, return_inverse=True, return_counts=True
    )
    merged = samples[firsts]
    merged["chance"] = np.bincount(places, samples["chance"]) / visits
    return merged


def piece_counts(samples: Samples) -> NDArray[np.uint8]:
    counts: NDArray[np.uint8] = np.bitwise_count(samples["pieces"]).sum(axis=1, dtype=np.uint8)
    return counts
