"""Backing up, restoring, and moving to PostgreSQL. `tests/releases` reads a moved one through the API."""

import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest
from alembic import command
from sqlalchemy import select, text

from service.database import Database
from service.database.copying import copied_tables
from service.database.schema import alembic_config, migrate
from service.games.lists import changed_games
from service.games.results import rebuild_statistics
from service.games.store import get_game
from service.users.apps import acting_user, create_app
from service.users.feeds import latest_stamp, stamp_feeds
from service.users.tables import NO_APP, apps
from tests.databases import new_postgres_database
from tests.games.playing import OPENING, Club, ending
from tests.releases import kept


@pytest.fixture
def backend():
    return "sqlite"


@pytest.fixture
def file(database_url):
    return Path(database_url.removeprefix("sqlite:///"))


@pytest.fixture
def restore(crownhead, tmp_path):
    def restored(backup):
        url = f"sqlite:///{tmp_path / backup.stem / 'crownhead.db'}"
        result = crownhead("restore", backup, DATABASE_URL=url)
        assert result.exit_code == 0, result.output
        return closing(Database(url))

    return restored


@pytest.fixture
def postgres(postgres_server):
    with new_postgres_database(postgres_server) as url:
        yield url


def refusal(result):
    assert result.exit_code in (1, 2)
    assert isinstance(result.exception, SystemExit), result.exception
    return result.stderr


def rows(url):
    with closing(Database(url)) as database, database.read() as tx:
        return {table.name: set(map(tuple, tx.execute(select(table)))) for table in copied_tables()}


def test_a_backup_taken_during_play_restores_all_that_came_before(crownhead, club, restore, tmp_path):
    finished, stop, one_more = [], threading.Event(), threading.Semaphore(0)

    def keep_playing():
        while not stop.is_set():
            finished.append(club.resign(club.bob, club.game(moves=OPENING)))
            one_more.release()

    before = {}
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(keep_playing)
        for name in ("first.db", "second.db", "third.db"):
            if one_more.acquire(timeout=30):
                before[tmp_path / name] = list(finished)
                crownhead("backup", tmp_path / name)
        stop.set()
        playing.result()
    assert len(before) == 3
    for backup, games in before.items():
        assert backup.stat().st_mode & 0o077 == 0
        with restore(backup) as restored:
            for game in games:
                found = get_game(restored, game.id)
                assert (list(found.sheet.moves), ending(found)) == (OPENING, ("black", "resignation"))
            assert not any(rebuild_statistics(restored))


def test_a_cursor_from_after_the_backup_misses_no_change_after_the_restore(
    crownhead, club, restore, tmp_path
):
    crownhead("backup", tmp_path / "early.db")
    club.game(moves=OPENING)
    with club.database.read() as tx:
        cursor = latest_stamp(tx, NO_APP, club.ada.id)
    with restore(tmp_path / "early.db") as club.database:
        game = club.game()
        with club.database.read() as tx:
            assert [each.id for each in changed_games(tx, NO_APP, club.ada.id, cursor, 10).items] == [game.id]


def test_nothing_is_overwritten_unasked(crownhead, file, tmp_path):
    backup = tmp_path / "backup.db"
    backup.write_text("precious")
    assert "--replace" in refusal(crownhead("backup", backup))
    assert backup.read_text() == "precious"
    assert "the database itself" in refusal(crownhead("backup", file, "--replace"))
    assert crownhead("backup", backup, "--replace").exit_code == 0
    assert f"away first: {file}" in refusal(crownhead("restore", backup))
    file.rename(f"{file}-wal")
    assert f"away first: {file}-wal" in refusal(crownhead("restore", backup))


def test_only_a_sound_database_of_ours_is_copied(crownhead, file, tmp_path):
    whole, folder = file.read_bytes(), tmp_path / "new"
    elsewhere = {"DATABASE_URL": f"sqlite:///{folder / 'crownhead.db'}"}
    assert "There is no database" in refusal(crownhead("backup", tmp_path / "b.db", **elsewhere))
    assert "There is no database" in refusal(crownhead("move", "postgresql://127.0.0.1/x", **elsewhere))
    assert "No such file" in refusal(crownhead("backup", folder / "b.db"))
    assert "pg_dump" in refusal(crownhead("backup", "b.db", DATABASE_URL="postgresql://127.0.0.1/x"))
    assert "postgresql://" in refusal(crownhead("move", "sqlite:///other.db"))
    with closing(sqlite3.connect(file, isolation_level=None)) as connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    for content, said in [
        (file.read_bytes(), "has schema 9999"),
        (whole[: len(whole) // 2], "malformed"),
        (b"", "not a Crownhead database"),
        (b"1. 11-15 23-19\n" * 100, "not a database"),
    ]:
        file.write_bytes(content)
        assert said in refusal(crownhead("restore", file, **elsewhere))
        assert list(folder.iterdir()) == []


def test_a_move_copies_every_row_or_none(crownhead, database_url, file, postgres):
    file.write_bytes(kept.read(kept.RELEASES[-1], "crownhead.db"))
    with closing(Database(database_url)) as in_use:
        migrate(in_use)
        assert "Stop every server" in refusal(crownhead("move", postgres))
        with in_use.write() as tx:
            tx.execute(text("UPDATE statistics SET won = won + 1e10"))  # too large for PostgreSQL's column
    assert "refused `statistics`" in refusal(crownhead("move", postgres))
    assert [name for name, found in rows(postgres).items() if found] == ["heartbeat"]

    file.write_bytes(kept.read(kept.RELEASES[-1], "crownhead.db"))
    assert crownhead("migrate").exit_code == crownhead("move", postgres).exit_code == 0
    assert rows(postgres) == rows(database_url)
    assert "already has rows" in refusal(crownhead("move", postgres))


def test_an_apps_cursor_misses_no_change_after_a_move(crownhead, database_url, postgres):
    with closing(Database(database_url)) as old:
        app, _ = create_app(old, "Chat")
        user = acting_user(old, app.id, "one")
        Club(old).propose(user, "invite")
        with old.read() as tx:
            cursor = latest_stamp(tx, app.id, None)
    assert crownhead("move", postgres).exit_code == 0
    with closing(Database(postgres)) as new:
        with new.read() as tx:
            assert latest_stamp(tx, app.id, None) == cursor > 0
        with new.write() as tx:
            assert stamp_feeds(tx, app.id, [user.id])[user.id] > cursor


def test_an_older_database_is_moved_and_left_as_it_was(crownhead, database_url, file, postgres):
    file.unlink()
    with closing(Database(database_url)) as older, older.write() as tx:
        command.upgrade(alembic_config(tx), "0001")
        tx.execute(apps.insert(), {"id": "a", "name": "Chat", "name_key": "chat", "created_at": 0})
    as_it_was = file.read_bytes()
    assert crownhead("move", postgres).exit_code == 0
    assert "Chat" in crownhead("apps", "list", DATABASE_URL=postgres).stdout
    assert file.read_bytes() == as_it_was


def test_no_moved_table_has_a_sequence_that_the_move_would_leave_behind():
    assert [table.name for table in copied_tables() if table.autoincrement_column is not None] == []
