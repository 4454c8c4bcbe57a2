"""People whom an outside program knows by an ID of its own."""

from typing import Annotated
from uuid import UUID, uuid5

from pydantic import BeforeValidator

from engage_chassis.contract.awards import AwardId


def _number_as_text(value: object) -> object:
    return str(value) if type(value) is int else value


OutsideId = Annotated[AwardId, BeforeValidator(_number_as_text, json_schema_input_type=str | int)]


def participant_id_of(event_id: UUID, external_id: str) -> UUID:
    """Derived, so that hub and ranking agree on it whichever of them meets the person first."""
    return uuid5(event_id, external_id)
