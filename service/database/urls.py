"""Reading a database URL in libpq's syntax or in SQLAlchemy's."""

import re
from urllib.parse import unquote

from sqlalchemy import URL, make_url

_AUTHORITY = re.compile(r"(postgres[^:]*://(?:[^:/]*(?::[^@]*)?@)?)([^/?]*)(.*)", re.DOTALL)
_HOST_AND_PORT = re.compile(r"\[?(.*?)\]?(?::([0-9]*))?")


def parse_url(text: str) -> URL:
    """SQLAlchemy reads a list of hosts, or a socket's folder, only from the query, so they go there."""
    parts = _AUTHORITY.fullmatch(text)
    if parts is None or not {",", "%"} & set(parts[2]):
        return make_url(text)
    addresses = [match for each in parts[2].split(",") if (match := _HOST_AND_PORT.fullmatch(each))]
    moved = {"host": ",".join(unquote(address[1]) for address in addresses)}
    if any(address[2] for address in addresses):
        moved["port"] = ",".join(address[2] or "" for address in addresses)
    url = make_url(parts[1] + parts[3])
    return url.set(query={**moved, **url.query})


def without_secrets(url: URL) -> str:
    """For a message to the operator."""
    address = {name: url.query[name] for name in ("host", "port") if name in url.query}
    return unquote(url.set(query=address).render_as_string(hide_password=True))
