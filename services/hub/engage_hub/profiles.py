"""Change someone's team and private fields, as the organiser."""

from collections.abc import Mapping

from pydantic_core import to_json

from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime.db import Tx
from engage_hub.entry import forms
from engage_hub.entry.answers import MOST_FIELDS
from engage_hub.entry.form import EntryForm
from engage_hub.entry.identity import identity_of
from engage_hub.participants import Person, publish_people


def change(tx: Tx, person: Person, team: str | None, fields: Mapping[str, str]) -> Person:
    """None leaves the team, as does leaving a field out. An empty text clears either."""
    changed = {k: v for k, v in fields.items() if v != person.fields.get(k, "")}
    moves = team is not None and team != (person.team or "")
    if not changed and not moves:
        return person
    after = {label: value for label, value in (person.fields | changed).items() if value}
    if len(after) > max(MOST_FIELDS, len(person.fields)):
        raise Refused("too_many_items", field="fields", max_length=MOST_FIELDS)
    asking = forms.asking(tx, person.event_id)
    identity = identity_of(asking.entry_form or EntryForm(), asking.identity_key, after)
    row = tx.one(
        """UPDATE participants SET
               version = version + 1, identity = :identity,
               given_team = CASE WHEN :moves THEN :team ELSE given_team END,
               chosen_team = CASE WHEN NOT :moves THEN chosen_team END,
               answers = answers - CAST(:labels AS text[]),
               given_fields = given_fields - CAST(:labels AS text[]) || CAST(:given AS jsonb)
           WHERE id = :id RETURNING *""",
        id=person.id,
        identity=identity if person.entered_at else None,
        moves=moves,
        team=team or None,
        labels=list(changed),
        given=to_json({label: value for label, value in changed.items() if value}).decode(),
    )
    publish_people(tx, [row])
    return Person.model_validate(row)
