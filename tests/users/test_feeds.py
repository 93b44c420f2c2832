"""An app's feed on PostgreSQL, where its users commit concurrently and so out of order."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from alembic import command
from sqlalchemy import text

from service.database import Database
from service.database.schema import alembic_config, migrate
from service.games.lists import changed_games
from service.games.store import lock_game, save
from service.users.apps import acting_user, create_app
from service.users.feeds import latest_stamp, stamp_feeds, take_stamps
from tests.games.playing import Club
from tests.servers import eventually

on_postgres = pytest.mark.parametrize("backend", ["postgresql"])


@pytest.fixture
def app(database):
    return create_app(database, "Chat")[0]


@pytest.fixture
def users(database, app):
    return [acting_user(database, app.id, str(number)) for number in range(8)]


def changes(database, app, cursor):
    with database.read() as tx:
        page = changed_games(tx, app.id, None, int(cursor), 100)
    return [game.id for game in page.items], page.next


def someone_waits_for_a_lock(database):
    waiting = "datname = current_database() AND wait_event_type = 'Lock'"
    with database.read() as tx:
        return tx.execute(text(f"SELECT 1 FROM pg_stat_activity WHERE {waiting}")).first()


@on_postgres
@pytest.mark.parametrize("commits", [True, False])
def test_an_open_transaction_delays_no_other_user_and_is_not_skipped(database, app, users, commits):
    club = Club(database)
    slow, quick, later = (club.game(*users[start : start + 2]) for start in (0, 2, 4))
    _, cursor = changes(database, app, 0)
    with ThreadPoolExecutor() as threads:
        with suppress(InterruptedError), database.write() as tx:
            game = lock_game(tx, slow.id)
            game.play(game.sheet.history.read_move("11-15"))
            save(tx, game)
            tx.flush()
            threads.submit(club.play, quick, "11-15").result()
            reading = threads.submit(changes, database, app, cursor)
            eventually(lambda: reading.done() or someone_waits_for_a_lock(database))
            threads.submit(club.play, later, "11-15").result()  # nor does the waiting reader delay a writer
            if not commits:
                raise InterruptedError
        first, cursor = reading.result()
    assert first + changes(database, app, cursor)[0] == [slow.id] * commits + [quick.id, later.id]


@on_postgres
def test_a_reader_beside_concurrent_writers_sees_every_game(database, app, users):
    club, seen, cursor = Club(database), [], 0

    def challenge(user):
        return [club.propose(user, "invite").id for _ in range(12)]

    with ThreadPoolExecutor(len(users)) as threads:
        writers = [threads.submit(challenge, user) for user in users]
        while True:
            all_done = all(writer.done() for writer in writers)
            page, cursor = changes(database, app, cursor)
            seen += page
            if all_done and not page:
                break
    assert sorted(seen) == sorted(game for writer in writers for game in writer.result())


@on_postgres
def test_two_changes_of_one_user_still_commit_in_order(database, app, users):
    def stamp():
        with database.write() as tx:
            return stamp_feeds(tx, app.id, [users[0].id])[users[0].id]

    stamp()
    with ThreadPoolExecutor() as threads:
        with database.write() as tx:
            stamp_feeds(tx, app.id, [users[0].id])
            second = threads.submit(stamp)
            eventually(lambda: someone_waits_for_a_lock(database), seconds=3)
            [last] = take_stamps(tx, app.id, users[0].id, 1)
        assert second.result() > last


@pytest.mark.parametrize("in_app", [True, False])
def test_a_batch_of_stamps_rises_from_the_latest(database, app, users, in_app):
    user = users[0] if in_app else Club(database).ada
    with database.read() as tx:
        before = latest_stamp(tx, user.app_id, user.id)
    with database.write() as tx:
        assert take_stamps(tx, user.app_id, user.id, 3) == [before + 1, before + 2, before + 3]
    with database.read() as tx:
        assert latest_stamp(tx, user.app_id, user.id) == before + 3


@on_postgres
def test_stamps_go_on_from_an_apps_counter_after_migration(empty_database_url):
    with closing(Database(empty_database_url)) as database:
        with database.write() as tx:
            command.upgrade(alembic_config(tx), "0003")
            tx.execute(text("INSERT INTO apps VALUES ('chat', 'Chat', 'chat', NULL, 0)"))
            tx.execute(text("INSERT INTO feeds VALUES ('chat', 41)"))
        migrate(database)
        with database.write() as tx:
            assert take_stamps(tx, "chat", "user", 1) == [42]
