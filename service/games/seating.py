"""The former name of `matchmaking`, until its importers have moved."""

from service.games.matchmaking import (
    create_game,
    created_before,
    join_game,
    level_player,
    renew_invitation,
    user_player,
)

__all__ = ["create_game", "created_before", "join_game", "level_player", "renew_invitation", "user_player"]
