"""For the few statements behind every check and every pupil's poll. All else uses the ORM.

It takes several times as long to build one as the database takes to run it, and a check would
hold SQLite's only write lock meanwhile.
"""

import json
from collections.abc import Mapping
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import DEFERRED, Field, JSONField, Model

Row = TypeVar("Row", bound=Model)


def first(model: type[Row], query: str, *values: int | str) -> Row | None:
    """Like `raw`, with the other fields deferred. Select no time: SQLite gives it no zone."""
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        cursor.execute(query, values)
        if (row := cursor.fetchone()) is None:
            return None
        found = {column[0]: value for column, value in zip(cursor.description, row, strict=True)}
    fields = {field.attname: field for field in model._meta.concrete_fields}
    instance = model.from_db(database.alias, [*fields], [DEFERRED] * len(fields))
    for name, value in found.items():
        is_json = value is not None and isinstance(fields.get(name), JSONField)
        setattr(instance, name, json.loads(value) if is_json else value)
    return instance


def insert(row: Model) -> None:
    """Stores a new row and sets its id. Unlike `save`, it sends no signal."""
    fields = [field for field in row._meta.concrete_fields if not field.primary_key]
    columns = _columns(type(row), {field.name: getattr(row, field.attname) for field in fields})
    names, blanks = ", ".join(columns), ", ".join(["%s"] * len(columns))
    statement = f"INSERT INTO {row._meta.db_table} ({names}) VALUES ({blanks})"
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        if database.vendor == "sqlite":  # which has RETURNING only from 3.35
            row.pk = cursor.execute(statement, [*columns.values()]).lastrowid
        else:
            (row.pk,) = cursor.execute(f"{statement} RETURNING id", [*columns.values()]).fetchone()


def update(model: type[Model], changes: Mapping[str, object], **where: object) -> int:
    """Like `filter(**where).update(**changes)`, for plain values other than None."""
    changed, wanted = _columns(model, changes), _columns(model, where)
    settings = ", ".join(f"{column} = %s" for column in changed)
    conditions = " AND ".join(f"{column} = %s" for column in wanted)
    statement = f"UPDATE {model._meta.db_table} SET {settings} WHERE {conditions}"
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(statement, [*changed.values(), *wanted.values()])
        return int(cursor.rowcount)


def _columns(model: type[Model], values: Mapping[str, object]) -> dict[str, Any]:
    """Each field's column, with the value as the database takes it."""
    database, columns = connections[DEFAULT_DB_ALIAS], {}
    for name, value in values.items():
        field = model._meta.get_field(name)
        assert isinstance(field, Field)
        columns[f'"{field.column}"'] = field.get_db_prep_save(value, database)
    return columns
