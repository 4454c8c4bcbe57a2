"""Copy whole schemas out and in. It knows only the catalogue, so a new table needs nothing here."""

from typing import Any
from zipfile import ZipFile

from psycopg2 import sql
from psycopg2.extensions import cursor

from engage_launcher.backups import archive
from engage_launcher.backups.archive import Schema


def schemas(db: cursor) -> list[str]:
    """Those of every service that has ever been migrated here, running or not."""
    owned = """SELECT nspname FROM pg_namespace
               WHERE pg_get_userbyid(nspowner) = 'engage_' || nspname ORDER BY 1"""
    return [name for (name,) in rows(db, owned)]


def rows(db: cursor, query: str | sql.Composed, *values: object) -> list[tuple[Any, ...]]:
    db.execute(query, values or None)
    return db.fetchall()


def copy_out(db: cursor, name: str, entries: ZipFile) -> Schema:
    revisions, tables = {}, {}
    for table, columns in _columns(db, name).items():
        place = sql.Identifier(name, table)
        if columns == ["version_num"]:
            ((revisions[table],),) = rows(db, sql.SQL("TABLE {}").format(place))
            continue
        tables[table] = columns
        with entries.open(archive.table_entry(name, table), "w", force_zip64=True) as entry:
            db.copy_expert(_copy("COPY {} ({}) TO STDOUT", place, columns), entry)
    # Read last: a sequence ignores the snapshot, and must not be behind any row.
    used = """SELECT sequencename, last_value FROM pg_sequences
              WHERE schemaname = %s AND last_value IS NOT NULL"""
    return Schema(revisions=revisions, tables=tables, sequences=dict(rows(db, used, name)))


def copy_in(db: cursor, name: str, schema: Schema, entries: ZipFile) -> None:
    """Into a schema at the same revisions. Needs no superuser, only the tables' owner.

    Triggers are off, since what they maintain is being copied too. Foreign keys are dropped and
    made again, which frees the order of the tables and then checks every reference.
    """
    keys = rows(
        db,
        """SELECT CAST(conrelid AS regclass), quote_ident(conname), pg_get_constraintdef(oid)
           FROM pg_constraint WHERE contype = 'f' AND conparentid = 0
             AND connamespace = (SELECT oid FROM pg_namespace WHERE nspname = %s)""",
        name,
    )
    for table, key, _ in keys:
        db.execute(f"ALTER TABLE {table} DROP CONSTRAINT {key}")
    for table, columns in schema.tables.items():
        place = sql.Identifier(name, table)
        db.execute(sql.SQL("ALTER TABLE {0} DISABLE TRIGGER USER; TRUNCATE {0}").format(place))
        with entries.open(archive.table_entry(name, table)) as entry:
            db.copy_expert(_copy("COPY {} ({}) FROM STDIN", place, columns), entry, 256 * 1024)
        db.execute(sql.SQL("ALTER TABLE {0} ENABLE TRIGGER USER; ANALYZE {0}").format(place))
    for table, key, definition in keys:
        db.execute(f"ALTER TABLE {table} ADD CONSTRAINT {key} {definition}")
    for sequence, last in schema.sequences.items():
        db.execute("SELECT setval(%s, %s)", [sql.Identifier(name, sequence).as_string(db), last])


def _columns(db: cursor, name: str) -> dict[str, list[str]]:
    stored = """SELECT relname, array_agg(CAST(attname AS text) ORDER BY attnum)
                FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
                WHERE relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = %s)
                  AND relkind = 'r' AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
                GROUP BY relname ORDER BY relname"""
    return dict(rows(db, stored, name))


def _copy(statement: str, table: sql.Identifier, columns: list[str]) -> sql.Composed:
    return sql.SQL(statement).format(table, sql.SQL(", ").join(map(sql.Identifier, columns)))
