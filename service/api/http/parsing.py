"""Reading a request's body and query, within limits, into checked fields."""

import difflib
import json
from collections.abc import Iterator, Mapping
from typing import Any

import orjson
from flask import Request
from gunicorn.http.errors import ParseException
from marshmallow import Schema, ValidationError, fields

from service.refusals import Invalid, TooLarge, Unreadable, quoted

MAX_BODY_BYTES = 64 * 1024
MAX_NESTING = 8
_MOST_ERRORS = 10

Fields = dict[str, Any]


def read_bytes(request: Request, limit: int) -> bytes:
    length = request.content_length
    if length is None:
        # A chunked body has no length to refuse it by; one byte past the limit shows that it is too long.
        request.max_content_length = limit + 1
    try:
        body = b"" if length is not None and length > limit else request.get_data()
    except (OSError, ParseException):
        raise Unreadable("unreadable_body", "The body is cut short, or its chunks are malformed.") from None
    if (length or len(body)) > limit:
        raise TooLarge("body_too_large", f"The body of this request may be at most {limit:,} bytes.")
    if len(body) < (length or 0):
        raise Unreadable("unreadable_body", "The body is shorter than its Content-Length.")
    return body


def read_body(request: Request, schema: Schema, limit: int) -> Fields:
    """The body is JSON whatever its content type, so that `curl -d` works. An empty one is `{}`."""
    body = read_bytes(request, limit)
    content = _parse(body) if body and not body.isspace() else {}
    if not isinstance(content, dict):
        raise Invalid("invalid_request", 'The body must be a JSON object, such as {"variant": "american"}.')
    if body.count(b"[") + body.count(b"{") > MAX_NESTING and _is_deeper(content, MAX_NESTING):
        raise Unreadable("unreadable_body", f"JSON may be nested at most {MAX_NESTING} deep.")
    return _load(schema, content)


def read_query(request: Request, schema: Schema) -> Fields:
    """A parameter with no value counts as absent."""
    given = {}
    for name, values in request.args.lists():
        if len(values) > 1:
            raise Invalid("invalid_request", f"The query names {quoted(name)} more than once.")
        if values[0] or name not in schema.fields:
            given[name] = values[0]
    return _load(schema, given)


def _parse(body: bytes) -> object:
    try:
        return orjson.loads(body)
    except orjson.JSONDecodeError:
        pass
    try:
        # Windows tools save JSON with a byte order mark, or as UTF-16.
        return orjson.loads(body.decode(json.detect_encoding(body)))
    except UnicodeError:
        raise Unreadable("unreadable_body", "The body is not text in UTF-8.") from None
    except orjson.JSONDecodeError as error:
        if "depth" in error.msg:
            raise Unreadable("unreadable_body", f"JSON may be nested at most {MAX_NESTING} deep.") from None
        detail = f"The body is not JSON: {error.msg} at line {error.lineno}, column {error.colno}."
        raise Unreadable("unreadable_body", detail) from None


def _is_deeper(content: object, levels: int) -> bool:
    if not isinstance(content, dict | list):
        return False
    members = content.values() if isinstance(content, dict) else content
    return levels == 0 or any(_is_deeper(member, levels - 1) for member in members)


def _load(schema: Schema, content: Mapping[str, object]) -> Fields:
    try:
        loaded: Fields = schema.load(content)
    except ValidationError as error:
        errors = sorted(_flatten(schema, error.messages, ""))[:_MOST_ERRORS]
        detail = " ".join(f"{field}: {cause}" if field else cause for field, cause in errors)
        listed = [{"field": field, "detail": cause} for field, cause in errors]
        raise Invalid("invalid_request", detail, errors=listed) from None
    return loaded


def _flatten(schema: Schema | None, messages: object, path: str) -> Iterator[tuple[str, str]]:
    if not isinstance(messages, dict):
        yield path, " ".join(map(str, messages)) if isinstance(messages, list) else str(messages)
        return
    known = {field.data_key or name: field for name, field in schema.fields.items()} if schema else {}
    for name, inner in messages.items():
        if isinstance(name, int):
            yield from _flatten(schema, inner, f"{path}[{name}]")
            continue
        inner_path = f"{path}.{quoted(name)[1:-1]}".lstrip(".")
        if name in known or inner != ["Unknown field."]:
            yield from _flatten(
                _schema_within(known.get(name)), inner, path if name == "_schema" else inner_path
            )
        elif likely := difflib.get_close_matches(name[:40], known, n=1):
            yield inner_path, f"Unknown field. Did you mean {likely[0]}?"
        else:
            yield inner_path, f"Unknown field. The fields here are: {', '.join(known) or 'none'}."


def _schema_within(field: fields.Field[Any] | None) -> Schema | None:
    inner = field.inner if isinstance(field, fields.List) else field
    return inner.schema if isinstance(inner, fields.Nested) else None
