"""Ids that cannot be guessed, and secrets that are stored only as digests."""

import hashlib
import re
import secrets
from base64 import b32encode

_ID = re.compile(r"[a-z2-7]{24}")


def new_id() -> str:
    return b32encode(secrets.token_bytes(15)).decode().lower()


def is_id(text: str) -> bool:
    """Check this before a query: PostgreSQL rejects some strings, such as those with a NUL."""
    return _ID.fullmatch(text) is not None


def new_secret(prefix: str = "") -> str:
    return prefix + b32encode(secrets.token_bytes(20)).decode().lower()


def digest(*parts: object) -> str:
    """A fast hash is enough: our secrets have 160 random bits, too many to search."""
    return hashlib.sha256(ascii([str(part) for part in parts]).encode()).hexdigest()[:40]
