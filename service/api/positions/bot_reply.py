"""Asking for the bot's move in a position: the options, and the report of the search."""

from marshmallow import fields

from service import bot
from service.api.http.fields import BoundedInteger, Choice, OpenEnum, RequestSchema, ResponseSchema, about
from service.api.http.parsing import Fields
from service.api.http.search_pool import search_pool
from service.bot import DEFAULT_LEVEL, LEVELS, MAX_SEED, Source
from service.draughts import History

MAX_TIME_MS = 10_000


class SearchSchema(ResponseSchema):
    depth = fields.Integer()
    nodes = fields.Integer()
    time_ms = fields.Integer()
    source = OpenEnum(Source)
    seed = fields.Integer(metadata=about("Send it again for the same move.") | {"format": "int64"})
    engine = fields.String(metadata=about("Identifies the release and the bot's data files."))


class BotOptionsSchema(RequestSchema):
    level = Choice(LEVELS, f"Default: `{DEFAULT_LEVEL.name}`.", allow_none=True)
    seed = BoundedInteger(
        0, MAX_SEED, "The same request and seed give the same move. Default: random.", allow_none=True
    )
    time_ms = BoundedInteger(
        1, MAX_TIME_MS, "A time limit. With it, one seed may give different moves.", allow_none=True
    )


def ask_bot(history: History, options: Fields) -> bot.Choice:
    level = LEVELS[options.get("level") or DEFAULT_LEVEL.name]
    return search_pool().choose(history, level, options.get("seed"), options.get("time_ms"))
