"""The busiest queries, which the ORM is far slower to write than the database is to run."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Generic, TypeVar

from django.db import connection
from django.db.models import Model, QuerySet

RowT = TypeVar("RowT", bound=Model)


class Prepared(Generic[RowT]):
    """A query for whole rows by one text. Its SQL is kept, and its answers never are."""

    def __init__(self, query: Callable[[str], QuerySet[RowT]]) -> None:
        self._query = query

    @cached_property
    def _compiled(self) -> tuple[Any, str, Any]:
        compiler = self._query("key").query.get_compiler(connection.alias)
        statement, values = compiler.as_sql()
        assert values == ("key",)
        return compiler, statement, compiler.get_converters([each[0] for each in compiler.select])

    def __call__(self, key: str) -> list[RowT]:
        compiler, statement, converters = self._compiled
        with connection.cursor() as cursor:
            cursor.execute(statement, [key])
            rows = compiler.apply_converters(cursor.fetchall(), converters)
        return [compiler.query.model.from_db(compiler.using, None, row) for row in rows]
