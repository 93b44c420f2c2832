"""The board's pages and their files, from `service/web`. They are no part of the API's reference."""

import gzip
import hashlib
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import flask
from flask import Response, abort, request
from flask_smorest import Blueprint
from jinja2 import Environment, FileSystemLoader

blueprint = Blueprint("Pages", __name__, description="The board, for browsers.")

_WEB = Path(__file__).parents[2] / "web"
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_PAGES = {
    "/": "home",
    "/embed": "embed",
    "/play/<_id>": "play",
    "/rules": "rules",
    "/tournaments/<_id>": "tournament",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'"
)


@dataclass(frozen=True)
class _File:
    media_type: str
    content: bytes
    gzipped: bytes
    digest: str

    @classmethod
    def of(cls, media_type: str, content: bytes) -> "_File":
        return cls(media_type, content, gzip.compress(content, mtime=0), _digest(content))

    def answer(self, cache_control: str) -> Response:
        packed = request.accept_encodings["gzip"] > 0
        response = Response(self.gzipped if packed else self.content, mimetype=self.media_type)
        if packed:
            response.content_encoding = "gzip"
        response.vary.add("Accept-Encoding")
        response.headers["Cache-Control"] = cache_control
        response.headers["X-Content-Type-Options"] = "nosniff"
        response.set_etag(self.digest, weak=True)
        response.make_conditional(request)
        return response


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:10]


@cache
def _files() -> dict[str, _File]:
    return {
        path.relative_to(_WEB).as_posix(): _File.of(_MEDIA_TYPES[path.suffix], path.read_bytes())
        for path in sorted(_WEB.rglob("*"))
        if path.suffix in _MEDIA_TYPES
    }


@cache
def _edition() -> str:
    """Part of every file's URL. Modules import each other by relative paths, so they change together."""
    return _digest(" ".join(name + file.digest for name, file in _files().items()).encode())


@cache
def _page(name: str) -> _File:
    templates = Environment(loader=FileSystemLoader(_WEB / "pages"), autoescape=True, trim_blocks=True)
    html = templates.get_template(f"{name}.html").render(page=name, web=f"/web/{_edition()}")
    return _File.of("text/html", html.encode())


def _serve_page(name: str, _id: str = "") -> Response:
    """A page is the same for every id: its script asks the API for the rest."""
    response = _page(name).answer("no-cache")
    framing = "" if name == "embed" else "; frame-ancestors 'none'"
    response.headers["Content-Security-Policy"] = _POLICY + framing
    response.headers["Referrer-Policy"] = "no-referrer"
    return response


def _serve_file(edition: str, name: str) -> Response:
    if name not in _files():
        abort(404)
    # While servers are being upgraded a page may ask for another edition: answer, but not for keeps.
    return _files()[name].answer("max-age=31536000, immutable" if edition == _edition() else "no-store")


# flask-smorest's own `add_url_rule` would list these in the reference.
_add_rule = partial(flask.Blueprint.add_url_rule, blueprint)
_add_rule("/web/<edition>/<path:name>", "file", _serve_file)
for _rule, _name in _PAGES.items():
    _add_rule(_rule, _name, partial(_serve_page, _name))
