"""Add participants' private fields to a spreadsheet, which only editors and above can download."""

from dataclasses import replace
from uuid import UUID

from engage_chassis.contract.results import Heading
from engage_chassis.runtime import db, directory
from engage_chassis.runtime.exports.sheets import Sheet

_FIELDS = """(SELECT fact->'fields' FROM known_participants
              WHERE id = CAST(whole.participant_id AS uuid))"""


def added_to(sheet: Sheet) -> Sheet:
    """A column for each field that anyone in it has. Its rows must have a `participant_id`."""
    with db.transaction() as tx:
        rows = tx.all(
            f"SELECT DISTINCT participant_id FROM ({sheet.sql}) AS whole WHERE {_FIELDS} IS NULL",
            **sheet.values,
        )
    # A game is not told of those who merely join.
    directory.fetch_participants([UUID(row.participant_id) for row in rows])
    with db.transaction() as tx:
        labels = tx.all(
            f"SELECT DISTINCT jsonb_object_keys({_FIELDS}) FROM ({sheet.sql}) AS whole ORDER BY 1",
            **sheet.values,
        )
    fields = {f"field_{place}": label for place, (label,) in enumerate(labels)}
    cells = "".join(f", {_FIELDS} ->> :{key} AS {key}" for key in fields)
    return replace(
        sheet,
        columns=[*sheet.columns, *(Heading(key=key, title=label) for key, label in fields.items())],
        sql=f"SELECT whole.*{cells} FROM ({sheet.sql}) AS whole",
        values={**sheet.values, **fields},
    )
