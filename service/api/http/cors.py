"""Letting pages on other origins call the API. Nothing sets a cookie, so no credentials are allowed."""

from flask import Flask, Response, request

_ALLOWED_HEADERS = "Accept, Acting-User, Authorization, Content-Type, Idempotency-Key, X-Request-Id"


def allow_origins(app: Flask, origins: tuple[str, ...]) -> None:
    @app.after_request
    def add_headers(response: Response) -> Response:
        headers = response.headers
        if "*" in origins:
            headers.add("Access-Control-Allow-Origin", "*")
        else:
            headers.add("Vary", "Origin")
            if request.origin in origins:
                headers.add("Access-Control-Allow-Origin", request.origin)
        if response.status_code != 200:
            headers.add("Access-Control-Expose-Headers", "Location, Retry-After, X-Request-Id")
        elif request.method == "OPTIONS":
            headers.add("Access-Control-Allow-Methods", headers.get("Allow"))
            headers.add("Access-Control-Allow-Headers", _ALLOWED_HEADERS)
            headers.add("Access-Control-Max-Age", "86400")
        return response
