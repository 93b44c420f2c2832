"""Writing JSON responses. Views build plain dictionaries; the tests check them against the schemas."""

from datetime import UTC, datetime, timedelta

import orjson
from flask import Response

Json = dict[str, object]


def json_response(content: object, status: int = 200, media_type: str = "application/json") -> Response:
    """Times are written in RFC 3339 UTC, and enumerations as their values."""
    body = orjson.dumps(content, option=orjson.OPT_NAIVE_UTC | orjson.OPT_UTC_Z | orjson.OPT_APPEND_NEWLINE)
    return Response(body, status, content_type=media_type)


_EPOCH = datetime.fromtimestamp(0, UTC)


def time_json(time_ms: int | None) -> str | None:
    """Always with milliseconds, since some clients parse one form only."""
    if time_ms is None:
        return None
    return (
        (_EPOCH + timedelta(milliseconds=time_ms)).isoformat(timespec="milliseconds").replace("+00:00", "Z")
    )
