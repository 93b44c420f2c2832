"""Statements that are compiled once and run straight on the driver, for the paths that every move takes.

SQLAlchemy writes their SQL. Executing through it costs several times what the database itself does.
"""

from collections import namedtuple
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from sqlalchemy import Boolean, ClauseElement, Dialect
from sqlalchemy.dialects.postgresql.psycopg import dialect as postgresql_dialect
from sqlalchemy.dialects.sqlite import dialect as sqlite_dialect
from sqlalchemy.sql.compiler import SQLCompiler

Values = Mapping[str, Any]

_DIALECTS: dict[str, Dialect] = {
    "postgresql": postgresql_dialect(paramstyle="numeric_dollar"),  # type: ignore[no-untyped-call]
    "sqlite": sqlite_dialect(paramstyle="qmark"),
}


class Prepared:
    """Make one at module level, for `Transaction.fetch` and `Transaction.defer`.

    An insert or an update takes its columns from the names of the values. `in_` cannot take a list.
    """

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._compiled: dict[tuple[str, ...], Compiled] = {}

    def compile(self, dialect: str, values: Values) -> "Compiled":
        key = (dialect, *values)
        if key not in self._compiled:
            self._compiled[key] = Compiled(self._statement, dialect, list(values))
        return self._compiled[key]


class Compiled:
    """A statement's SQL in one dialect, for one set of parameter names."""

    def __init__(self, statement: ClauseElement, dialect: str, names: list[str]) -> None:
        compiled = statement.compile(dialect=_DIALECTS[dialect], column_keys=names)
        assert isinstance(compiled, SQLCompiler)
        self.sql = str(compiled)
        self._order = compiled.positiontup or []
        self._constants = {
            name: value for name, value in compiled.params.items() if not compiled.binds[name].required
        }
        # SQLite returns booleans as integers.
        columns = getattr(statement, "exported_columns", ()) if dialect == "sqlite" else ()
        self._booleans = [index for index, column in enumerate(columns) if isinstance(column.type, Boolean)]
        self._row_type: Any = None

    def parameters(self, values: Values) -> list[Any]:
        return [values[name] if name in values else self._constants[name] for name in self._order]

    def rows(self, found: Iterable[Sequence[Any]], column_names: Callable[[], list[str]]) -> list[Any]:
        rows = []
        for values in found:
            if self._row_type is None:
                self._row_type = namedtuple("Row", column_names(), rename=True)  # type: ignore[misc]
            if self._booleans:
                values = list(values)
                for index in self._booleans:
                    values[index] = None if values[index] is None else bool(values[index])
            rows.append(self._row_type._make(values))
        return rows


class Deferred:
    """A statement that may not have been sent yet."""

    __slots__ = ("_flush", "compiled", "parameters", "result")

    def __init__(self, compiled: Compiled, values: Values, flush: Callable[[], None]) -> None:
        self.compiled = compiled
        self.parameters = compiled.parameters(values)
        self.result: list[Any] | None = None
        self._flush = flush

    @property
    def rows(self) -> list[Any]:
        """Its rows, as named tuples. If it is still queued, this sends the whole queue."""
        if self.result is None:
            self._flush()
        assert self.result is not None, "the statement failed"
        return self.result
