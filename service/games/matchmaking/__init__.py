"""Starting games: against a level, by challenge, by invitation, or with any user who seeks the same game."""

from service.games.matchmaking.invitations import renew_invitation
from service.games.matchmaking.new_games import create_game, created_before, join_game, start_rematch
from service.games.matchmaking.players import level_player, user_player

__all__ = [
    "create_game",
    "created_before",
    "join_game",
    "level_player",
    "renew_invitation",
    "start_rematch",
    "user_player",
]
