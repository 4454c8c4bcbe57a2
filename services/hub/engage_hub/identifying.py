"""People for whom someone answers: staff who put them on the roster, or the client's own app."""

from uuid import UUID

from engage_chassis.contract.facts import EventFact
from engage_chassis.contract.outsiders import participant_id_of
from engage_chassis.contract.refusals import Refused
from engage_chassis.contract.word_filter import is_offensive
from engage_chassis.runtime.db import Tx
from engage_hub import events, moderation, participants, secret_links
from engage_hub.entry import admitting
from engage_hub.entry.answers import Answers
from engage_hub.participants import Person


def vouch(tx: Tx, event: EventFact, external_id: str, name: str) -> Person:
    """The first name given stays, since staff may have changed it since."""
    if not event.active:
        raise Refused("event_closed")
    if is_offensive(name, blocked=event.blocked_words, allowed=event.allowed_words):
        raise Refused("name_not_allowed", field="name")
    participant_id = participant_id_of(event.id, external_id)
    if participants.erased(tx, event.id, [participant_id]):
        raise Refused("person_erased", field="external_id")
    person = participants.add_identified(tx, event.id, participant_id, name, external_id)
    if person.status == "removed":
        return moderation.set_status(tx, person, "active")
    return _admitted(person)


def holder_of(tx: Tx, secret: str) -> tuple[EventFact, Person]:
    """Whom a personal or vouched link lets in. This does not use it up."""
    personal = tx.value("SELECT id FROM participants WHERE link_secret = :secret", secret=secret)
    participant_id = personal or secret_links.owner_of(tx, "participant_id", secret)
    event_id: UUID = tx.value("SELECT event_id FROM participants WHERE id = :id", id=participant_id)
    event = events.find(tx, event_id)
    if not event.active:
        raise Refused("event_closed")
    return event, _admitted(participants.find(tx, event.id, participant_id, lock=True))


def enter(tx: Tx, secret: str, answers: Answers | None) -> tuple[EventFact, Person]:
    """A refusal rolls back, so it does not use the link up."""
    event, person = holder_of(tx, secret)
    if person.link_secret != secret:
        secret_links.use(tx, "participant_id", secret)
    return event, admitting.admit(tx, person, answers)


def _admitted(person: Person) -> Person:
    if person.status != "active":
        raise Refused("participant_banned" if person.status == "banned" else "invalid_link")
    return person
