import pytest
from sqlalchemy import bindparam, exc, select, text, update

from service.database import Prepared
from service.users.tables import users

INSERT = Prepared(users.insert())
UPDATE = Prepared(
    update(users).where(users.c.id == bindparam("the_user")).returning(users.c.name, users.c.bot)
)
FIRST_TWO = Prepared(select(users).order_by(users.c.id).limit(2))


def user(user_id, **columns):
    return {"id": user_id, "app_id": "", "bot": False, "created_at": 2**50, **columns}


def stored_ids(database):
    with database.read() as tx:
        return [row.id for row in tx.fetch(FIRST_TWO)]


def test_rows_and_their_types_are_those_that_sqlalchemy_gives(database):
    with database.write() as tx:
        for row in (user("a", name="Dvořák 100%s $1 ?'"), user("b", bot=True), user("c")):
            tx.defer(INSERT, row)
        expected = tx.execute(select(users).order_by(users.c.id).limit(2)).all()
        assert repr([row._asdict() for row in tx.fetch(FIRST_TWO)]) == repr(
            [row._asdict() for row in expected]
        )
    assert len(expected) == 2


def test_statements_run_in_order_and_an_update_sets_only_the_columns_given(database):
    with database.write() as tx:
        tx.defer(INSERT, user("a", name="Ada"))
        first = tx.defer(UPDATE, {"the_user": "a", "bot": True})
        second = tx.defer(UPDATE, {"the_user": "a", "name": "Bob"})
        assert (second.rows, first.rows) == ([("Bob", True)], [("Ada", True)])
        assert tx.fetch(UPDATE, {"the_user": "nobody", "name": "Eve"}) == []


def test_a_deferred_statement_that_fails_undoes_the_transaction_and_spoils_no_later_one(database):
    def write(*ids):
        with database.write() as tx:
            for user_id in ids:
                tx.defer(INSERT, user(user_id))
            tx.defer(UPDATE, {"the_user": "a", "bot": True})

    with pytest.raises(exc.IntegrityError):
        write("a", "a")
    assert stored_ids(database) == []
    write("a", "b")
    assert stored_ids(database) == ["a", "b"]


def test_a_missing_value_is_an_error_and_not_a_null(database):
    with database.read() as tx, pytest.raises(KeyError, match="the_user"):
        tx.fetch(UPDATE, {"name": "Ada"})


def test_a_batch_may_be_larger_than_the_sockets_buffers(database):
    echo, long = Prepared(text("SELECT CAST(:text AS text)")), "x" * 200_000
    with database.read() as tx:
        batch = [tx.defer(echo, {"text": long}) for _ in range(100)]
        assert all(statement.rows == [(long,)] for statement in batch)


def test_a_connection_runs_more_kinds_of_statement_than_it_keeps_prepared(database):
    with database.read() as tx:
        assert [tx.fetch(Prepared(text(f"SELECT {n}")))[0][0] for n in range(250)] == list(range(250))
