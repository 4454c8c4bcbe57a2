from typing import Annotated, Literal
from uuid import UUID

from flask import Response, request
from pydantic import BeforeValidator, StringConstraints

from engage_chassis.contract.codes import Target
from engage_chassis.contract.facts import EventFact
from engage_chassis.contract.models import Input, View
from engage_chassis.contract.principals import Participant
from engage_chassis.contract.refusals import Refused
from engage_chassis.contract.text import Name
from engage_chassis.runtime import auth, db, idempotency, problems
from engage_chassis.runtime.api import Api, Params, Policy, typed
from engage_hub import codes, events, identifying, joining, links, participants, rush
from engage_hub.codes import Asker, Door
from engage_hub.entry import admitting
from engage_hub.entry.answers import Answers
from engage_hub.entry.form import EntryForm
from engage_hub.joining import Arrival
from engage_hub.participants import Person
from engage_hub.rush import Newcomer
from engage_hub.secret_links import Secret
from engage_hub.signing import sign

api = Api("joining")
_KEYED = Policy("anyone", replay=True)

TypedCode = Annotated[str, StringConstraints(max_length=64)]


class CodePath(Params):
    code: TypedCode


class Answering(Input):
    answers: Answers | None = None
    """To the event's entry form. If it has one, leaving them out is refused: `answers_required`."""


class Arriving(Answering):
    kiosk: Secret | None = None
    """A kiosk's secret, which admits namesakes."""

    def arrival(self) -> Arrival:
        return Arrival(self.answers, self.kiosk)


class Join(Arriving):
    code: TypedCode
    name: Annotated[Name | None, BeforeValidator(lambda name: None if name == "" else name)] = None
    """May be left out by someone who sends their token for this event."""


class PersonalCode(Input):
    code: TypedCode
    recovery_code: TypedCode


class Recovery(PersonalCode, Arriving):
    pass


class EntryLink(Input):
    secret: Secret
    """What follows `#t=` in the link."""


class LinkEntry(EntryLink, Answering):
    pass


class PublicEvent(View):
    id: UUID
    name: str
    code: str
    quick: bool
    rehearsal: bool


class Named(View):
    id: UUID
    name: str
    avatar: str | None


class Invitation(View):
    code: str
    url: str
    event: PublicEvent
    target: Target
    form: EntryForm | None
    """What the event asks besides a name."""
    has_roster: bool
    """Whether some people have a personal code."""


class PendingForm(View):
    name: str
    event: PublicEvent
    form: EntryForm
    """Only what this person has still to answer."""


class Entry(View):
    token: str
    participant: Named
    event: PublicEvent
    target: Target


class Profile(View):
    participant: Named
    event: PublicEvent
    team: str | None
    recovery_code: str
    held_name: str | None
    """The name that they typed, while it awaits approval."""


@api.get("/codes/<code>", public=True)
def read_code(path: CodePath) -> Invitation:
    """Where a code leads, and its short link."""
    door = codes.resolve(path.code, _asker())
    return Invitation(
        code=door.code,
        url=links.short_link(door.code),
        event=public(door.event),
        target=door.target,
        form=door.asking.entry_form,
        has_roster=door.has_roster,
    )


@api.get("/codes/<code>/qr.svg", public=True, file="image/svg+xml")
def draw_qr_svg(path: CodePath) -> Response:
    """The short link as a QR, for screens."""
    return _qr(path.code, "svg", "image/svg+xml")


@api.get("/codes/<code>/qr.png", public=True, file="image/png")
def draw_qr_png(path: CodePath) -> Response:
    """The short link as a QR, for print."""
    return _qr(path.code, "png", "image/png")


# `Idempotency-Key` is honoured here all the same, so that a group can share its transaction.
@api.post("/join", public=True, replay=False)
@typed(returns=Entry)
def join(body: Join) -> Response:
    """Enter an event or a room.

    With a token for that event and the same name, or none, this is the same participant again.
    """
    credential, reply = auth.credential(), None
    if body.name is not None and not (credential or body.kiosk is not None or body.answers):
        ticket = idempotency.ticket_of(_KEYED)
        reply = rush.admit(Newcomer(body.code, body.name, _asker(), ticket, _welcome))
    if reply is not None:
        return Response(reply, content_type="application/json")

    def alone() -> Response:
        caller = auth.caller() if credential else None
        door = codes.resolve(body.code, _asker())
        language = problems.language(default="es")
        person = joining.join(door, body.name, body.arrival(), caller, language)
        return Response(_welcome(door, person), content_type="application/json")

    return idempotency.once(_KEYED, alone)


@api.post("/recover", public=True)
def recover(body: Recovery) -> Entry:
    """Come in with a personal or recovery code. That person's other devices are signed out."""
    door = codes.resolve(body.code, _asker())
    person = joining.recover(door, body.recovery_code, body.arrival(), _asker())
    return _entry(door.event, door.target, person)


@api.post("/recover/form", public=True, replay=False)
def read_form_for_code(body: PersonalCode) -> PendingForm:
    """What to ask when `/recover` is refused with `answers_required`."""
    door = codes.resolve(body.code, _asker())
    person, form = joining.form_for_recovery(door, body.recovery_code, _asker())
    return PendingForm(name=person.name, event=public(door.event), form=form)


@api.post("/enter", public=True)
def enter(body: LinkEntry) -> Entry:
    """Enter by a personal link, or by a one-use link from the client's own app."""
    with db.transaction() as tx:
        event, person = identifying.enter(tx, body.secret, body.answers)
    return _entry(event, Target(kind="event", id=event.id), person)


@api.post("/enter/form", public=True, replay=False)
def read_form_for_link(body: EntryLink) -> PendingForm:
    """What to ask when `/enter` is refused with `answers_required`. The link is not used up."""
    with db.transaction() as tx:
        event, person = identifying.holder_of(tx, body.secret)
        form = admitting.form_for(tx, person)
    return PendingForm(name=person.name, event=public(event), form=form)


@api.get("/me")
def read_profile() -> Profile:
    """The participant that this token belongs to."""
    caller = auth.caller()
    if not isinstance(caller, Participant):
        raise Refused("forbidden")
    with db.transaction() as tx:
        event = events.find(tx, caller.event_id)
        person = participants.find(tx, event.id, caller.id)
    return Profile(
        participant=Named.model_validate(person),
        event=public(event),
        team=person.team,
        recovery_code=person.recovery_code,
        held_name=person.held_name,
    )


def _asker() -> Asker:
    return Asker(auth.address(), request.environ.get("HTTP_X_DEVICE"))


def public(event: EventFact) -> PublicEvent:
    quick = event.organisation_id is None
    return PublicEvent(
        id=event.id, name=event.name, code=event.code, quick=quick, rehearsal=event.rehearsal
    )


def _entry(event: EventFact, target: Target, person: Person) -> Entry:
    return Entry(
        token=sign(Participant.model_validate(person)),
        participant=Named.model_validate(person),
        event=public(event),
        target=target,
    )


def _welcome(door: Door, person: Person) -> bytes:
    return _entry(door.event, door.target, person).model_dump_json().encode()


def _qr(typed: str, kind: Literal["svg", "png"], media_type: str) -> Response:
    link = links.short_link(codes.resolve(typed, _asker()).code)
    return Response(links.qr(link, kind), content_type=media_type)
