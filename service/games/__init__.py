"""Stored games: matchmaking, moves, clocks, offers and results."""
