from playwright.sync_api import expect

from tests.web.visitors import PHONE, call

NAME = "<script>alert(1)</script> Open"


def test_the_table_fills_as_the_games_are_played(visit, site):
    token = call(site, "users", {})["token"]
    players = [{"kind": "level", "level": level} for level in ("trivial", "club")]
    terms = {"name": NAME, "format": "round_robin", "players": players, "pairs": 1, "seed": 1}
    path = f"tournaments/{call(site, 'tournaments', terms, token)['id']}"
    reader = visit(f"/{path}")
    expect(reader["h1"]).to_have_text(NAME)
    expect(reader["#stage"]).to_contain_text("Waiting to start")

    call(site, f"{path}/start", {}, token)
    expect(reader["#stage"]).to_have_text("Finished · 2 of 2 games")
    expect(reader["tbody th bdi"]).to_have_text(["Club", "Trivial"])
    expect(reader["tbody tr:first-child td"].nth(1)).to_have_text("2")
    expect(reader["#finished-games a"]).to_have_count(2)
    assert reader.accessibility_faults() == []

    reader["#finished-games a"].first.click()
    expect(reader["#headline"]).to_contain_text("won")
    expect(reader["#tournament"]).to_have_attribute("href", f"/{path}")


def test_namesakes_ties_byes_and_hidden_columns_are_unambiguous(visit, site):
    token = call(site, "users", {})["token"]
    players = [{"kind": "level", "level": "trivial"}] * 3
    terms = {"format": "swiss", "players": players, "pairs": 1, "rounds": 1, "seed": 1}
    path = f"tournaments/{call(site, 'tournaments', terms, token)['id']}"
    call(site, f"{path}/start", {}, token)
    reader = visit(f"/{path}", **PHONE)
    expect(reader["#stage"]).to_contain_text("Finished")
    names = reader["tbody th bdi"].all_text_contents()
    assert sorted(names) == ["Trivial", "Trivial 2", "Trivial 3"]
    assert len(set(reader["#finished-games a:has(bdi) >> nth=0 >> bdi"].all_text_contents())) == 2
    expect(reader["thead .cross"]).to_have_text(["A", "B", "C"])
    expect(reader["tbody .letter"]).to_have_text(["A", "B", "C"])
    expect(reader["thead"]).to_contain_text("Byes")
    expect(reader["#notes"]).to_contain_text("A bye is a round without an opponent, and is worth 2 points.")
    ranks = [line["rank"] for line in call(site, f"{path}/standings")["items"]]
    expect(reader["tbody td:first-child"]).to_have_text(
        [f"{rank}{'=' * (ranks.count(rank) > 1)}" for rank in ranks]
    )
    expect(reader["#scroll-hint"]).to_be_visible()
    assert reader.accessibility_faults() == []
