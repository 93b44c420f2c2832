"""A whole tournament bot. It needs `pip install requests`, and knows none of the rules.

python bot.py SERVER TOURNAMENT_ID CODE NAME
"""

import os
import random
import sys

import requests
from requests.adapters import HTTPAdapter, Retry


def choose(game):
    """Yours to improve. `game["position"]` has the pieces too, and `game["clock"]` the time left."""
    moves = game["position"]["legal_moves"]
    return max(moves, key=lambda move: (len(move["captures"]), move["crowns"], random.random()))["notation"]


def main(server, tournament_id, code, name, choose=choose):
    http = requests.Session()
    retries = Retry(12, backoff_factor=0.1, status_forcelist=[429, 502, 503, 504], allowed_methods=None)
    http.mount(server, HTTPAdapter(max_retries=retries))

    def call(method, path, **body):
        answer = http.request(method, f"{server.rstrip('/')}/v1{path}", json=body or None, timeout=30)
        if not answer.ok:
            print(answer.json()["detail"], file=sys.stderr)
        return answer.json() if answer.ok else None

    token = os.environ.get("CROWNHEAD_TOKEN")
    if not token:
        token = (call("POST", "/users", name=name, bot=True) or sys.exit(1))["token"]
        print(f"To run as {name} again, set CROWNHEAD_TOKEN={token}", flush=True)
    http.headers["Authorization"] = f"Bearer {token}"
    tournament = call("POST", f"/tournaments/{tournament_id}/join", code=code) or sys.exit(1)
    while tournament["status"] not in ("finished", "cancelled"):
        games = call("GET", "/me/games?turn=mine&wait_ms=3000")["items"]
        for game in games:
            call("POST", f"/games/{game['id']}/moves", move=choose(game), version=game["version"], wait_ms=0)
        if not games:
            tournament = call("GET", f"/tournaments/{tournament_id}") or sys.exit(1)
    for line in call("GET", f"/tournaments/{tournament_id}/standings")["items"]:
        print(line["rank"], line["player"]["name"], line["points"])


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 5 else sys.exit(__doc__)
