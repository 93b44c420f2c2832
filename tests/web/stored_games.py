"""A stored game in which a browser plays Red, and the test plays White through the API."""

import json

from tests.web.visitors import call

CLOCK = {"initial_ms": 600_000}


class StoredGame:
    def __init__(self, site, *moves, **terms):
        self.site = site
        self.red, self.white = call(site, "users", {}), call(site, "users", {})
        created = call(site, "games", {"opponent": {"kind": "invite"}, **terms}, self.red["token"])
        self.path, self.link = f"games/{created['id']}", created["invite"]["url"]
        self.code = created["invite"]["code"]
        self.page = f"/play/{created['id']}"
        self._moves = moves

    def start(self):
        self.white_does("join", code=self.code)
        for ply, move in enumerate(self._moves):
            (self.white_does if ply % 2 else self.red_does)("moves", move=move)
        return self

    def red_does(self, route, **fields):
        return call(self.site, f"{self.path}/{route}", fields, self.red["token"])

    def white_does(self, route, **fields):
        return call(self.site, f"{self.path}/{route}", fields, self.white["token"])

    def read(self):
        return call(self.site, self.path)

    def open_as_red(self, visit, **options):
        player = visit(**options)
        guest = json.dumps({key: self.red[key] for key in ("id", "token")})
        player.page.add_init_script(f"localStorage['crownhead:guest'] = JSON.stringify({guest})")
        player.page.goto(self.page)
        return player
