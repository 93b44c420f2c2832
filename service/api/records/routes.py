"""Importing and deleting recorded games, and the review of a stored one."""

import hashlib

import orjson
from flask import Response

from service.api.http.auth import StoredResource, idempotency_key, me, optional_caller
from service.api.http.concurrency import FairQueue
from service.api.http.context import client, database
from service.api.http.parsing import Fields
from service.api.http.responses import Json
from service.api.http.search_pool import search_pool
from service.api.records import examples
from service.api.records.requests import UPLOAD_CONTENT, ImportQuerySchema, read_upload
from service.api.records.responses import ImportSchema
from service.api.reviews.responses import REVIEW_FORMAT, ReviewSchema, review_json
from service.bot import Stop
from service.bot.review import review_game
from service.draughts import History, variant_named
from service.draughts.pdn import Collection, decode
from service.games.game import Game
from service.games.imports import delete_import, import_games
from service.games.reviews import stored_review
from service.refusals import Unavailable

# Imports share one core with the worker's other requests, and each holds its file in memory.
_importing = FairQueue(
    4, 32, lambda: Unavailable("import_busy", "Other files are being imported. Try again shortly.", 10)
)

blueprint = StoredResource("Records", "Games from PDN files, and the reviews of stored games.")


@blueprint.signed_in(
    "POST",
    "/games/import",
    query=ImportQuerySchema,
    response=ImportSchema,
    response_example=examples.IMPORT,
    errors=[408, 413],
    doc={"requestBody": {"required": True, "content": UPLOAD_CONTENT}},
)
def import_pdn(query: Fields) -> Json:
    """Import a PDN file, sent as the body or in a form.

    Good games are kept, and each bad one is reported with its line. A game is never stored twice.
    """
    user = me()
    content, options = read_upload(query)
    asked = idempotency_key({"file": hashlib.sha256(content).hexdigest(), **options}, user)
    with _importing.slot(client(), timeout=10):
        text, encoding = decode(content, options.get("encoding"))
        collection = Collection(text, variant_named(options["variant"]) if options.get("variant") else None)
        report = import_games(database(), user, collection, asked)
    return {
        "variant": collection.variant.name,
        "encoding": encoding,
        "imported": [
            {"index": game.number, "id": game.id, "fen": game.fen, "duplicate": game.duplicate}
            for game in report.imported
        ],
        "rejected": report.rejected,
        "warnings": collection.warnings,
    }


@blueprint.signed_in("DELETE", "/games/<game_id>", status=204, errors=[404, 409])
def delete_game(game_id: str) -> None:
    """Delete a game that you imported."""
    delete_import(database(), me(), game_id)


@blueprint.open_to_all(
    "GET",
    "/games/<game_id>/review",
    response=ReviewSchema,
    response_example=examples.REVIEW,
    errors=[404, 409, 429],
)
def get_review(game_id: str) -> Response:
    """The review of a finished game.

    The first to ask waits while it is worked out; after that it is kept.
    """
    optional_caller()  # so that the search is charged to them, and not to their address
    content = stored_review(
        database(), game_id, REVIEW_FORMAT, lambda game: search_pool().run(lambda stop: _review(game, stop))
    )
    return Response(content, content_type="application/json")


def _review(game: Game, stop: Stop) -> str:
    start = History.begin(game.sheet.initial_position)
    review = review_game(start, [played.move for _, played in game.sheet.replay()], stop=stop)
    return orjson.dumps(review_json(review), option=orjson.OPT_APPEND_NEWLINE).decode()
