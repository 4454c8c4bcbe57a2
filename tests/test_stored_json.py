"""Stored JSON carries a version, so that a migration can change its shape."""

import pytest

from engage_chassis.runtime.catalog import service_names
from tests.support.table import GAMES, Table, game_called

# Plain values by name, which have no shape to change, or parts of a row that has a version.
EXEMPT = {
    "ranking": {"ledger", "standings"},
    "trivia": {"answers"},
}


@pytest.mark.parametrize("service", service_names())
def test_a_table_with_a_json_column_has_a_format_column(sql, service):
    unversioned = """
        SELECT table_name FROM information_schema.columns
        JOIN information_schema.tables USING (table_schema, table_name)
        WHERE table_schema = current_schema AND table_type = 'BASE TABLE' GROUP BY table_name
        HAVING bool_or(data_type IN ('json', 'jsonb')) AND NOT bool_or(column_name = 'format')"""

    assert {name for (name,) in sql(service, unversioned)} <= EXEMPT.get(service, set())


def test_a_play_in_a_newer_format_is_neither_read_nor_overwritten(admin, event, join, sql):
    table, ana = Table(game_called(GAMES[0]), admin, event, sql), join(event["code"], "Ana").client
    play = ana.post(f"{table.published()}/plays")
    move, shift = table.move(play), "UPDATE plays SET format = format + :by WHERE id = :id"
    sql(table.slug, shift, id=play["id"], by=1)

    read = ana.refused("GET", f"/{table.slug}/plays/{play['id']}")
    moved = ana.refused("POST", table.actions(play), move)

    assert read["code"] == moved["code"] == "play_of_newer_version"
    assert table.stored(play).version == play["version"]
    sql(table.slug, shift, id=play["id"], by=-1)
    assert ana.post(table.actions(play), move)["version"] > play["version"]
