"""Change the permission to send marketing, after coming in."""

from engage_chassis.contract.models import View
from engage_chassis.contract.refusals import Refused
from engage_chassis.runtime.db import Tx
from engage_chassis.runtime.throttle import Throttle
from engage_hub.entry import consents, forms
from engage_hub.entry.answers import Decision
from engage_hub.entry.form import ConsentBox
from engage_hub.participants import Person

# Every decision is kept, so nobody may make them without end.
_GRANTS = Throttle("marketing-grants", burst=10, seconds=60)


class Marketing(View):
    box: ConsentBox | None
    """The wording that was accepted, or else the one on offer. Null when there is neither."""
    accepted: bool


def standing(tx: Tx, person: Person) -> Marketing:
    decisions = consents.of_person(tx, person.event_id, person.id)
    latest = next((each for each in reversed(decisions) if each.purpose == "marketing"), None)
    if latest and latest.accepted:
        return Marketing(box=ConsentBox.model_validate(dict(latest)), accepted=True)
    offered = forms.read(tx, person.event_id).consents
    box = next((each for each in offered if each.purpose == "marketing"), None)
    return Marketing(box=box, accepted=False)


def grant(tx: Tx, person: Person, version: int) -> None:
    """`person` is locked by the caller."""
    now = standing(tx, person)
    if now.box is None or now.box.version != version:
        raise Refused("form_changed", field="version")
    if not now.accepted:
        _GRANTS.spend(tx, str(person.id))
        consents.record(tx, person.id, {"marketing": Decision(version=version, accepted=True)})


def withdraw(tx: Tx, person: Person, *, by_staff: bool) -> bool:
    """Whether there was any to withdraw.

    It covers every entry with their identity, or the same address would still be written to.
    """
    withdrawn = tx.run(
        """INSERT INTO consents (participant_id, purpose, version, accepted, by_staff)
           SELECT participants.id, purpose, latest.version, false, :by_staff
           FROM participants, LATERAL (
               SELECT * FROM consents
               WHERE participant_id = participants.id AND purpose = 'marketing'
               ORDER BY arrival DESC LIMIT 1) AS latest
           WHERE event_id = :event_id AND (id = :id OR identity = :identity) AND accepted""",
        event_id=person.event_id,
        id=person.id,
        identity=person.identity,
        by_staff=by_staff,
    )
    return withdrawn > 0
