"""Who is asking. All but `Key` are the claims of a token that hub signed."""

from typing import Annotated, Literal, get_args
from uuid import UUID

from pydantic import Field

from engage_chassis.contract.models import View

Role = Literal["viewer", "editor", "client", "superadmin"]
ROLES: tuple[Role, ...] = get_args(Role)


class Staff(View):
    kind: Literal["staff"] = "staff"
    id: UUID
    generation: int
    email: str
    role: Role
    organisation_id: UUID
    event_ids: tuple[UUID, ...] | None = None
    """The only events that this member sees; without it, all of the organisation's."""

    def holds(self, role: Role) -> bool:
        return ROLES.index(self.role) >= ROLES.index(role)

    def belongs_to(self, organisation_id: UUID) -> bool:
        return self.role == "superadmin" or organisation_id == self.organisation_id

    def sees(self, organisation_id: UUID, event_id: UUID) -> bool:
        listed = self.event_ids is None or event_id in self.event_ids
        return listed and self.belongs_to(organisation_id)


class Participant(View):
    kind: Literal["participant"] = "participant"
    id: UUID
    generation: int
    """Rises when the identity moves to another phone, which ends the older tokens."""
    event_id: UUID
    name: str
    """The name when the token was signed. The directory knows of later changes."""
    identified: bool = False
    """Came by a personal link, or was vouched for, rather than typing a name."""
    epoch: int = 1
    """The event's, when the token was signed."""
    identity: str | None = None
    """Equal for entries of one person, when the event has an identity field."""


class Grant(View):
    """A right over one thing, held by whoever has the link: hosting it, or projecting it."""

    kind: Literal["grant"] = "grant"
    id: UUID
    """What it opens: a room, or a whole event."""
    generation: int = 1
    role: Literal["admin", "stage"]
    event_id: UUID

    def opens(self, resource_id: UUID, event_id: UUID) -> bool:
        return self.event_id == event_id and self.id in (resource_id, event_id)


class Key(View):
    """An outside program with one of an event's API keys."""

    kind: Literal["key"] = "key"
    id: UUID
    event_id: UUID
    name: str


Claims = Annotated[Staff | Participant | Grant, Field(discriminator="kind")]
Principal = Staff | Participant | Grant | Key
