"""Stored JSON carries a version, so that a migration can change its shape."""

import pytest

from engage_chassis.runtime.catalog import service_names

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
