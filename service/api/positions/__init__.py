"""Legal moves, playing a move, and adjudication."""
