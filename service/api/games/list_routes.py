"""A user's games, and the changes to them."""

import time

from flask import Response, request

from service.api.games.examples import EXAMPLES
from service.api.games.long_polling import wait_for_games
from service.api.games.requests import ChangesQuerySchema, GamesQuerySchema, MyGamesQuerySchema, read_filter
from service.api.games.responses import (
    ChangesSchema,
    GamePageSchema,
    game_page_json,
)
from service.api.http.auth import StoredResource, caller, me, viewer_id
from service.api.http.context import database
from service.api.http.parsing import Fields
from service.api.http.pdn import PDN, pdn_response, wants_pdn
from service.api.http.responses import Json
from service.api.http.work import off_loop_runner
from service.database import Transaction
from service.database.pages import Page, read_cursor
from service.games.exports import GAMES_IN_A_PAGE, export_pages
from service.games.game import Game
from service.games.lists import GamePage, changed_games, games_of
from service.users.feeds import latest_stamp
from service.users.user import get_user, get_users

_PAUSE_SECONDS = 0.001

blueprint = StoredResource("Game lists", "A user's games, and the feed of changes to them.", EXAMPLES)


@blueprint.open_to_all(
    "GET",
    "/users/<user_id>/games",
    query=GamesQuerySchema,
    response=GamePageSchema,
    media=[PDN],
    errors=[404],
)
def list_games(user_id: str, query: Fields) -> Json | Response:
    """List a user's games, newest first. Only its players see an unlisted game.

    As PDN, all the games come in one stream, unless you give a `limit`.
    """
    viewer = viewer_id()
    if wants_pdn():
        return _exported(user_id, viewer, query)
    with database().read() as tx:
        page = games_of(
            tx, get_user(tx, user_id).id, viewer, read_filter(query), query["limit"], query.get("cursor")
        )
    return game_page_json(page)


@blueprint.signed_in("GET", "/me/games", query=MyGamesQuerySchema, response=GamePageSchema, media=[PDN])
def list_my_games(query: Fields) -> Json | Response:
    """List your games, newest first.

    A bot needs only this route, with `turn=mine` and `wait_ms`, and the route that plays a move.
    """
    stored, user, wanted = database(), me(), read_filter(query)
    if wants_pdn():
        return _exported(user.id, user.id, query)

    def read() -> GamePage:
        with stored.read() as tx:
            return games_of(tx, user.id, user.id, wanted, query["limit"], query.get("cursor"))

    return game_page_json(wait_for_games(user.id, read, query["wait_ms"]))


@blueprint.signed_in("GET", "/me/changes", query=ChangesQuerySchema, response=ChangesSchema)
def list_changes(query: Fields) -> Json:
    """List your games that have changed since the cursor, including new challenges.

    With an app key and no `Acting-User`, it lists the games of all the app's users.
    """
    stored, asking, user_id = database(), caller(), viewer_id()
    if query.get("cursor") == "now":
        with stored.read() as tx:
            after = latest_stamp(tx, asking.app_id, user_id)
    else:
        after = int(*read_cursor(query.get("cursor", "0")))

    def read() -> GamePage:
        with stored.read() as tx:
            return changed_games(tx, asking.app_id, user_id, after, query["limit"])

    page = wait_for_games(user_id or asking.app_id, read, query["wait_ms"])
    return game_page_json(page) | {"external_ids": [] if user_id else _external_ids(page.items)}


def _exported(user_id: str, viewer: str | None, query: Fields) -> Response:
    wanted, one_page = read_filter(query), bool(request.args.get("limit"))
    with database().read() as tx:
        user = get_user(tx, user_id)

    def read_page(tx: Transaction, cursor: str | None) -> Page[Game]:
        limit = query["limit"] if one_page else GAMES_IN_A_PAGE
        page = games_of(tx, user.id, viewer, wanted, limit, cursor or query.get("cursor"))
        if page.next and not page.items:
            time.sleep(_PAUSE_SECONDS)  # with nothing to send, the export would not yield the event loop
        return Page(page.items, None) if one_page else page

    return pdn_response(export_pages(database(), read_page, run=off_loop_runner()), user.id)


def _external_ids(games: list[Game]) -> list[Json]:
    with database().read() as tx:
        users = get_users(tx, [user_id for game in games for user_id in game.user_ids])
    return [{"user": user.id, "external_id": user.external_id} for user in users]
